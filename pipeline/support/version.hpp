#pragma once

#include <string_view>

namespace vedette {

/// CMakeLists.txt reads the project's version from this line.
inline constexpr std::string_view program_version = "0.2.0";

} // namespace vedette
