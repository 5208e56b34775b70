#include "pipeline/cli/columns.hpp"

#include "pipeline/cli/command.hpp"

#include <algorithm>

namespace vedette {
namespace {

std::size_t letters_in(const std::string& utf8) {
    return static_cast<std::size_t>(
        std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
}

} // namespace

void say_in_columns(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], letters_in(row[column]));
        }
    }
    for (const auto& row : rows) {
        std::string line = row.size() == 1 ? "\n" : "  ";
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::size_t width = column + 1 < row.size() ? widths[column] : 0;
            line += row[column] + (width > 0 ? std::string(width - letters_in(row[column]) + 2, ' ') : "");
        }
        say(line.erase(line.find_last_not_of(' ') + 1));
    }
}

} // namespace vedette
