#include "pipeline/model/grid.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace vedette {
namespace {

std::string names_of_places(const Geometry& grid, const std::vector<Place>& places) {
    std::string names;
    for (const Place place : places) {
        names += (names.empty() ? "" : " ") + grid.name(place);
    }
    return names;
}

TEST(Grid, ReadsReferencesInEveryForm) {
    const auto grid = make_squares({30, 12});
    for (const char* typed : {"H5", "h05", " H5 ", "0805", "008005"}) {
        EXPECT_EQ(grid->name(grid->find(typed).value()), "H5") << typed;
    }
    EXPECT_EQ(grid->name(grid->find("2712").value()), "AA12");
    EXPECT_EQ(make_hexes({9, 9, References::numbers})->name(Place{2 * 9 + 6}), "0307");
    EXPECT_EQ(grid->why_not("AE5"), "the columns are A to AD");
    EXPECT_EQ(grid->why_not("A0"), "the rows are 1 to 12");
    EXPECT_EQ(grid->why_not("Calbe"), std::nullopt);
}

TEST(Grid, RunsStraightAndTheSameFromEitherEnd) {
    const auto grid = make_squares({12, 9});
    std::vector<Place> back = grid->run(*grid->find("E3"), *grid->find("A1"));
    std::ranges::reverse(back);
    EXPECT_EQ(grid->run(*grid->find("A1"), *grid->find("E3")), back);
    EXPECT_EQ(names_of_places(*grid, grid->run(*grid->find("A1"), *grid->find("D4"))), "A1 B2 C3 D4");
}

TEST(Hexes, HaveTheNeighboursOfTheirLayout) {
    const auto round_c3 = [](HexLayout layout) {
        const auto grid = make_hexes({6, 6}, layout);
        return names_of_places(*grid, grid->neighbours(*grid->find("C3")));
    };
    EXPECT_EQ(round_c3({}), "B2 B3 C2 C4 D2 D3");
    EXPECT_EQ(round_c3({.odd_shifted = true}), "B3 B4 C2 C4 D3 D4");
    EXPECT_EQ(round_c3({.pointy = true}), "B2 B3 B4 C2 C4 D3");
    EXPECT_EQ(round_c3({.pointy = true, .odd_shifted = true}), "B3 C2 C4 D2 D3 D4");
}

TEST(Hexes, AreAsFarApartAsTheStepsBetweenThem) {
    for (const HexLayout layout :
         {HexLayout{}, HexLayout{true, false}, HexLayout{false, true}, HexLayout{true, true}}) {
        const auto grid = make_hexes({7, 6}, layout);
        for (Place from; from.number < grid->size(); ++from.number) {
            for (Place to; to.number < grid->size(); ++to.number) {
                const std::vector<Place> run = grid->run(from, to);
                ASSERT_EQ(std::ssize(run), grid->distance(from, to) + 1);
                const bool touching = distance_squared(grid->centre(from), grid->centre(to)) < 1010L * 1010;
                ASSERT_EQ(touching, grid->distance(from, to) <= 1);
            }
        }
    }
}

} // namespace
} // namespace vedette
