#include "renderers/picture/mosaic.hpp"

#include "limits/limits.hpp"
#include "renderers/canvas/png.hpp"

#include <algorithm>

namespace vedette::picture {
namespace {

constexpr int longest_sheet = 8192;

struct Floor {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};

/// The sheet's colours are already on white, so it remains to take off as much as the floor is darker than white.
std::uint32_t laid_over(std::uint32_t floor, const Pixels& sheet, std::size_t pixel) {
    std::uint32_t result = 0;
    for (std::size_t part = 0; part < 3; ++part) {
        const int below = static_cast<int>(floor >> (16 - 8 * part) & 0xffU);
        const int shade = sheet.rgb[3 * pixel + part] - (255 - below) * (255 - sheet.opacity[pixel]) / 255;
        result = result << 8U | static_cast<std::uint32_t>(std::max(shade, 0));
    }
    return result;
}

Pixels pixels_of_sheet(const TileSheet& sheet) {
    Pixels pixels = sheet.bytes.empty() ? Pixels{} : pixels_of(sheet.bytes, longest_sheet);
    for (std::size_t pixel = 0; sheet.transparent && pixel < pixels.opacity.size(); ++pixel) {
        std::uint8_t* rgb = &pixels.rgb[3 * pixel];
        if ((std::uint32_t{rgb[0]} << 16U | std::uint32_t{rgb[1]} << 8U | rgb[2]) == *sheet.transparent) {
            std::fill_n(rgb, 3, std::uint8_t{255});
            pixels.opacity[pixel] = 0;
        }
    }
    return pixels;
}

void lay_tile(Floor& floor, const Tessera& tile, const TileSheet& cut, const Pixels& sheet) {
    const int across = cut.tile_width + cut.spacing;
    const int columns = across > 0 ? (sheet.width - cut.margin + cut.spacing) / across : 0;
    if (columns <= 0) {
        return;
    }
    const long left = cut.margin + long{tile.number % columns} * across;
    const long top = cut.margin + long{tile.number / columns} * (cut.tile_height + cut.spacing);
    for (int y = std::max(0, -tile.y); y < std::min(cut.tile_height, floor.height - tile.y); ++y) {
        for (int x = std::max(0, -tile.x); x < std::min(cut.tile_width, floor.width - tile.x); ++x) {
            const int flipped_x = tile.mirrored ? cut.tile_width - 1 - x : x;
            const int flipped_y = tile.upside_down ? cut.tile_height - 1 - y : y;
            const long from_x = left + (tile.transposed ? flipped_y : flipped_x);
            const long from_y = top + (tile.transposed ? flipped_x : flipped_y);
            if (from_x >= 0 && from_x < sheet.width && from_y >= 0 && from_y < sheet.height) {
                std::uint32_t& pixel =
                    floor.pixels[static_cast<std::size_t>(long{tile.y + y} * floor.width + tile.x + x)];
                pixel = laid_over(pixel, sheet, static_cast<std::size_t>(from_y * sheet.width + from_x));
            }
        }
    }
}

WebPicture enlarged(const Floor& floor) {
    const int times = std::max(1, 2 * web_size / std::max(floor.width, floor.height));
    std::vector<std::uint32_t> pixels;
    for (long y = 0; y < long{floor.height} * times; ++y) {
        for (long x = 0; x < long{floor.width} * times; ++x) {
            pixels.push_back(floor.pixels[static_cast<std::size_t>(y / times * floor.width + x / times)]);
        }
    }
    const int width = floor.width * times;
    return {canvas::encode_png(pixels, static_cast<std::size_t>(width)), ".png", width, floor.height * times};
}

} // namespace

WebPicture mosaic(int width, int height, const std::vector<TileSheet>& sheets, const std::vector<Tessera>& tiles) {
    const auto refuse_beyond = [](long most, long pixels) {
        if (pixels > most) {
            throw BadPicture("would be too large. Export it from Tiled as a smaller image, and import that too.");
        }
    };
    refuse_beyond(limit::tiled_pixels, long{width} * height);
    long to_lay = 0;
    for (const Tessera& tile : tiles) {
        to_lay += std::abs(long{sheets.at(tile.sheet).tile_width} * sheets.at(tile.sheet).tile_height);
        refuse_beyond(4 * limit::tiled_pixels, to_lay);
    }
    std::vector<Pixels> unpacked;
    long in_sheets = 0;
    for (const TileSheet& sheet : sheets) {
        unpacked.push_back(pixels_of_sheet(sheet));
        in_sheets += std::ssize(unpacked.back().opacity);
        refuse_beyond(limit::tiled_pixels, in_sheets);
    }
    Floor floor{width, height, std::vector<std::uint32_t>(static_cast<std::size_t>(long{width} * height), 0xffffffU)};
    for (const Tessera& tile : tiles) {
        lay_tile(floor, tile, sheets[tile.sheet], unpacked[tile.sheet]);
    }
    return enlarged(floor);
}

} // namespace vedette::picture
