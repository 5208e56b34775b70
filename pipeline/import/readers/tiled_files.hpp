#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/support/files.hpp"

namespace vedette::intake {

/// The tile set or template, by `kind`, that a Tiled file names at `where`. One that is saved as JSON comes as its XML
/// would. Nothing, and a warning, if it cannot be had.
std::optional<xml::Node> read_tiled_part(const Path& path, std::string_view kind, const Location& where,
                                         Diagnostics& diagnostics);

/// The picture of the `<image>` in a tile set's file, or nothing and a warning.
///
/// It will be published, and a stranger's map must not bring the umpire's photographs onto his blog. So it must be in
/// the folder of the map or of the tile set, or else be of the size that Tiled noted, and then he is told.
std::string read_tile_sheet(const xml::Node& image, const Path& set_file, const Path& map_file,
                            Diagnostics& diagnostics);

} // namespace vedette::intake
