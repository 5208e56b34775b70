#include "pipeline/model/grid.hpp"

#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace vedette {
namespace {

bool is_figure(char letter) {
    return letter >= '0' && letter <= '9';
}

int figures_value(std::string_view figures) {
    int value = 0;
    for (const char figure : figures) {
        value = value * 10 + (figure - '0');
    }
    return value;
}

/// "H5", "h05", "AA5", "0805" or "008005", whether or not it is on the map.
std::optional<Cell> read_reference(std::string_view text) {
    text = trim(text);
    int column = 0;
    std::size_t letters = 0;
    for (; letters < text.size() && letters < 3; ++letters) {
        const int letter = (text[letters] | 0x20) - 'a';
        if (letter < 0 || letter >= 26) {
            break;
        }
        column = column * 26 + letter + 1;
    }
    const std::string_view figures = text.substr(letters);
    if (figures.empty() || figures.size() > 6 || !std::ranges::all_of(figures, is_figure)) {
        return std::nullopt;
    }
    if (letters > 0) {
        return Cell{column - 1, figures_value(figures) - 1};
    }
    if (figures.size() != 4 && figures.size() != 6) {
        return std::nullopt;
    }
    const std::size_t half = figures.size() / 2;
    return Cell{figures_value(figures.substr(0, half)) - 1, figures_value(figures.substr(half)) - 1};
}

} // namespace

std::string Grid::column_name(int column) const {
    if (size_.references == References::numbers) {
        return row_name(column);
    }
    std::string letters;
    for (int left = column + 1; left > 0; left = (left - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('A' + (left - 1) % 26));
    }
    return letters;
}

std::string Grid::row_name(int row) const {
    if (size_.references == References::letters) {
        return std::to_string(row + 1);
    }
    return fmt::format("{:0{}}", row + 1, std::max(columns(), rows()) > 99 ? 3 : 2);
}

std::string Grid::name(Place place) const {
    return column_name(cell(place).column) + row_name(cell(place).row);
}

std::optional<Place> Grid::find(std::string_view reference) const {
    const auto found = read_reference(reference);
    if (!found || found->column < 0 || found->column >= columns() || found->row < 0 || found->row >= rows()) {
        return std::nullopt;
    }
    return place_at(*found);
}

std::optional<std::string> Grid::why_not(std::string_view reference) const {
    const auto found = read_reference(reference);
    if (!found || find(reference)) {
        return std::nullopt;
    }
    if (found->column < 0 || found->column >= columns()) {
        return fmt::format("the columns are {} to {}", column_name(0), column_name(columns() - 1));
    }
    return fmt::format("the rows are {} to {}", row_name(0), row_name(rows() - 1));
}

std::vector<Place> Grid::within(Place middle, int radius) const {
    const auto [column, row] = cell(middle);
    std::vector<Place> near =
        block(place_at({std::max(column - radius, 0), std::max(row - radius, 0)}),
              place_at({std::min(column + radius, columns() - 1), std::min(row + radius, rows() - 1)}));
    std::erase_if(near, [&](Place other) { return distance(middle, other) > radius; });
    return near;
}

std::vector<Place> Grid::neighbours(Place place) const {
    std::vector<Place> near = within(place, 1);
    std::erase(near, place);
    return near;
}

std::vector<Place> Grid::run(Place from, Place to) const {
    if (to < from) { // So that a road is the same whichever end it is typed from.
        std::vector<Place> back = run(to, from);
        std::ranges::reverse(back);
        return back;
    }
    const Point start = centre(from);
    const Point end = centre(to);
    const auto off_line = [&](Place place) {
        const Point at = centre(place);
        return std::abs(long{end.x - start.x} * (at.y - start.y) - long{end.y - start.y} * (at.x - start.x));
    };
    std::vector<Place> chain{from};
    while (chain.back() != to) {
        std::vector<Place> nearer = neighbours(chain.back());
        std::erase_if(nearer, [&](Place next) { return distance(next, to) >= distance(chain.back(), to); });
        chain.push_back(std::ranges::min(nearer, {}, off_line));
    }
    return chain;
}

std::vector<Place> Grid::block(Place corner, Place opposite) const {
    const Cell a = cell(corner);
    const Cell b = cell(opposite);
    std::vector<Place> places;
    places.reserve(static_cast<std::size_t>(std::abs(a.column - b.column) + 1) *
                   static_cast<std::size_t>(std::abs(a.row - b.row) + 1));
    for (int column = std::min(a.column, b.column); column <= std::max(a.column, b.column); ++column) {
        for (int row = std::min(a.row, b.row); row <= std::max(a.row, b.row); ++row) {
            places.push_back(place_at({column, row}));
        }
    }
    return places;
}

bool Grid::on_edge(Place place) const {
    const Cell at = cell(place);
    return at.column == 0 || at.row == 0 || at.column == columns() - 1 || at.row == rows() - 1;
}

Rulers Grid::rulers() const {
    Rulers marks;
    for (int column = 0; column < columns(); ++column) {
        marks.columns.push_back({column_name(column), centre(place_at({column, 0})).x});
    }
    for (int row = 0; row < rows(); ++row) {
        marks.rows.push_back({row_name(row), centre(place_at({0, row})).y});
    }
    return marks;
}

} // namespace vedette
