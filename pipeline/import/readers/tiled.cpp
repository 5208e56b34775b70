#include "pipeline/import/readers/tiled.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/coordinates.hpp"
#include "pipeline/formats/xml/bounded.hpp"
#include "pipeline/import/readers/grid_draft.hpp"
#include "pipeline/import/readers/tile_data.hpp"
#include "pipeline/import/readers/tile_sets.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/picture/mosaic.hpp"

#include <fmt/core.h>

namespace vedette::intake {
namespace {

constexpr std::uint32_t tile_number_bits = 0x0fff'ffffU;

/// Where Tiled draws each cell, in pixels.
struct TileLattice {
    GridSize size;
    std::optional<HexLayout> hexes;
    int width = 0;
    int height = 0;
    int hex_side = 0;

    /// The top left of the rectangle round a cell.
    Point corner(Cell cell) const {
        if (!hexes) {
            return {cell.column * width, cell.row * height};
        }
        const bool shifted = ((hexes->pointy ? cell.row : cell.column) % 2 == 0) == hexes->odd_shifted;
        return hexes->pointy
                   ? Point{cell.column * width + (shifted ? width / 2 : 0), cell.row * ((height + hex_side) / 2)}
                   : Point{cell.column * ((width + hex_side) / 2), cell.row * height + (shifted ? height / 2 : 0)};
    }
    Point middle(Cell cell) const { return {corner(cell).x + width / 2, corner(cell).y + height / 2}; }
    Cell last() const { return {size.columns - 1, size.rows - 1}; }
    Point extent() const {
        return {corner(last()).x + width + (hexes ? width / 2 : 0),
                corner(last()).y + height + (hexes ? height / 2 : 0)};
    }
};

TileLattice lattice_of(const xml::Node& map, const std::string& file) {
    const std::string orientation = attribute_of(map, "orientation");
    if (map.name != "map" || (orientation != "orthogonal" && orientation != "hexagonal")) {
        throw BadInput({file, map.line}, "only Tiled's orthogonal and hexagonal maps can be imported. Give a .tmx file "
                                         "whose Orientation is one of those.");
    }
    if (attribute_of(map, "infinite") == "1") {
        throw BadInput({file, map.line}, "this map has no fixed size. In Tiled's Map Properties, untick Infinite.");
    }
    constexpr int largest_tile = 4096;
    TileLattice lattice{{number_of(map, "width"), number_of(map, "height")},
                        std::nullopt,
                        number_of(map, "tilewidth", largest_tile),
                        number_of(map, "tileheight", largest_tile),
                        std::max(0, number_of(map, "hexsidelength", largest_tile))};
    if (std::min(lattice.width, lattice.height) < 2 || std::min(lattice.size.columns, lattice.size.rows) < 2) {
        throw BadInput({file, map.line},
                       "the size of the map or of its tiles makes no sense. Save it again from Tiled.");
    }
    if (orientation == "hexagonal") { // Tiled counts from 0, so its even rows are our odd ones.
        lattice.hexes = {attribute_of(map, "staggeraxis") != "x", attribute_of(map, "staggerindex") == "even"};
    }
    return lattice;
}

class TiledReader {
public:
    TiledReader(const xml::Node& map, const Path& file, const MapChoices& choices, Diagnostics& diagnostics)
        : file_(file.string()), choices_(choices), diagnostics_(diagnostics), lattice_(lattice_of(map, file_)),
          draft_(lattice_.size, lattice_.hexes, choices.miles, {file_, map.line}),
          sets_(tile_sets_of(map, file, diagnostics)) {
        read_layers(map);
    }

    TiledMap finish() {
        for (const auto& [place, road_class] : road_tiles_) {
            for (const Place next : linked_to(place, road_tiles_)) {
                draft_.roads.emplace(Border::between(place, next), std::min(road_class, road_tiles_.at(next)));
            }
        }
        for (const Place place : river_tiles_) {
            for (const Place next : linked_to(place, river_tiles_)) {
                draft_.streams.insert(Border::between(place, next));
            }
        }
        tell_of_unknown_tiles();
        TiledMap tiled{draft_.element(diagnostics_)};
        paint(tiled);
        return tiled;
    }

private:
    void read_layers(const xml::Node& parent) {
        for (const xml::Node& layer : parent.children) {
            const std::string name = attribute_of(layer, "name");
            if (attribute_of(layer, "visible") == "0" || layer.name == "imagelayer") {
                diagnostics_.warn({file_, layer.line},
                                  fmt::format("the {} layer \"{}\" is left out.",
                                              layer.name == "imagelayer" ? "image" : "hidden", name));
            } else if (layer.name == "group") {
                read_layers(layer);
            } else if (const xml::Node* data = layer.child("data"); data != nullptr && layer.name == "layer") {
                read_tiles(*data, name);
            } else if (layer.name == "objectgroup") {
                for (const xml::Node& object : layer.children) {
                    read_object(object, name);
                }
            }
        }
    }

    void read_tiles(const xml::Node& data, const std::string& layer) {
        const auto count = static_cast<std::size_t>(draft_.geometry().size());
        if (tiles_read_ += count; tiles_read_ > limit::tiles) {
            throw BadInput({file_, data.line}, fmt::format("the layers have more than {} tiles. Merge or hide some.",
                                                           with_commas(limit::tiles)));
        }
        std::map<int, std::vector<Place>> places_of;
        int index = 0;
        for (const std::uint32_t tile : tile_numbers(data, count, file_)) {
            const Cell cell{index % lattice_.size.columns, index / lattice_.size.columns};
            ++index;
            const int number = static_cast<int>(tile & tile_number_bits);
            if (const TileSet* set = set_of(number)) {
                places_of[number].push_back(draft_.place(cell));
                const Point at = lattice_.corner(cell);
                tesserae_.push_back({static_cast<std::size_t>(set - sets_.data()), number - set->first,
                                     at.x + set->offset_x, at.y + lattice_.height - set->tile_height + set->offset_y,
                                     (tile >> 31U) != 0, (tile >> 30U & 1U) != 0,
                                     !lattice_.hexes && (tile >> 29U & 1U) != 0});
            }
        }
        for (const auto& [number, places] : places_of) {
            const std::string* chosen = find_in(choices_.tiles, number);
            const std::string* said = find_in(set_of(number)->words, number - set_of(number)->first);
            const bool known = (chosen != nullptr && lay(*chosen, places)) || (said != nullptr && lay(*said, places)) ||
                               lay(layer, places);
            if (!known) {
                insert_sorted(unknown_[number], places.front());
            }
        }
    }

    const TileSet* set_of(int number) const {
        const auto after = std::ranges::upper_bound(sets_, number, {}, &TileSet::first);
        return number == 0 || after == sets_.begin() ? nullptr : &*(after - 1);
    }

    /// Whether the words meant anything.
    bool lay(const std::string& words, const std::vector<Place>& places) {
        const bool road = mentions(words, road_words) || mentions(words, "bridge");
        const bool river = mentions(words, river_words) || mentions(words, "bridge");
        const RoadClass road_class = mentions(words, main_road_words) ? RoadClass::main : RoadClass::minor;
        const auto terrain = terrain_meant(words);
        for (const Place place : places) {
            if (road) {
                road_tiles_[place] = road_class;
            }
            if (river) {
                river_tiles_.insert(place);
            }
            if (terrain) {
                draft_.terrain[place] = *terrain;
            }
        }
        return road || river || terrain;
    }

    /// Tiles are joined corner to corner only where they are not joined round the side.
    std::vector<Place> linked_to(Place place, const auto& tiles) const {
        std::vector<Place> next = draft_.geometry().neighbours(place);
        std::erase_if(next, [&](Place other) {
            const auto corners = draft_.geometry().corners(place, other);
            return !tiles.contains(other) ||
                   (corners && (tiles.contains((*corners)[0]) || tiles.contains((*corners)[1])));
        });
        return next;
    }

    Point on_grid(long x, long y) const {
        const Point first = lattice_.middle({});
        const Point last = lattice_.middle(lattice_.last());
        const Point from = draft_.geometry().centre({});
        const Point to = draft_.geometry().centre(draft_.place(lattice_.last()));
        const auto kept = [](long along) { return static_cast<int>(std::clamp(along, -10'000L, 1'100'000L)); };
        return {kept(from.x + (x - first.x) * (to.x - from.x) / std::max(last.x - first.x, 1)),
                kept(from.y + (y - first.y) * (to.y - from.y) / std::max(last.y - first.y, 1))};
    }

    void read_object(const xml::Node& object, const std::string& layer) {
        const std::string name = attribute_of(object, "name");
        const std::string words = words_of(object) + layer;
        const long x = number_of(object, "x", 9'999'999);
        const long y = number_of(object, "y", 9'999'999);
        const xml::Node* polyline = object.child("polyline");
        if (polyline != nullptr && (mentions(words, road_words) || mentions(words, river_words))) {
            std::vector<Point> line;
            const std::vector<std::string> numbers = split(attribute_of(*polyline, "points"), ", ");
            for (std::size_t next = 1; next < numbers.size(); next += 2) {
                line.push_back(on_grid(x + parse_decimal(numbers[next - 1]).value_or(0) / millionths,
                                       y + parse_decimal(numbers[next]).value_or(0) / millionths));
            }
            if (mentions(words, river_words)) {
                draft_.trace_river(line, name);
            } else {
                draft_.trace_road(line, mentions(words, main_road_words) ? RoadClass::main : RoadClass::minor);
            }
        } else if (!name.empty() && polyline == nullptr && object.child("polygon") == nullptr) {
            xml::Node town = element_from("town", {file_, object.line});
            put(town, "name", name);
            for (const char* size : {"village", "city"}) {
                put(town, "size", mentions(words, size) ? size : "");
            }
            put(town, "walled", mentions(words, "walled|fortress") ? "yes" : "");
            // An object that is a tile stands on its y, and any other hangs from it.
            const int half_height = number_of(object, "height") / (object.find("gid") != nullptr ? -2 : 2);
            draft_.add_town(draft_.place_under(on_grid(x + number_of(object, "width") / 2, y + half_height)),
                            std::move(town), diagnostics_);
        } else if (object.name == "object") {
            diagnostics_.warn({file_, object.line},
                              "this object is left out, being no town with a name, road or river.");
        }
    }

    void tell_of_unknown_tiles() const {
        std::vector<std::string> tiles;
        tiles.reserve(unknown_.size());
        for (const auto& [number, places] : unknown_) {
            tiles.push_back(fmt::format("{} (as at {})", number, draft_.geometry().name(places.front())));
        }
        if (!tiles.empty()) {
            diagnostics_.warn({file_},
                              fmt::format("nothing says what these tiles are, so they count as open ground: {}. "
                                          "Give each a class in Tiled.",
                                          some_of(tiles)),
                              {Cure::name_tile, std::to_string(unknown_.begin()->first)});
        }
    }

    void paint(TiledMap& tiled) const {
        std::vector<picture::TileSheet> sheets;
        sheets.reserve(sets_.size());
        for (const TileSet& set : sets_) {
            sheets.push_back({set.sheet, set.tile_width, set.tile_height, set.margin, set.spacing});
        }
        if (std::ranges::all_of(sets_, [](const TileSet& set) { return set.sheet.empty(); })) {
            return;
        }
        try {
            const picture::WebPicture mosaic =
                picture::mosaic(lattice_.extent().x, lattice_.extent().y, sheets, tesserae_);
            tiled.png = mosaic.bytes;
            tiled.picture = element_from("picture", {file_});
            tiled.picture.set("file", "").set("fit", "stretch").set("draw-towns", "yes");
            for (const Cell cell : {Cell{}, lattice_.last()}) {
                const Point middle = lattice_.middle(cell);
                tiled.picture.add("pin")
                    .set("place", draft_.geometry().name(draft_.place(cell)))
                    .set("x", std::to_string(long{middle.x} * mosaic.width / lattice_.extent().x))
                    .set("y", std::to_string(long{middle.y} * mosaic.height / lattice_.extent().y));
            }
        } catch (const picture::BadPicture& trouble) {
            diagnostics_.warn(
                {file_}, fmt::format("the map is drawn without its tiles, since their picture {}", trouble.what()));
        }
    }

    std::string file_;
    const MapChoices& choices_;
    Diagnostics& diagnostics_;
    TileLattice lattice_;
    GridDraft draft_;
    std::vector<TileSet> sets_;
    std::size_t tiles_read_ = 0;
    std::map<Place, RoadClass> road_tiles_;
    std::set<Place> river_tiles_;
    std::map<int, std::vector<Place>> unknown_;
    std::vector<picture::Tessera> tesserae_;
};

} // namespace

TiledMap read_tiled(std::string_view bytes, const Path& file, const MapChoices& choices, Diagnostics& diagnostics) {
    Diagnostics found;
    xml::BoundedReader reader;
    const auto map = reader.parse(bytes, file.string(), found);
    if (reader.is_spent()) {
        found.error({file.string()},
                    "in Tiled's Map Properties, set Tile Layer Format to Base64 (zlib), and save it again.");
    }
    found.stop_on_errors();
    return TiledReader(*map, file, choices, diagnostics).finish();
}

} // namespace vedette::intake
