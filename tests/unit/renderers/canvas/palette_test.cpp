#include "renderers/canvas/canvas.hpp"
#include "renderers/canvas/png.hpp"
#include "renderers/picture/picture.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace vedette::canvas {
namespace {

/// Paper, with washes and small writing in many colours.
Canvas busy_drawing() {
    Canvas canvas(300, 200, rgb(0xf6efdc));
    for (int index = 0; index < 12; ++index) {
        const Colour ink = rgb(0x1f4e9c + (static_cast<unsigned>(index) * 0x110b05));
        canvas.fill(Path().circle({25.0 * index, 150}, 30), ink.with_alpha(0.3));
        canvas.text("Magdeburg", {20.0 * index, 15 + (9.0 * index)}, {{.size = 17}, ink});
    }
    return canvas;
}

Pixel pixel_of(const picture::Pixels& pixels, int x, int y) {
    const auto at = static_cast<std::size_t>(3L * ((y * pixels.width) + x));
    return Pixel{pixels.rgb[at]} << 16U | Pixel{pixels.rgb[at + 1]} << 8U | pixels.rgb[at + 2];
}

TEST(Palette, ADrawingKeepsItsPaperExactlyAndTheRestClosely) {
    const Canvas canvas = busy_drawing();
    const std::string png = canvas.png();
    ASSERT_TRUE(paletted_in(png));
    const picture::Pixels read = picture::pixels_of(png, 300);
    EXPECT_EQ(pixel_of(read, 299, 0), 0xf6efdcU);
    double squares = 0;
    for (int at = 0; at < 300 * 200; ++at) {
        const Colour was = canvas.pixel(at % 300, at / 300);
        const Colour is = rgb(pixel_of(read, at % 300, at / 300));
        squares += std::pow(was.red - is.red, 2) + std::pow(was.green - is.green, 2) + std::pow(was.blue - is.blue, 2);
    }
    const double decibels = -10 * std::log10(squares / (3 * 300 * 200));
    EXPECT_GT(decibels, 42);
}

TEST(Palette, WhatIsDrawnOverAPictureLeavesItsColoursAlone) {
    const auto under = std::make_shared<const Paletted>(busy_drawing().paletted(40));
    Canvas canvas(under, 220, rgb(0xfbf7ea));
    canvas.fill(Path().rectangle({0, 0, 50, 10}), rgb(0x00ff40));
    const Paletted over = canvas.paletted(256);
    EXPECT_TRUE(std::equal(under->colours.begin(), under->colours.end(), over.colours.begin()));
    EXPECT_TRUE(std::equal(under->indices.begin() + 3000, under->indices.end(), over.indices.begin() + 3000));
    EXPECT_EQ(over.colours.at(over.indices.front()), 0x00ff40U);
    EXPECT_EQ(over.colours.at(over.indices.back()), 0xfbf7eaU);
}

TEST(Palette, APhotographKeepsEveryColour) {
    std::vector<std::uint8_t> parts;
    for (unsigned at = 0; at < 64 * 64; ++at) {
        parts.insert(parts.end(), {static_cast<std::uint8_t>(at), static_cast<std::uint8_t>(at / 16), 7});
    }
    Canvas sheet(64, 64, rgb(0xffffff));
    sheet.paste(Canvas(64, 64, parts), {});
    EXPECT_EQ(picture::pixels_of(sheet.png(), 64).rgb, parts);
}

TEST(Palette, APictureIsReadBackWholeOrNotAtAll) {
    const Paletted picture = busy_drawing().paletted(64);
    const std::string png = encode_png(picture);
    const Paletted read = paletted_in(png).value_or(Paletted{});
    EXPECT_EQ(read.width, picture.width);
    EXPECT_EQ(read.colours, picture.colours);
    EXPECT_EQ(read.indices, picture.indices);
    for (std::size_t at = 8; at + 12 < png.size(); at += 1 + (at / 8)) {
        std::string damaged = png;
        damaged[at] = static_cast<char>(~damaged[at]);
        EXPECT_FALSE(paletted_in(damaged)) << at;
        EXPECT_FALSE(paletted_in(png.substr(0, at))) << at;
    }
}

TEST(Stamp, ItIsDrawnOnceForOneSizeAndAgainForAnother) {
    int drawn = 0;
    const auto square = [&](Canvas& canvas) {
        ++drawn;
        canvas.fill(Path().rectangle({0, 0, 4, 4}), rgb(0x0000ff));
    };
    Canvas canvas(40, 20, rgb(0xffffff));
    canvas.stamp("A test's square", {0, 0, 4, 4}, square);
    canvas.translate({10, 0});
    canvas.stamp("A test's square", {0, 0, 4, 4}, square);
    EXPECT_EQ(drawn, 1);
    canvas.translate({10, 0});
    canvas.scale(3);
    canvas.stamp("A test's square", {0, 0, 4, 4}, square);
    EXPECT_EQ(drawn, 2);
    for (const int x : {0, 3, 10, 13, 20, 31}) {
        EXPECT_EQ(canvas.pixel(x, 3), rgb(0x0000ff)) << x;
    }
    for (const int x : {4, 9, 14, 19, 32}) {
        EXPECT_EQ(canvas.pixel(x, 3), rgb(0xffffff)) << x;
    }
}

} // namespace
} // namespace vedette::canvas
