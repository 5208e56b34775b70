#include "pipeline/reports/map/drawn_map.hpp"
#include "pipeline/support/lists.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace vedette {
namespace {

/// The French can see Near, and not Far.
kit::Sandbox outposts_on(std::string_view grid) {
    return kit::Sandbox(fmt::format(R"(<campaign name="Drawn" start="1813-05-01" seed="drawn">
<map grid="{}" columns="10" rows="4"/>
<side name="French"><headquarters commander="Davout" at="A1"/>
  <formation name="Ours" at="B2"><infantry strength="4000"/></formation></side>
<side name="Prussian"><formation name="Near" at="E2"><infantry strength="4000"/></formation>
  <formation name="Far" at="J4"><infantry strength="4000"/></formation></side></campaign>)",
                                    grid));
}

std::vector<std::string> pieces_boxed(const DrawnMap& drawn) {
    std::vector<std::string> keys;
    std::ranges::transform(drawn.counters, std::back_inserter(keys),
                           [](const DrawnMap::Counter& counter) { return counter.piece.text; });
    return keys;
}

TEST(DrawnMap, IsTheDaysMapWithABoxForEachKnownPieceAndNoneForAHiddenOne) {
    const kit::Sandbox game = outposts_on("square");
    const MapPainter painter;
    const View french = game.view(Audience::of(SideKey{"French"}));
    const DrawnMap drawn = draw_map(french, painter);
    EXPECT_TRUE(drawn.png == painter.png(french));
    EXPECT_THAT(pieces_boxed(drawn), testing::UnorderedElementsAre("Davout", "Ours", "Near"));
    EXPECT_THAT(pieces_boxed(draw_map(game.view(), painter)),
                testing::UnorderedElementsAre("Davout", "Ours", "Near", "Far"));
}

/// The share of the pixels in a box that differ between two pictures.
double share_changed(const canvas::Canvas& one, const canvas::Canvas& other, const DrawnMap::Box& box) {
    int changed = 0;
    int all = 0;
    for (int y = static_cast<int>(box.y); y < box.y + box.height; ++y) {
        for (int x = static_cast<int>(box.x); x < box.x + box.width; ++x) {
            changed += one.pixel(x, y) == other.pixel(x, y) ? 0 : 1;
            ++all;
        }
    }
    return 1.0 * changed / all;
}

TEST(DrawnMap, EachBoxLiesOnItsOwnCounter) {
    const View view = outposts_on("square").view();
    const MapPainter painter;
    const DrawnMap drawn = draw_map(view, painter);
    const canvas::Canvas with_all = painter.drawing(view).picture;
    ASSERT_EQ(drawn.counters.size(), 4U);
    for (const DrawnMap::Counter& gone : drawn.counters) {
        EXPECT_EQ(gone.at, view.place_of(gone.piece));
        View fewer = view;
        std::erase_if(fewer.pieces, [&](const Piece& piece) { return piece.key == gone.piece; });
        const canvas::Canvas without = painter.drawing(fewer).picture;
        for (const DrawnMap::Counter& each : drawn.counters) {
            const double changed = share_changed(with_all, without, each.box);
            EXPECT_TRUE(&each == &gone ? changed > 0.3 : changed == 0)
                << each.piece.text << " without " << gone.piece.text << ": " << changed;
        }
    }
}

TEST(DrawnMap, GivesEveryPlaceInsideThePictureAndRoundItsCounter) {
    for (const auto& [grid, corners] : {std::pair("square", 4U), {"hex", 6U}}) {
        const kit::Sandbox game = outposts_on(grid);
        const DrawnMap drawn = draw_map(game.view(), MapPainter());
        const canvas::Rect picture{0, 0, 1.0 * drawn.width, 1.0 * drawn.height};
        ASSERT_EQ(drawn.places.size(), 40U);
        for (const DrawnMap::PlaceShape& shape : drawn.places) {
            EXPECT_EQ(&shape, &drawn.places.at(shape.place.index()));
            EXPECT_EQ(shape.outline.size(), corners);
            for (const DrawnMap::Pixel corner : shape.outline) {
                EXPECT_TRUE(picture.contains(canvas::Point{corner.x, corner.y}));
            }
        }
        const auto [x, y, width, height] = find_by(drawn.counters, &DrawnMap::Counter::piece, PieceKey{"Ours"})->box;
        const DrawnMap::Pixel centre = drawn.places.at(game.place("B2").index()).centre;
        EXPECT_TRUE((canvas::Rect{x, y, width, height}.contains(canvas::Point{centre.x, centre.y})));
    }
}

} // namespace
} // namespace vedette
