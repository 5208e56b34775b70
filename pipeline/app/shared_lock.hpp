#pragma once

#include "pipeline/journal/lock.hpp"

#include <mutex>
#include <optional>

namespace vedette::app {

/// One program's lock on a folder, which is as strong as the strongest share of it and goes with the last.
class SharedLock {
public:
    explicit SharedLock(Path folder) : folder_(std::move(folder)) {}

    class Share {
    public:
        /// Throws Failure if another program is in the way.
        Share(SharedLock& lock, FolderLock::To purpose);
        Share(const Share&) = delete;
        Share& operator=(const Share&) = delete;
        ~Share();

    private:
        SharedLock& lock_;
        bool changes_;
    };

private:
    Path folder_;
    std::mutex guard_;
    std::optional<FolderLock> held_;
    int shares_ = 0;
    int shares_that_change_ = 0;
};

} // namespace vedette::app
