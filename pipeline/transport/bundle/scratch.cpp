#include "pipeline/transport/bundle/scratch.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <cstring>

namespace vedette {

ScratchFolder::ScratchFolder(const Path& within) {
    std::filesystem::create_directories(within);
    std::string pattern = std::filesystem::absolute(within) / ".vedette-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) {
        throw Failure(fmt::format("{}: cannot write: {}", within.string(), std::strerror(errno)));
    }
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code nothing_to_be_done;
    std::filesystem::remove_all(path_, nothing_to_be_done);
}

} // namespace vedette
