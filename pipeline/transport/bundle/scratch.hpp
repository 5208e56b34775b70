#pragma once

#include "pipeline/support/files.hpp"

namespace vedette {

/// A new hidden folder for work in hand, which is removed with all that is in it.
class ScratchFolder {
public:
    /// Throws Failure.
    explicit ScratchFolder(const Path& within);
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const Path& path() const { return path_; }

private:
    Path path_;
};

} // namespace vedette
