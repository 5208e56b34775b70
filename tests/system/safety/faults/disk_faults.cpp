// Stands between a program and the C library, counts the calls that change anything beneath one folder, and spoils one.
//
//   FAULT_FOLDER  the folder, by its real path
//   FAULT_LOG     a file that gets a line for each call: its name, a tab, and its path
//   FAULT_AT      which call, from 1
//   FAULT         no-space, io-error: that call fails
//                 short: a write takes only half of its bytes
//                 full: a write takes half, and from then on whatever needs room fails
//                 kill: SIGKILL, which comes half-way through a write
//                 stop: SIGSTOP, after which all goes on as usual
//   FAULT_REPEAT  a folder: the program is run afresh for each Request on standard input, and prints to files there
//
// The program is told that there is one processor, so that its calls come in the same order every time.

#include "tests/system/safety/faults/request.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

std::string setting(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

struct Orders {
    std::string folder = setting("FAULT_FOLDER");
    std::string log = setting("FAULT_LOG");
    std::string fault = setting("FAULT");
    long at = std::atol(setting("FAULT_AT").c_str());
    std::atomic<long> calls = 0;
};

/// Never destroyed, since files are closed until the very end.
Orders& orders() {
    alignas(Orders) static std::array<std::byte, sizeof(Orders)> room;
    static Orders& given = *new (room.data()) Orders;
    return given;
}

void redirect(int descriptor, const std::string& file, int flags) {
    const int opened = ::open(file.c_str(), flags, 0666);
    ::dup2(opened, descriptor);
    ::close(opened);
}

/// Returns only in a child, which goes on to `main`.
void fork_for_each_request(const std::string& folder) {
    for (vedette::safety::Request request; ::read(STDIN_FILENO, &request, sizeof request) == sizeof request;) {
        const pid_t child = ::fork();
        if (child == 0) {
            redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
            redirect(STDOUT_FILENO, folder + "/out", O_WRONLY | O_CREAT | O_TRUNC);
            redirect(STDERR_FILENO, folder + "/err", O_WRONLY | O_CREAT | O_TRUNC);
            orders().fault = request.fault.data();
            orders().at = request.at;
            return;
        }
        int status = 0;
        if (child < 0 || ::waitpid(child, &status, 0) != child || ::write(STDIN_FILENO, &status, sizeof status) < 0) {
            break;
        }
    }
    ::_exit(0);
}

[[gnu::constructor]] void before_main() {
    ::unsetenv("LD_PRELOAD"); // The programs that this one starts are left in peace.
    if (const std::string folder = setting("FAULT_REPEAT"); !folder.empty()) {
        fork_for_each_request(folder);
    }
}

std::string path_of(int descriptor) {
    std::array<char, 4096> path{};
    const std::string link = "/proc/self/fd/" + std::to_string(descriptor);
    return ::readlink(link.c_str(), path.data(), path.size() - 1) > 0 ? path.data() : "";
}

std::string path_of(int folder, const char* name) {
    return name[0] == '/' || folder == AT_FDCWD ? name : path_of(folder) + '/' + name;
}

enum class Room { needed, not_needed };
enum class Fate { goes_ahead, fails, is_cut_short, is_cut_short_and_killed };

Fate fate_of(const char* call, const std::string& path, Room room) {
    Orders& given = orders();
    if (given.folder.empty() || !path.starts_with(given.folder)) {
        return Fate::goes_ahead;
    }
    if (!given.log.empty()) {
        const std::string line = call + ('\t' + path.substr(given.folder.size())) + '\n';
        const long log = ::syscall(SYS_openat, AT_FDCWD, given.log.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0666);
        ::syscall(SYS_write, log, line.data(), line.size());
        ::syscall(SYS_close, log);
    }
    const long number = ++given.calls;
    const bool stays_full = given.fault == "full" && number > given.at && room == Room::needed;
    if (number != given.at && !stays_full) {
        return Fate::goes_ahead;
    }
    const bool writes = std::string_view(call) == "write";
    if (writes && !stays_full && (given.fault == "short" || given.fault == "full" || given.fault == "kill")) {
        return given.fault == "kill" ? Fate::is_cut_short_and_killed : Fate::is_cut_short;
    }
    if (given.fault == "kill" || given.fault == "stop") {
        std::raise(given.fault == "kill" ? SIGKILL : SIGSTOP);
        return Fate::goes_ahead;
    }
    errno = given.fault == "io-error" ? EIO : ENOSPC;
    return given.fault == "short" ? Fate::goes_ahead : Fate::fails;
}

bool fails(const char* call, const std::string& path, Room room = Room::needed) {
    return fate_of(call, path, room) == Fate::fails;
}

template <class Function>
Function* real(Function& /*ours*/, const char* name) {
    return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

int open_at(int folder, const char* name, int flags, std::va_list rest) {
    const mode_t mode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0;
    if ((flags & O_ACCMODE) != O_RDONLY && fails("open", path_of(folder, name))) {
        return -1;
    }
    return static_cast<int>(::syscall(SYS_openat, folder, name, flags, mode));
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's own names are reserved.
extern "C" {

int get_nprocs() noexcept {
    return 1;
}

int open(const char* name, int flags, ...) {
    std::va_list rest;
    va_start(rest, flags);
    const int descriptor = open_at(AT_FDCWD, name, flags, rest);
    va_end(rest);
    return descriptor;
}
[[gnu::alias("open")]] int open64(const char* name, int flags, ...);

int openat(int folder, const char* name, int flags, ...) {
    std::va_list rest;
    va_start(rest, flags);
    const int descriptor = open_at(folder, name, flags, rest);
    va_end(rest);
    return descriptor;
}
[[gnu::alias("openat")]] int openat64(int folder, const char* name, int flags, ...);

/// An ofstream opens its file by this, and then fills it by write and writev.
std::FILE* fopen(const char* name, const char* mode) {
    const bool writes = std::string_view(mode).find_first_of("wa+") != std::string_view::npos;
    return writes && fails("open", name) ? nullptr : real(fopen, "fopen")(name, mode);
}
[[gnu::alias("fopen")]] std::FILE* fopen64(const char* name, const char* mode);

std::size_t fwrite(const void* bytes, std::size_t size, std::size_t count, std::FILE* file) {
    return fails("fwrite", path_of(::fileno(file))) ? 0 : real(fwrite, "fwrite")(bytes, size, count, file);
}

ssize_t write(int descriptor, const void* bytes, std::size_t size) {
    const Fate fate = fate_of("write", path_of(descriptor), Room::needed);
    if (fate == Fate::fails) {
        return -1;
    }
    const ssize_t written = ::syscall(SYS_write, descriptor, bytes, fate == Fate::goes_ahead ? size : (size + 1) / 2);
    if (fate == Fate::is_cut_short_and_killed) {
        std::raise(SIGKILL);
    }
    return written;
}

ssize_t writev(int descriptor, const iovec* parts, int count) {
    return fails("writev", path_of(descriptor)) ? -1 : real(writev, "writev")(descriptor, parts, count);
}

/// No power is cut in a test, so there is no need to wait for the disk.
int fsync(int descriptor) {
    return fails("fsync", path_of(descriptor)) ? -1 : 0;
}

int close(int descriptor) {
    const int flags = ::fcntl(descriptor, F_GETFL);
    const bool failed =
        flags >= 0 && (flags & O_ACCMODE) != O_RDONLY && fails("close", path_of(descriptor), Room::not_needed);
    return ::syscall(SYS_close, descriptor) == 0 && !failed ? 0 : -1;
}

int ftruncate(int descriptor, off_t size) noexcept {
    return fails("truncate", path_of(descriptor), Room::not_needed) ? -1
                                                                    : real(ftruncate, "ftruncate")(descriptor, size);
}

int rename(const char* from, const char* to) noexcept {
    return fails("rename", to) ? -1 : real(rename, "rename")(from, to);
}

int mkdir(const char* name, mode_t mode) noexcept {
    return fails("mkdir", name) ? -1 : real(mkdir, "mkdir")(name, mode);
}

int unlinkat(int folder, const char* name, int flags) noexcept {
    const std::string path = path_of(folder, name);
    const bool is_there = ::access(path.c_str(), F_OK) == 0;
    return is_there && fails(flags == AT_REMOVEDIR ? "rmdir" : "unlink", path, Room::not_needed)
               ? -1
               : real(unlinkat, "unlinkat")(folder, name, flags);
}

int unlink(const char* name) noexcept {
    return unlinkat(AT_FDCWD, name, 0);
}

int remove(const char* name) noexcept {
    return unlink(name) == 0 ? 0 : (errno == EISDIR ? ::rmdir(name) : -1);
}

} // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
