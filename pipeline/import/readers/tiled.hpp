#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/support/files.hpp"

namespace vedette::intake {

struct TiledMap {
    xml::Node map;
    /// Its tiles as a PNG file, if their pictures were to be had; and the `<picture>` that fits it, but for its file.
    std::string png;
    xml::Node picture;
};

/// Reads a .tmx file, and the tile sets and pictures that it names. Throws BadInput.
TiledMap read_tiled(std::string_view bytes, const Path& file, const MapChoices& choices, Diagnostics& diagnostics);

} // namespace vedette::intake
