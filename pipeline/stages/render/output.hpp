#pragma once

#include "pipeline/support/files.hpp"

#include <map>
#include <mutex>
#include <set>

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
    /// A file that has these bytes already is not touched.
    void write(const std::string& file, std::string_view bytes, const std::string& key, const std::string& batch);
    /// Gives a file that has been kept or written a second name, as a hard link. False if the disk has none.
    bool link(const std::string& original, const std::string& file, const std::string& batch);

    /// For each of these keys, a file that has been kept or written with it, if there is one.
    std::map<std::string, std::string> files_with(const std::set<std::string>& keys);
    /// What the last render made in a folder, if it is still as it was left. The name ends with a slash.
    std::vector<std::string> intact_beneath(std::string_view folder) const;

    /// Removes what Vedette once made and has now neither kept nor written, and saves the manifest.
    void finish();

    const Path& folder() const { return folder_; }
    /// Of the files in the audiences' folders.
    int written() const { return written_; }
    int removed() const { return removed_; }

private:
    struct Made {
        std::string key;
        std::string batch;
        std::string size;
        /// When the list that it is on was written.
        std::filesystem::file_time_type listed;
    };
    /// Whether it has the size that it was given, and is no newer than the manifest. So the manifest holds no times,
    /// and is the same wherever and whenever it is made.
    bool is_intact(const std::string& file, const Made& made) const;
    void read_manifest();
    void log(const std::string& line) const;
    void remove(const std::string& file);

    Path folder_;
    std::vector<std::string> sub_folders_;
    /// .vedette/begun, which is the lock, and names each file before it is written and again after. So the next render
    /// can go on from one that was cut short, and remove what it left.
    int begun_ = -1;
    std::map<std::string, Made> before_;
    std::map<std::string, std::vector<std::string>> batches_;
    std::mutex mutex_;
    std::map<std::string, Made> now_;
    int written_ = 0;
    int removed_ = 0;
};

/// Changes whenever the file does, or any of the umpire's files in the folder. A large one is judged by its size and
/// its start, where a photograph has its date and a program its build id.
std::string version_of_file(const Path& path);

} // namespace vedette
