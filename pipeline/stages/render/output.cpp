#include "pipeline/stages/render/output.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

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

[[noreturn]] void cannot_write(const Path& path) {
    throw Failure(fmt::format("{}: cannot write: {}", path.string(), std::strerror(errno)));
}

} // namespace

Output::Output(Path folder, std::vector<std::string> sub_folders)
    : folder_(std::move(folder)), sub_folders_(std::move(sub_folders)) {
    std::error_code shown_by_open;
    std::filesystem::create_directories(folder_ / ".vedette", shown_by_open);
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

void Output::read_manifest() {
    for (const std::string& line : lines_if_any(folder_ / manifest_name)) {
        if (const std::vector<std::string> parts = split(line, "\t"); parts.size() == 4) {
            before_[parts[0]] = {parts[1], parts[2], parts[3]};
            batches_[parts[2]].push_back(parts[0]);
        }
    }
    // These belong to no batch, since the rest of theirs may never have been written.
    for (const std::string& line : lines_if_any(folder_ / begun_name)) {
        if (const std::vector<std::string> parts = split(line, "\t"); !parts.empty()) {
            before_[parts[0]] = parts.size() == 3 ? Made{parts[1], "", parts[2]} : Made{};
        }
    }
}

void Output::log(const std::string& line) const {
    if (::write(begun_, (line + '\n').c_str(), line.size() + 1) < 0) {
        cannot_write(folder_ / begun_name);
    }
}

bool Output::keep_batch(const std::string& batch) {
    const std::vector<std::string>* files = find_in(batches_, batch);
    const auto intact = [&](const std::string& file) {
        const Made& made = before_.at(file);
        return made.batch == batch && made.version == version_of_file(folder_ / file);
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
    if (made == nullptr || made->key != key || made->version != version_of_file(folder_ / file)) {
        return false;
    }
    const std::scoped_lock lock(mutex_);
    now_[file] = {key, batch, made->version};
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
    const std::string version = version_of_file(path);
    log(fmt::format("{}\t{}\t{}", file, key, version));
    const std::scoped_lock lock(mutex_);
    now_[file] = {key, batch, version};
    written_ += same || file.starts_with('.') ? 0 : 1;
}

void Output::remove(const std::string& file) {
    if (::unlink((folder_ / file).c_str()) == 0) {
        removed_ += file.starts_with('.') ? 0 : 1;
    } else if (errno != ENOENT && errno != ENOTDIR && errno != EISDIR) {
        throw Failure(fmt::format("{}: cannot remove: {}", (folder_ / file).string(), std::strerror(errno)));
    }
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
        manifest += fmt::format("{}\t{}\t{}\t{}\n", file, made.key, made.batch, made.version);
    }
    write_file(folder_ / manifest_name, manifest);
    if (::ftruncate(begun_, 0) != 0) {
        cannot_write(folder_ / begun_name);
    }
}

std::string version_of_file(const Path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        return "missing";
    }
    if (!S_ISDIR(status.st_mode)) {
        return fmt::format("{}@{}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    }
    std::string version;
    for (const std::string& name : names_in(path)) {
        version += name + (std::filesystem::is_directory(path / name) ? "" : version_of_file(path / name));
    }
    return version;
}

} // namespace vedette
