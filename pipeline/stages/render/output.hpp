#pragma once

#include "pipeline/support/files.hpp"

#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <unordered_map>

namespace vedette {

/// The folder that is rendered into, and the manifest of what Vedette made there. The manifest depends on secrets, so
/// it is kept in .vedette/, beside the audiences' folders. Threads may share it.
///
/// A file's `key` stands for all that it was made from. A `batch` is a key for a set of files, by which they can all be
/// kept without working out what they would be.
class Output {
public:
    /// Waits for any other render into the same folder. Nothing is ever removed but from its `sub_folders`.
    explicit Output(Path folder, std::vector<std::string> sub_folders = {"public", "umpire", "sides", "players"});
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output();

    /// Whether the last render made this batch and all its files are as it left them. If so, they are kept.
    bool keep_batch(const std::string& batch);
    /// The same for one file, which joins `batch`.
    bool keep(const std::string& file, const std::string& key, const std::string& batch);
    /// A file that has these bytes already, and no other name, is not touched.
    void write(const std::string& file, std::string_view bytes, const std::string& key, const std::string& batch);
    /// Gives a file that has been kept or written a second name, as a hard link. False if the disk has none.
    bool link(const std::string& original, const std::string& file, const std::string& batch);

    /// For each of these keys, a file that has been kept or written with it, if there is one.
    std::map<std::string, std::string> files_with(const std::set<std::string, std::less<>>& keys);
    /// The files whose names begin so, that are as the last whole render left them.
    std::vector<std::string> intact_files(std::string_view start) const;

    /// Removes what Vedette once made and has now neither kept nor written, and saves the manifest.
    void finish();

    const Path& folder() const { return folder_; }
    /// Of the files in the audiences' folders.
    int written() const { return written_; }
    int removed() const { return removed_; }

private:
    /// A line of the manifest. It points into `texts_`.
    struct Made {
        std::string_view file;
        std::string_view key;
        std::string_view batch;
        std::string_view size;
        /// By a render that was cut short.
        bool is_begun = false;
        /// With its whole batch.
        bool is_kept = false;
    };
    /// Whether it has the size that it was given, and is no newer than the manifest. So the manifest holds no times,
    /// and is the same wherever and whenever it is made.
    bool is_intact(const Made& made) const;
    void read_manifest();
    const Made* made_before(std::string_view file) const;
    /// These two with the mutex held. The first is in order.
    std::vector<const Made*> made_now() const;
    void list(std::string_view file, std::string_view key, std::string_view batch, std::string_view size);
    void log(const std::string& line) const;
    void remove(const std::string& file);

    Path folder_;
    std::vector<std::string> sub_folders_;
    /// .vedette/begun, which is the lock, and names each file before it is written and again after. So the next render
    /// can go on from one that was cut short, and remove what it left.
    int begun_ = -1;
    int opened_folder_ = -1;
    /// When the manifest and that file were last written, in nanoseconds.
    std::int64_t finished_at_ = 0;
    std::int64_t begun_at_ = 0;
    std::deque<std::string> texts_;
    /// In the order of their files' names. There may be a million, so they are not copied.
    std::vector<Made> before_;
    std::unordered_map<std::string_view, std::vector<Made*>> batches_;
    std::mutex mutex_;
    /// What has been kept by itself, or written.
    std::map<std::string_view, Made> now_;
    int written_ = 0;
    int removed_ = 0;
};

/// Changes whenever the file does, or any of the umpire's files in the folder. A large one is judged by its size and
/// its start, where a photograph has its date and a program its build id.
std::string version_of_file(const Path& path);

} // namespace vedette
