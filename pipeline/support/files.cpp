#include "pipeline/support/files.hpp"

#include "pipeline/support/bounded_reading.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/drafts.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/private_files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace vedette {
namespace {

[[noreturn]] void fail_to(std::string_view act, const Path& path, int error = errno) {
    throw Failure(fmt::format("{}: cannot {}: {}", path.string(), act, std::generic_category().message(error)));
}

class OpenFile {
public:
    /// A failure is told of `known_as`, which for a draft is the file that it will become.
    OpenFile(const Path& path, int flags, std::string_view act, const Path& known_as = {}, mode_t mode = 0666)
        : fd_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {
        if (fd_ < 0) {
            fail_to(act, known_as.empty() ? path : known_as);
        }
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() {
        if (fd_ >= 0) {
            ::close(fd_);
        }
    }

    int fd() const { return fd_; }
    /// A network drive may wait until now to say that it is full.
    bool close() { return ::close(std::exchange(fd_, -1)) == 0 || errno == EINTR; }

private:
    int fd_;
};

std::optional<Path>& chosen_data_folder() {
    static std::optional<Path> chosen;
    return chosen;
}

enum class Flush { no, yes };

Path folder_of(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : Path(".");
}

void flush_to_disk(const Path& file_or_folder) {
    const OpenFile open(file_or_folder, O_RDONLY, "save");
    // Some file systems, Windows drives among them, cannot flush a folder.
    if (::fsync(open.fd()) != 0 && errno != EINVAL && errno != ENOTSUP) {
        fail_to("save", file_or_folder);
    }
}

void make_folders(const Path& folder, Flush flush, mode_t mode = 0777) {
    std::error_code unreadable;
    if (std::filesystem::is_directory(folder, unreadable)) {
        return;
    }
    make_folders(folder_of(folder), flush);
    if (::mkdir(folder.c_str(), mode) != 0 && errno != EEXIST) {
        fail_to("make the folder", folder);
    }
    if (flush == Flush::yes) {
        flush_to_disk(folder_of(folder));
    }
}

void fill(OpenFile file, std::string_view bytes, const Path& path, Flush flush) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.fd(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            fail_to("write", path);
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    if ((flush == Flush::yes && ::fsync(file.fd()) != 0) || !file.close()) {
        fail_to("write", path);
    }
}

void replace_file(const Path& path, std::string_view bytes, Flush flush, mode_t mode = 0666) {
    make_folders(folder_of(path), flush);
    const Path draft = draft_of(path);
    try {
        fill(OpenFile(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, "write", path, mode), bytes, path, flush);
        if (::rename(draft.c_str(), path.c_str()) != 0) {
            fail_to("write", path);
        }
    } catch (const Failure&) {
        ::unlink(draft.c_str());
        throw;
    }
    if (flush == Flush::yes) {
        flush_to_disk(folder_of(path));
    }
}

} // namespace

Path draft_of(const Path& path) {
    return folder_of(path) / ("." + path.filename().string() + ".part");
}

std::string read_file(const Path& path) {
    return read_file_up_to(limit::file_bytes, path);
}

std::string read_file_up_to(std::size_t most_bytes, const Path& path) {
    const auto refuse_beyond_limit = [&](std::size_t size) {
        if (size > most_bytes) {
            throw Failure(fmt::format("{}: cannot read: it is over {} MB, which is the limit for such a file.",
                                      path.string(), most_bytes / limit::megabyte));
        }
    };
    const OpenFile file(path, O_RDONLY, "read");
    struct stat facts{};
    const std::size_t expected = ::fstat(file.fd(), &facts) == 0 ? static_cast<std::size_t>(facts.st_size) : 0;
    refuse_beyond_limit(expected);
    std::string bytes;
    bytes.reserve(expected);
    char block[1 << 16];
    while (const ssize_t length = ::read(file.fd(), block, sizeof block)) {
        if (length < 0 && errno != EINTR) {
            fail_to("read", path);
        }
        const auto count = static_cast<std::size_t>(std::max<ssize_t>(length, 0));
        refuse_beyond_limit(bytes.size() + count);
        bytes.append(block, count);
    }
    return bytes;
}

std::optional<std::string> read_text(const Path& folder, const std::string& name, Diagnostics& diagnostics) {
    try {
        const std::string bytes = read_file_up_to(limit::text_bytes, folder / name);
        auto text = decode_text(bytes);
        if (text) {
            warn_unless_unicode(bytes, name, diagnostics);
        } else {
            diagnostics.error({name}, "this is not a text file. Save it as plain text.");
        }
        return text;
    } catch (const Failure& failure) {
        diagnostics.error({}, failure.what());
        return std::nullopt;
    }
}

void write_file(const Path& path, std::string_view bytes) {
    replace_file(path, bytes, Flush::no);
}

void write_durably(const Path& path, std::string_view bytes) {
    replace_file(path, bytes, Flush::yes);
}

void make_private_folder(const Path& folder) {
    make_folders(folder, Flush::yes, 0700);
}

void write_privately(const Path& path, std::string_view bytes) {
    replace_file(path, bytes, Flush::yes, 0600);
}

void move_durably(const Path& from, const Path& to) {
    make_folders(folder_of(to), Flush::yes);
    if (std::filesystem::is_regular_file(from) && ::access(from.c_str(), R_OK) == 0) {
        flush_to_disk(from);
    }
    if (::rename(from.c_str(), to.c_str()) != 0) {
        fail_to("move", from);
    }
    flush_to_disk(folder_of(to));
    flush_to_disk(folder_of(from));
}

std::vector<std::string> names_in(const Path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (std::string name = entry.path().filename().string(); !name.starts_with('.')) {
            names.push_back(std::move(name));
        }
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        fail_to("read the folder", folder, error.value());
    }
    std::ranges::sort(names, [](auto& a, auto& b) { return ::strverscmp(a.c_str(), b.c_str()) < 0; });
    return names;
}

bool is_within(const Path& path, const Path& folder) {
    // It is empty, and so within nothing, for a loop of links or a name that is too long.
    const auto real = [](const Path& given) {
        std::error_code cannot_follow;
        return std::filesystem::weakly_canonical(absolute(given), cannot_follow);
    };
    const Path relative = real(path).lexically_relative(real(folder));
    return !relative.empty() && *relative.begin() != "..";
}

void use_data_folder(Path folder) {
    chosen_data_folder() = std::move(folder);
}

Path data_folder() {
    if (chosen_data_folder()) {
        return *chosen_data_folder();
    }
    for (Path above = std::filesystem::read_symlink("/proc/self/exe"); above != above.root_path();) {
        above = above.parent_path();
        for (const Path& candidate : {above / "share/vedette", above}) {
            std::error_code unreadable;
            if (std::filesystem::is_directory(candidate / "templates/rules", unreadable)) {
                return candidate;
            }
        }
    }
    throw Failure("Vedette cannot find its templates/ folder.", {Cure::name_data_folder});
}

} // namespace vedette
