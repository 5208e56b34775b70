#pragma once

#include "pipeline/import/readers/choices.hpp"
#include "pipeline/import/readers/shapes.hpp"
#include "pipeline/import/readers/spreadsheet.hpp"

namespace vedette::intake {

struct AtlasTown {
    std::string name;
    Coordinates at;
    /// As campaign.xml spells them, or empty.
    std::string size;
    std::string walled;
    double population = 0;
    Location where;
    std::string numbers;
};

enum class Drawn { road, main_road, river, navigable_river, coast, frontier, lake, tract };

struct AtlasLine {
    Drawn kind = Drawn::road;
    std::string name;
    Polyline points;
    /// Of an area.
    Terrain terrain = Terrain::open;
    std::vector<Polyline> holes;

    Rings rings() const;
    bool is_road() const { return kind == Drawn::road || kind == Drawn::main_road; }
    bool is_river() const { return kind == Drawn::river || kind == Drawn::navigable_river; }
    bool is_area() const { return kind == Drawn::lake || kind == Drawn::tract; }
};

/// Towns and lines at their true positions, gathered from GeoJSON and spreadsheets, before they are made a map.
struct Atlas {
    bool on_globe = true;
    std::vector<AtlasTown> towns;
    std::vector<AtlasLine> lines;
    /// The rows of a spreadsheet of roads.
    std::vector<Record> listed_roads;
    /// The first file, for what is said of the whole.
    Location source;

    /// Across and down, in a unit of x and of y.
    Coordinates miles_in_a_unit() const;
    /// Round the towns, or the lines if there are no towns.
    Box bounds() const;
    Polyline town_points() const;
};

/// Throws BadInput.
void add_geojson(Atlas& atlas, std::string_view bytes, const std::string& file, Diagnostics& diagnostics);
void add_town_rows(Atlas& atlas, const std::vector<Record>& rows, Diagnostics& diagnostics);

/// Keeps what is in the box, or else near the towns. Gives each town a name of its own, with the most important first,
/// and joins and straightens the lines. Throws BadInput if there is too much, or nothing.
void tidy(Atlas& atlas, const MapChoices& choices, Diagnostics& diagnostics);

/// The `<map>` that an atlas makes, on a grid or without. Throws BadInput.
xml::Node town_map_of(const Atlas& atlas, const MapChoices& choices, Diagnostics& diagnostics);
xml::Node grid_map_of(const Atlas& atlas, const MapChoices& choices, Diagnostics& diagnostics);

/// Warns of lines that are left out as being too short, or areas too small, to show on the map that is made.
void tell_of_too_small(const std::vector<const AtlasLine*>& lines, Diagnostics& diagnostics);

/// A `<town>` without its position.
xml::Node town_element(const AtlasTown& town);

} // namespace vedette::intake
