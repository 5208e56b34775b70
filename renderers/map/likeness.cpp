#include "renderers/map/likeness.hpp"

#include "limits/limits.hpp"

namespace vedette::map {

VEDETTE_DRAWN_FROM(Cell, centre, outline, cover, reference, variety)
VEDETTE_DRAWN_FROM(RulerMark, at, text)
VEDETTE_DRAWN_FROM(Road, from, to, main)
VEDETTE_DRAWN_FROM(Reach, from, to)
VEDETTE_DRAWN_FROM(River, name, reaches, navigable)
VEDETTE_DRAWN_FROM(Crossing, from, to, kind)
VEDETTE_DRAWN_FROM(Town, name, cell, size, walled)
VEDETTE_DRAWN_FROM(Shore, name, line, kind, seaward, cover)
VEDETTE_DRAWN_FROM(Frontier, name, line)

void add_members(canvas::Likeness& likeness, const Land& land) {
    const auto& [cells, pitch, columns, rows, roads, rivers, crossings, towns, wilds, shores, frontiers, underlay,
                 varieties] = land;
    likeness.add(cells, pitch, columns, rows, roads, rivers, crossings, towns, wilds, shores, frontiers,
                 underlay.has_value(), varieties, limit::map_pixels_across);
}

VEDETTE_DRAWN_FROM(Counter, cell, livery, designation, echelon, arm, strength, share_of_full, short_of_supplies,
                   entrenched, last_seen, head, key, may_have_moved, standing, stands_with)
VEDETTE_DRAWN_FROM(Headquarters, cell, livery, commander, last_seen, key, may_have_moved)
VEDETTE_DRAWN_FROM(Depot, cell, livery, stock, main, cut_off)
VEDETTE_DRAWN_FROM(SupplyReach, cells, livery)
VEDETTE_DRAWN_FROM(SupplyRoute, path, livery, cut)
VEDETTE_DRAWN_FROM(Objective, cell, holder)
VEDETTE_DRAWN_FROM(Territory, cells, livery, meaning)
VEDETTE_DRAWN_FROM(March, path, livery, retreat)
VEDETTE_DRAWN_FROM(Errand, path, livery, kind)
VEDETTE_DRAWN_FROM(Battle, cell, against, table, fought)
VEDETTE_DRAWN_FROM(HeatBand, meaning, heat, cells)

void add_members(canvas::Likeness& likeness, const Terms& terms) {
    const auto& [reword, version, one, many, in_mile] = terms;
    likeness.add(version, one, many, in_mile);
}

void add_members(canvas::Likeness& likeness, const Scene& scene) {
    const auto& [title, subtitle, subtitle_colour, date, day, forces, counters, headquarters, depots, objectives,
                 marches, battles, reaches, routes, crossings, heat, errands, territories, terms] = scene;
    likeness.add(title, subtitle, subtitle_colour, date, day, forces, counters, headquarters, depots, objectives,
                 marches, battles, reaches, routes, crossings, heat, errands, territories, terms);
}

} // namespace vedette::map
