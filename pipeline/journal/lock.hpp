#pragma once

#include "pipeline/support/files.hpp"

namespace vedette {

/// Keeps other commands from changing a folder. The system holds the lock on the folder itself and lets go when the
/// process ends, however it ends, so there is never a stale lock file to remove.
class FolderLock {
public:
    /// Any number of commands may read at once.
    enum class To { change, read };

    /// Throws Failure if another command has it.
    explicit FolderLock(const Path& folder, To purpose = To::change);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    /// Makes it a lock to change. Throws Failure if another command is reading, and is then as it was.
    void let_nobody_read();
    /// Makes it a lock to read.
    void let_others_read();

private:
    bool take(To purpose) const;

    Path folder_;
    int descriptor_;
};

} // namespace vedette
