#include "pipeline/reports/map/proof_sheet.hpp"

#include "pipeline/reports/map/land_of.hpp"

namespace vedette {

std::string proof_sheet(const Theatre& theatre, const Backdrops& backdrops) {
    map::Land land = land_of(*theatre.map);
    if (const auto& backdrop = theatre.map->backdrop) {
        land.underlay = underlay_of(*theatre.map, backdrops.scan(backdrop->file));
        land.underlay->shows = map::Overprint::proof;
    }
    return map::BaseMap(land).paint({.title = theatre.name, .subtitle = "Proof sheet"}).png();
}

} // namespace vedette
