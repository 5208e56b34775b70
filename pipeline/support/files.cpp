#include "pipeline/support/files.hpp"

#include "pipeline/support/encoding.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>

namespace vedette {
namespace {

[[noreturn]] void fail_to(std::string_view act, const Path& path, int error = errno) {
    throw Failure(fmt::format("{}: cannot {}: {}", path.string(), act, std::generic_category().message(error)));
}

class OpenFile {
public:
    OpenFile(const Path& path, int flags, std::string_view act) : fd_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {
        if (fd_ < 0) {
            fail_to(act, path);
        }
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { ::close(fd_); }

    int fd() const { return fd_; }

private:
    int fd_;
};

enum class Flush { no, yes };

Path folder_of(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : Path(".");
}

void flush_folder(const Path& folder) {
    const OpenFile open(folder, O_RDONLY | O_DIRECTORY, "open the folder");
    // Some file systems, Windows drives among them, cannot flush a folder.
    if (::fsync(open.fd()) != 0 && errno != EINVAL && errno != ENOTSUP) {
        fail_to("save the folder", folder);
    }
}

void make_folders(const Path& folder, Flush flush) {
    std::error_code unreadable;
    if (std::filesystem::is_directory(folder, unreadable)) {
        return;
    }
    make_folders(folder_of(folder), flush);
    if (::mkdir(folder.c_str(), 0777) != 0 && errno != EEXIST) {
        fail_to("make the folder", folder);
    }
    if (flush == Flush::yes) {
        flush_folder(folder_of(folder));
    }
}

void fill(const OpenFile& file, std::string_view bytes, const Path& path, Flush flush) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.fd(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            fail_to("write", path);
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    if (flush == Flush::yes && ::fsync(file.fd()) != 0) {
        fail_to("write", path);
    }
}

void replace_file(const Path& path, std::string_view bytes, Flush flush) {
    make_folders(folder_of(path), flush);
    const Path draft = folder_of(path) / ("." + path.filename().string() + ".part");
    try {
        fill(OpenFile(draft, O_WRONLY | O_CREAT | O_TRUNC, "write"), bytes, path, flush);
        if (::rename(draft.c_str(), path.c_str()) != 0) {
            fail_to("write", path);
        }
    } catch (const Failure&) {
        ::unlink(draft.c_str());
        throw;
    }
    if (flush == Flush::yes) {
        flush_folder(folder_of(path));
    }
}

} // namespace

std::string read_file(const Path& path) {
    const OpenFile file(path, O_RDONLY, "read");
    std::string bytes;
    char block[1 << 16];
    while (const ssize_t length = ::read(file.fd(), block, sizeof block)) {
        if (length < 0 && errno != EINTR) {
            fail_to("read", path);
        }
        bytes.append(block, static_cast<std::size_t>(std::max<ssize_t>(length, 0)));
        if (bytes.size() > largest_file) {
            throw Failure(fmt::format("{}: cannot read: it is over {} MB", path.string(), largest_file >> 20U));
        }
    }
    return bytes;
}

std::optional<std::string> read_text(const Path& folder, const std::string& name, Diagnostics& diagnostics) {
    try {
        auto text = decode_text(read_file(folder / name));
        if (!text) {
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

void move_durably(const Path& from, const Path& to) {
    make_folders(folder_of(to), Flush::yes);
    if (::rename(from.c_str(), to.c_str()) != 0) {
        fail_to("move", from);
    }
    flush_folder(folder_of(to));
    flush_folder(folder_of(from));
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
    const auto real = [](const Path& given) { return std::filesystem::weakly_canonical(absolute(given)); };
    const Path relative = real(path).lexically_relative(real(folder));
    return !relative.empty() && *relative.begin() != "..";
}

Path data_folder() {
    if (const char* chosen = std::getenv("VEDETTE_DATA")) {
        return chosen;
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
    throw Failure("Vedette cannot find its templates/ folder. Set VEDETTE_DATA to the folder that holds it.");
}

} // namespace vedette
