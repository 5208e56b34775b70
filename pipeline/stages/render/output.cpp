#include "pipeline/stages/render/output.hpp"

#include "pipeline/support/drafts.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/take.hpp"
#include "pipeline/support/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <fstream>

namespace vedette {
namespace {

constexpr std::string_view manifest_name = ".vedette/manifest";
constexpr std::string_view begun_name = ".vedette/begun";

/// A damaged manifest must not be able to name a file elsewhere.
bool is_ours_to_make(const std::string& file, const std::vector<std::string>& folders) {
    const std::vector<std::string> parts = split(file, "/");
    return parts.size() > 1 && !file.starts_with('/') && (parts[0] == ".vedette" || contains(folders, parts[0])) &&
           !contains(parts, "..");
}

std::string text_if_any(const Path& path) {
    return std::filesystem::exists(path) ? read_file(path) : "";
}

struct FileFacts {
    std::int64_t size = -1;
    /// In nanoseconds.
    std::int64_t written_at = 0;
};

FileFacts facts_of(int folder, std::string_view file) {
    struct stat facts{};
    if (::fstatat(folder, std::string(file).c_str(), &facts, 0) != 0 || !S_ISREG(facts.st_mode)) {
        return {};
    }
    return {facts.st_size, (facts.st_mtim.tv_sec * 1'000'000'000) + facts.st_mtim.tv_nsec};
}

[[noreturn]] void cannot_write(const Path& path, int error = errno) {
    throw Failure(fmt::format("{}: cannot write: {}", path.string(), std::strerror(error)));
}

} // namespace

Output::Output(Path folder, std::vector<std::string> sub_folders)
    : folder_(std::move(folder)), sub_folders_(std::move(sub_folders)) {
    std::error_code refused;
    std::filesystem::create_directories(folder_ / ".vedette", refused);
    if (refused) {
        cannot_write(folder_, refused.value());
    }
    begun_ = ::open((folder_ / begun_name).c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (begun_ < 0) {
        cannot_write(folder_);
    }
    ::flock(begun_, LOCK_EX);
    opened_folder_ = ::open(folder_.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC);
    read_manifest();
}

Output::~Output() {
    ::close(opened_folder_);
    ::close(begun_);
}

bool Output::is_intact(const Made& made) const {
    const FileFacts facts = facts_of(opened_folder_, made.file);
    return facts.size >= 0 && std::to_string(facts.size) == made.size &&
           facts.written_at <= (made.is_begun ? begun_at_ : finished_at_);
}

void Output::read_manifest() {
    finished_at_ = facts_of(opened_folder_, manifest_name).written_at;
    begun_at_ = facts_of(opened_folder_, begun_name).written_at;
    for (std::string_view rest = texts_.emplace_back(text_if_any(folder_ / manifest_name)); !rest.empty();) {
        std::string_view line = take_up_to('\n', rest);
        const Made made{take_up_to('\t', line), take_up_to('\t', line), take_up_to('\t', line), line};
        if (!made.size.empty()) {
            before_.push_back(made);
        }
    }
    const std::size_t finished = before_.size();
    for (std::string_view rest = texts_.emplace_back(text_if_any(folder_ / begun_name)); !rest.empty();) {
        if (std::string_view line = take_up_to('\n', rest); !line.empty()) {
            before_.push_back({take_up_to('\t', line), take_up_to('\t', line), "", line, true});
        }
    }
    if (before_.size() > finished || !std::ranges::is_sorted(before_, {}, &Made::file)) {
        // The last word on a file stands. It stays in its old batch, which then cannot be kept whole.
        std::map<std::string_view, Made> latest;
        for (Made made : before_) {
            made.batch = made.is_begun ? latest[made.file].batch : made.batch;
            latest[made.file] = made;
        }
        before_.clear();
        std::ranges::transform(latest, std::back_inserter(before_), [](const auto& each) { return each.second; });
    }
    for (Made& made : before_) {
        batches_[made.batch].push_back(&made);
    }
}

const Output::Made* Output::made_before(std::string_view file) const {
    const auto found = std::ranges::lower_bound(before_, file, {}, &Made::file);
    return found != before_.end() && found->file == file ? &*found : nullptr;
}

void Output::list(std::string_view file, std::string_view key, std::string_view batch, std::string_view size) {
    const Made made{texts_.emplace_back(file), texts_.emplace_back(key), texts_.emplace_back(batch),
                    texts_.emplace_back(size)};
    now_[made.file] = made;
}

void Output::log(const std::string& line) const {
    // The first line end parts it from any line that a full disk cut short.
    const std::string text = '\n' + line + '\n';
    errno = ENOSPC;
    if (::write(begun_, text.data(), text.size()) != std::ssize(text)) {
        cannot_write(folder_ / begun_name);
    }
}

bool Output::keep_batch(const std::string& batch) {
    const auto files = batches_.find(batch);
    if (files == batches_.end() ||
        !std::ranges::all_of(files->second, [&](const Made* made) { return !made->is_begun && is_intact(*made); })) {
        return false;
    }
    const std::scoped_lock lock(mutex_);
    for (Made* made : files->second) {
        made->is_kept = true;
    }
    return true;
}

bool Output::keep(const std::string& file, const std::string& key, const std::string& batch) {
    const Made* made = made_before(file);
    if (made == nullptr || made->key != key || !is_intact(*made)) {
        return false;
    }
    const std::scoped_lock lock(mutex_);
    list(file, key, batch, made->size);
    return true;
}

void Output::write(const std::string& file, std::string_view bytes, const std::string& key, const std::string& batch) {
    const Path path = folder_ / file;
    log(file);
    std::error_code missing;
    const bool same = std::filesystem::file_size(path, missing) == bytes.size() && read_file(path) == bytes;
    // It may have shared its bytes with a file that it must not.
    if (!same || std::filesystem::hard_link_count(path, missing) > 1) {
        write_file(path, bytes);
    }
    log(fmt::format("{}\t{}\t{}", file, key, bytes.size()));
    const std::scoped_lock lock(mutex_);
    list(file, key, batch, std::to_string(bytes.size()));
    written_ += same || file.starts_with('.') ? 0 : 1;
}

bool Output::link(const std::string& original, const std::string& file, const std::string& batch) {
    const Path path = folder_ / file;
    const Path draft = draft_of(path);
    log(file);
    std::error_code refused;
    const bool same =
        std::filesystem::file_size(path, refused) == std::filesystem::file_size(folder_ / original, refused) &&
        read_file(path) == read_file(folder_ / original);
    std::filesystem::create_directories(path.parent_path(), refused);
    ::unlink(draft.c_str());
    const bool linked =
        ::link((folder_ / original).c_str(), draft.c_str()) == 0 && ::rename(draft.c_str(), path.c_str()) == 0;
    // Renaming does nothing if the two are one file already.
    ::unlink(draft.c_str());
    if (!linked) {
        return false;
    }
    const std::scoped_lock lock(mutex_);
    const Made made = now_.contains(original) ? now_.at(original) : *made_before(original);
    log(fmt::format("{}\t{}\t{}", file, made.key, made.size));
    list(file, made.key, batch, made.size);
    written_ += same ? 0 : 1;
    return true;
}

std::vector<const Output::Made*> Output::made_now() const {
    std::vector<const Made*> all;
    auto next = now_.begin();
    for (const Made& made : before_) {
        for (; next != now_.end() && next->first <= made.file; ++next) {
            all.push_back(&next->second);
        }
        if (made.is_kept && (all.empty() || all.back()->file != made.file)) {
            all.push_back(&made);
        }
    }
    std::transform(next, now_.end(), std::back_inserter(all), [](const auto& each) { return &each.second; });
    return all;
}

std::map<std::string, std::string> Output::files_with(const std::set<std::string, std::less<>>& keys) {
    std::map<std::string, std::string> files;
    const std::scoped_lock lock(mutex_);
    for (const Made* made : made_now()) {
        if (keys.contains(made->key)) {
            files.emplace(made->key, made->file);
        }
    }
    return files;
}

std::vector<std::string> Output::intact_files(std::string_view start) const {
    std::vector<std::string> files;
    for (auto made = std::ranges::lower_bound(before_, start, {}, &Made::file);
         made != before_.end() && made->file.starts_with(start); ++made) {
        if (!made->is_begun && is_intact(*made)) {
            files.emplace_back(made->file);
        }
    }
    return files;
}

void Output::remove(const std::string& file) {
    if (::unlink((folder_ / file).c_str()) == 0) {
        removed_ += file.starts_with('.') ? 0 : 1;
    } else if (errno != ENOENT && errno != ENOTDIR && errno != EISDIR) {
        throw Failure(fmt::format("{}: cannot remove: {}", (folder_ / file).string(), std::strerror(errno)));
    }
    ::unlink(draft_of(folder_ / file).c_str());
    Path above = Path(file).parent_path();
    while (!above.empty() && ::rmdir((folder_ / above).c_str()) == 0) {
        above = above.parent_path();
    }
}

void Output::finish() {
    for (const Made& made : before_) {
        if (!made.is_kept && !now_.contains(made.file) && is_ours_to_make(std::string(made.file), sub_folders_)) {
            remove(std::string(made.file));
        }
    }
    std::string manifest;
    for (const Made* made : made_now()) {
        for (const std::string_view part : {made->file, made->key, made->batch}) {
            manifest.append(part) += '\t';
        }
        manifest.append(made->size) += '\n';
    }
    write_file(folder_ / manifest_name, manifest);
    if (::ftruncate(begun_, 0) != 0) {
        cannot_write(folder_ / begun_name);
    }
}

std::string version_of_file(const Path& path) {
    constexpr std::uintmax_t read_whole = 256U << 10U;
    constexpr std::uintmax_t sample = 16U << 10U;
    std::error_code not_a_file;
    const std::uintmax_t size = std::filesystem::file_size(path, not_a_file);
    if (!not_a_file) {
        std::string start(size <= read_whole ? size : sample, '\0');
        std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
        return fmt::format("{}:{}", size, fingerprint(start));
    }
    if (!std::filesystem::is_directory(path, not_a_file)) {
        return "missing";
    }
    std::string version;
    for (const std::string& name : names_in(path)) {
        if (!name.starts_with("table-sheet.")) {
            version += name + (std::filesystem::is_directory(path / name) ? "" : version_of_file(path / name));
        }
    }
    return version;
}

} // namespace vedette
