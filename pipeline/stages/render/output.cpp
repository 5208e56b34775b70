#include "pipeline/stages/render/output.hpp"

#include "pipeline/support/drafts.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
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

std::vector<std::string> lines_if_any(const Path& path) {
    return std::filesystem::exists(path) ? split(read_file(path), "\n") : std::vector<std::string>{};
}

std::filesystem::file_time_type time_of(const Path& path) {
    std::error_code missing;
    return std::filesystem::last_write_time(path, missing);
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
    read_manifest();
}

Output::~Output() {
    ::close(begun_);
}

bool Output::is_intact(const std::string& file, const Made& made) const {
    std::error_code missing;
    return std::to_string(std::filesystem::file_size(folder_ / file, missing)) == made.size &&
           time_of(folder_ / file) <= made.listed;
}

void Output::read_manifest() {
    const auto finished = time_of(folder_ / manifest_name);
    const auto interrupted = time_of(folder_ / begun_name);
    for (const std::string& line : lines_if_any(folder_ / manifest_name)) {
        if (const std::vector<std::string> parts = split(line, "\t"); parts.size() == 4) {
            before_[parts[0]] = {parts[1], parts[2], parts[3], finished};
            batches_[parts[2]].push_back(parts[0]);
        }
    }
    // These belong to no batch, since the rest of theirs may never have been written.
    for (const std::string& line : lines_if_any(folder_ / begun_name)) {
        if (const std::vector<std::string> parts = split(line, "\t"); !parts.empty()) {
            before_[parts[0]] = parts.size() == 3 ? Made{parts[1], "", parts[2], interrupted} : Made{};
        }
    }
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
    const std::vector<std::string>* files = find_in(batches_, batch);
    const auto intact = [&](const std::string& file) {
        const Made& made = before_.at(file);
        return made.batch == batch && is_intact(file, made);
    };
    if (files == nullptr || !std::ranges::all_of(*files, intact)) {
        return false;
    }
    const std::scoped_lock lock(mutex_);
    for (const std::string& file : *files) {
        now_[file] = before_.at(file);
    }
    return true;
}

bool Output::keep(const std::string& file, const std::string& key, const std::string& batch) {
    const Made* made = find_in(before_, file);
    if (made == nullptr || made->key != key || !is_intact(file, *made)) {
        return false;
    }
    const std::scoped_lock lock(mutex_);
    now_[file] = {key, batch, made->size};
    return true;
}

void Output::write(const std::string& file, std::string_view bytes, const std::string& key, const std::string& batch) {
    const Path path = folder_ / file;
    log(file);
    std::error_code missing;
    const bool same = std::filesystem::file_size(path, missing) == bytes.size() && read_file(path) == bytes;
    if (!same) {
        write_file(path, bytes);
    }
    log(fmt::format("{}\t{}\t{}", file, key, bytes.size()));
    const std::scoped_lock lock(mutex_);
    now_[file] = {key, batch, std::to_string(bytes.size())};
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
    Made made = now_.at(original);
    made.batch = batch;
    log(fmt::format("{}\t{}\t{}", file, made.key, made.size));
    now_[file] = std::move(made);
    written_ += same ? 0 : 1;
    return true;
}

std::map<std::string, std::string> Output::files_with(const std::set<std::string>& keys) {
    std::map<std::string, std::string> files;
    const std::scoped_lock lock(mutex_);
    for (const auto& [file, made] : now_) {
        if (keys.contains(made.key)) {
            files.emplace(made.key, file);
        }
    }
    return files;
}

std::vector<std::string> Output::intact_beneath(std::string_view folder) const {
    std::vector<std::string> files;
    for (auto each = before_.lower_bound(std::string(folder)); each != before_.end() && each->first.starts_with(folder);
         ++each) {
        if (is_intact(each->first, each->second)) {
            files.push_back(each->first);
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
    for (const auto& [file, made] : before_) {
        if (!now_.contains(file) && is_ours_to_make(file, sub_folders_)) {
            remove(file);
        }
    }
    std::string manifest;
    for (const auto& [file, made] : now_) {
        manifest += fmt::format("{}\t{}\t{}\t{}\n", file, made.key, made.batch, made.size);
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
