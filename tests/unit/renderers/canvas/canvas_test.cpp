#include "renderers/canvas/canvas.hpp"
#include "renderers/canvas/png.hpp"

#include <cairo.h>
#include <gmock/gmock.h>

#include <cstring>
#include <future>

namespace vedette::canvas {
namespace {

constexpr Colour white = rgb(0xffffff);
constexpr Colour blue = rgb(0x1f4e9c);

Canvas sampler() {
    Canvas canvas(201, 60, white);
    canvas.fill(Path().circle({30, 30}, 20), blue);
    canvas.text("Möckern, Бородино", {40, 35}, {.font = {.size = 18}, .halo = 2});
    return canvas;
}

cairo_status_t read_from(void* source, unsigned char* into, unsigned count) {
    auto& rest = *static_cast<std::string_view*>(source);
    if (rest.size() < count) {
        return CAIRO_STATUS_READ_ERROR;
    }
    std::memcpy(into, rest.data(), count);
    rest.remove_prefix(count);
    return CAIRO_STATUS_SUCCESS;
}

TEST(Canvas, AnotherDecoderReadsBackEveryPixel) {
    const Canvas canvas = sampler();
    const std::string png = canvas.png();
    std::string_view rest = png;
    cairo_surface_t* read = cairo_image_surface_create_from_png_stream(read_from, &rest);
    ASSERT_EQ(cairo_surface_status(read), CAIRO_STATUS_SUCCESS);
    ASSERT_EQ(cairo_image_surface_get_width(read), 201);
    ASSERT_EQ(cairo_image_surface_get_height(read), 60);
    const auto* pixels = reinterpret_cast<const unsigned*>(cairo_image_surface_get_data(read));
    const Paletted written = paletted_in(canvas.png()).value_or(Paletted{});
    for (int i = 0; i < 201 * 60; ++i) {
        ASSERT_EQ(rgb(pixels[i]), rgb(written.colours.at(written.indices.at(static_cast<std::size_t>(i)))));
        ASSERT_NEAR(lightness(rgb(pixels[i])), lightness(canvas.pixel(i % 201, i / 201)), 0.03);
    }
    cairo_surface_destroy(read);
}

TEST(Canvas, AClipEndsWithItsScope) {
    Canvas canvas(20, 10, white);
    {
        const Canvas::Scope scope(canvas);
        canvas.clip(Path().rectangle({0, 0, 5, 10}));
        canvas.fill(Path().rectangle({0, 0, 20, 10}), blue);
    }
    canvas.fill(Path().rectangle({15, 0, 5, 10}), blue);
    EXPECT_EQ(canvas.pixel(2, 5), blue);
    EXPECT_EQ(canvas.pixel(10, 5), white);
    EXPECT_EQ(canvas.pixel(17, 5), blue);
}

TEST(Canvas, DrawingOnACopyLeavesTheOriginal) {
    const Canvas original = sampler();
    Canvas copy = original.copy();
    EXPECT_EQ(copy.png(), original.png());
    copy.fill(Path().rectangle({0, 0, 4, 4}), blue);
    EXPECT_EQ(original.pixel(1, 1), white);
}

TEST(Canvas, ThreadsDrawTheSameBytes) {
    std::vector<std::future<std::string>> pictures(6);
    for (auto& picture : pictures) {
        picture = std::async(std::launch::async, [] { return sampler().png(); });
    }
    for (auto& picture : pictures) {
        EXPECT_EQ(picture.get(), sampler().png());
    }
}

TEST(Canvas, RefusesAnImpossibleSize) {
    EXPECT_THROW(Canvas(0, 10, white), std::runtime_error);
    EXPECT_THROW(Canvas(10, 40000, white), std::runtime_error);
}

TEST(Text, MarkupIsDrawnAsTyped) {
    EXPECT_GT(measure("<b>Ney</b>", {}).width, 2 * measure("Ney", {}).width);
}

TEST(Text, LineBreaksAndBrokenBytesStayOnOneLine) {
    EXPECT_EQ(measure("Quatre\nBras", {}).ink, measure("Quatre Bras", {}).ink);
    EXPECT_GT(measure("M\xf6"
                      "ckern",
                      {})
                  .width,
              measure("Mckern", {}).width);
}

TEST(Text, ALongLineIsDrawnToItsEnd) {
    const std::string line(300, 'm');
    double furthest = 0;
    const Path letters = outline(line, {});
    for (const Path::Step& step : letters.steps()) {
        furthest = std::max(furthest, step.to.x);
    }
    EXPECT_NEAR(furthest, measure(line, {}).width, 1);
}

TEST(Text, IsShortenedToFit) {
    EXPECT_EQ(shortened("Halle", {}, 80), "Halle");
    const std::string cut = shortened("Königs Wusterhausen", {}, 80);
    EXPECT_THAT(cut, testing::AllOf(testing::StartsWith("Königs"), testing::EndsWith("…")));
    EXPECT_LE(measure(cut, {}).width, 80);
}

TEST(Text, CapitalsKeepTheirAccents) {
    EXPECT_EQ(capitals("Großgörschen, Liège"), "GROSSGÖRSCHEN, LIÈGE");
}

TEST(Colours, AreReadByNumberOrName) {
    EXPECT_EQ(parse_colour("#1f4e9c"), blue);
    EXPECT_EQ(parse_colour("White"), white);
    EXPECT_EQ(parse_colour("bluish"), std::nullopt);
}

} // namespace
} // namespace vedette::canvas
