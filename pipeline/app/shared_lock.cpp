#include "pipeline/app/shared_lock.hpp"

namespace vedette::app {

SharedLock::Share::Share(SharedLock& lock, FolderLock::To purpose)
    : lock_(lock), changes_(purpose == FolderLock::To::change) {
    const std::scoped_lock guard(lock_.guard_);
    if (!lock_.held_) {
        lock_.held_.emplace(lock_.folder_, purpose);
    } else if (changes_ && lock_.shares_that_change_ == 0) {
        lock_.held_->let_nobody_read();
    }
    ++lock_.shares_;
    lock_.shares_that_change_ += changes_ ? 1 : 0;
}

SharedLock::Share::~Share() {
    const std::scoped_lock guard(lock_.guard_);
    lock_.shares_that_change_ -= changes_ ? 1 : 0;
    if (--lock_.shares_ == 0) {
        lock_.held_.reset();
    } else if (changes_ && lock_.shares_that_change_ == 0) {
        lock_.held_->let_others_read();
    }
}

} // namespace vedette::app
