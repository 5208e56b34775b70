#pragma once

#include "pipeline/import/readers/atlas.hpp"

// What a GeoJSON feature is, by its properties: those of Natural Earth, OpenStreetMap, Azgaar's generator or a
// hand-drawn file. What they do not say, the name of its file may.

namespace vedette::intake {

/// The first of these properties that is not blank.
std::string first_of(const Record& properties, std::initializer_list<const char*> keys);

struct PointKind {
    enum class Verdict { town, perhaps_town, other };

    Verdict verdict = Verdict::town;
    /// Of a town: as campaign.xml spells it, or empty.
    std::string size;
    /// Of the rest: what the file calls it.
    std::string called;
};
PointKind kind_of_point(const Record& properties, const std::string& file_stem);

struct LineKind {
    std::optional<Drawn> drawn;
    Terrain terrain = Terrain::open;
    /// Of what a map cannot show: what the file calls it, if anything.
    std::string called;
};
LineKind kind_of_line(const Record& properties, const std::string& file_stem);
LineKind kind_of_polygon(const Record& properties, const std::string& file_stem);

} // namespace vedette::intake
