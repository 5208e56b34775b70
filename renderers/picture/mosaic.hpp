#pragma once

#include "renderers/picture/picture.hpp"

#include <optional>

namespace vedette::picture {

/// A picture of tiles in rows, numbered from 0.
struct TileSheet {
    /// Empty if there is none, and its tiles are then not drawn.
    std::string_view bytes;
    int tile_width = 0;
    int tile_height = 0;
    int margin = 0;
    int spacing = 0;
    /// A colour that is not drawn, as 0xRRGGBB.
    std::optional<std::uint32_t> transparent;
};

/// A tile, and where its top left corner is laid.
struct Tessera {
    std::size_t sheet = 0;
    int number = 0;
    int x = 0;
    int y = 0;
    bool mirrored = false;
    bool upside_down = false;
    /// Flipped about its diagonal, before those.
    bool transposed = false;
};

/// Lays tiles on white, in order, and enlarges a small result by a whole number. Throws BadPicture.
WebPicture mosaic(int width, int height, const std::vector<TileSheet>& sheets, const std::vector<Tessera>& tiles);

} // namespace vedette::picture
