#include "pipeline/journal/lock.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace vedette {

namespace {

[[noreturn]] void refuse_lock(const Path& folder, int error) {
    if (error == EWOULDBLOCK) {
        throw Failure(
            fmt::format("{}: another vedette command is at work on this campaign. Try again when it has finished.",
                        folder.string()),
            {}, Trouble::busy);
    }
    throw Failure(
        fmt::format("{}: cannot lock the folder: {}", folder.string(), std::generic_category().message(error)));
}

} // namespace

FolderLock::FolderLock(const Path& folder, To purpose)
    : folder_(folder), descriptor_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor_ < 0 || !take(purpose)) {
        const int error = errno;
        if (descriptor_ >= 0) {
            ::close(descriptor_);
        }
        refuse_lock(folder, error);
    }
}

bool FolderLock::take(To purpose) const {
    return ::flock(descriptor_, (purpose == To::read ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0;
}

void FolderLock::let_others_read() {
    take(To::read);
}

void FolderLock::let_nobody_read() {
    if (!take(To::change)) {
        const int error = errno;
        // flock lets go of the old lock before it tries for the new, so that one is waited for.
        while (::flock(descriptor_, LOCK_SH) != 0 && errno == EINTR) {
        }
        refuse_lock(folder_, error);
    }
}

FolderLock::~FolderLock() {
    ::close(descriptor_);
}

} // namespace vedette
