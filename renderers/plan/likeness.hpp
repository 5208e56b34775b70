#pragma once

#include "renderers/map/likeness.hpp"
#include "renderers/plan/plan.hpp"

namespace vedette::plan {

VEDETTE_DRAWN_FROM(Board, centre, outline, label)
VEDETTE_DRAWN_FROM(Scenery, ground, at, radius, name, size, kind, aspect, variety)
VEDETTE_DRAWN_FROM(Road, from, to, main)
VEDETTE_DRAWN_FROM(Reach, from, to, river, in_play)
VEDETTE_DRAWN_FROM(Crossing, at, ford)
VEDETTE_DRAWN_FROM(Objective, at, radius, letter, meaning, holder)
VEDETTE_DRAWN_FROM(Block, livery, arm, at, ahead, label, meaning, casualties, state, stand)
VEDETTE_DRAWN_FROM(General, livery, at, name, chief)
VEDETTE_DRAWN_FROM(Arrow, movement, livery, from, to, label, meaning)
VEDETTE_DRAWN_FROM(Note, heading, text)
VEDETTE_DRAWN_FROM(Plan, title, subtitle, date, moment, table, window, boards, scenery, roads, rivers, crossings,
                   objectives, forces, blocks, generals, arrows, notes, terms)

} // namespace vedette::plan
