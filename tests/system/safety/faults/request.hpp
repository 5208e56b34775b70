#pragma once

#include <array>

namespace vedette::safety {

/// What a Repeater sends for each run. It is answered with the status that `waitpid` gave.
struct Request {
    std::array<char, 16> fault{};
    long at = 0;
};

} // namespace vedette::safety
