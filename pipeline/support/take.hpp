#pragma once

#include <algorithm>
#include <string_view>

namespace vedette {

/// Takes what stands before the mark off the front, with the mark. It copies nothing.
inline std::string_view take_up_to(char mark, std::string_view& rest) {
    const std::string_view taken = rest.substr(0, rest.find(mark));
    rest.remove_prefix(std::min(rest.size(), taken.size() + 1));
    return taken;
}

} // namespace vedette
