#pragma once

#include <string>
#include <vector>

namespace vedette {

/// Prints rows indented, with their cells lined up. A row of one cell is a heading.
void say_in_columns(const std::vector<std::vector<std::string>>& rows);

} // namespace vedette
