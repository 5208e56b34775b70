#include "renderers/animation/gif.hpp"

#include "renderers/canvas/palette.hpp"
#include "renderers/picture/picture.hpp"

#include <cgif.h>

#include <algorithm>
#include <memory>
#include <set>

namespace vedette::animation {
namespace {

/// In hundredths of a second.
constexpr std::uint16_t frame_time = 150;
constexpr std::uint16_t last_frame_time = 500;

int append_bytes(void* gif, const std::uint8_t* bytes, std::size_t size) {
    static_cast<std::string*>(gif)->append(bytes, bytes + size);
    return 0;
}

canvas::Pixel pixel_at(const picture::Pixels& pixels, std::size_t at) {
    return canvas::Pixel{pixels.rgb[at]} << 16U | canvas::Pixel{pixels.rgb[at + 1]} << 8U | pixels.rgb[at + 2];
}

/// Of 255 colours, since the 256th is left for "as in the last frame".
canvas::Palette palette_for(const std::vector<picture::Pixels>& samples) {
    canvas::Tally tally;
    for (const picture::Pixels& sample : samples) {
        for (std::size_t at = 0; at < sample.rgb.size(); at += 3) {
            tally.add(pixel_at(sample, at));
        }
    }
    return {tally, 255};
}

/// A picture of another size is cut short, or eked out with the colour of its corner.
std::vector<std::uint8_t> indexed(const picture::Pixels& pixels, int width, int height, canvas::Palette& palette) {
    std::vector<std::uint8_t> frame;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const auto at =
                static_cast<std::size_t>(x < pixels.width && y < pixels.height ? 3 * (y * pixels.width + x) : 0);
            frame.push_back(palette.nearest(pixel_at(pixels, at)));
        }
    }
    return frame;
}

} // namespace

std::string animated_gif(int frames, const std::function<std::string(int)>& png_of, int longest) {
    std::vector<picture::Pixels> samples;
    for (const int frame : std::set{0, frames / 2, frames - 1}) {
        samples.push_back(picture::pixels_of(png_of(frame), longest));
    }
    canvas::Palette palette = palette_for(samples);
    std::vector<std::uint8_t> table;
    for (const canvas::Pixel colour : palette.colours()) {
        for (const unsigned shift : {16U, 8U, 0U}) {
            table.push_back(static_cast<std::uint8_t>(colour >> shift));
        }
    }
    std::string bytes;
    CGIF_Config config{
        .pGlobalPalette = table.data(),
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .width = static_cast<std::uint16_t>(std::ranges::max_element(samples, {}, &picture::Pixels::width)->width),
        .height = static_cast<std::uint16_t>(std::ranges::max_element(samples, {}, &picture::Pixels::height)->height),
        .numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.colours().size()),
        .pWriteFn = append_bytes,
        .pContext = &bytes};
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
    for (int number = 0; number < frames; ++number) {
        std::vector<std::uint8_t> pixels =
            indexed(picture::pixels_of(png_of(number), longest), config.width, config.height, palette);
        CGIF_FrameConfig frame{.pImageData = pixels.data(),
                               .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = number + 1 == frames ? last_frame_time : frame_time};
        if (!gif || cgif_addframe(gif.get(), &frame) != CGIF_OK) {
            throw std::bad_alloc();
        }
    }
    gif.reset();
    return bytes;
}

} // namespace vedette::animation
