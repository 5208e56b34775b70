#pragma once

#include "renderers/map/layers/legend_entries.hpp"
#include "renderers/map/layout/ground.hpp"
#include "renderers/plan/plan.hpp"
#include "renderers/plan/room.hpp"

#include <string>
#include <vector>

/// A plan laid out, in pixels. Each block, flag, letter and label has a footprint that nothing else touches.
namespace vedette::plan {

/// In frontages.
inline constexpr double block_depth = 0.68;
inline constexpr double square_side = 0.82;
/// Of the strips before and behind a block, which have a horse's head, a waver or the casualties.
inline constexpr double block_strip = 0.2;

inline constexpr double letter_size = 32;
inline constexpr canvas::Font key_font{21};
/// Between a symbol of the key and its words.
inline constexpr double key_gap = 9;

struct PlacedBlock {
    Block block;
    Point at;
    Footprint footprint;
};

struct PlacedFlag {
    General general;
    Footprint footprint;
};

struct PlacedArrow {
    Movement movement = Movement::attack;
    map::Trail trail;
    std::string label;
};

struct PlacedLetter {
    std::string letter;
    Footprint footprint;
};

struct Label {
    std::string text;
    canvas::Font font;
    canvas::Colour colour;
    Footprint footprint;
    /// A line to what it names, where that is too far off to be plain.
    map::Line leader;
};

struct KeyEntry {
    map::LegendEntry entry;
    Rect box;
};

struct Layout {
    /// The table as a map whose miles are inches. Its rivers are those that are drawn in full.
    map::Ground ground;
    /// Rivers that cross the table and are not in play.
    std::vector<map::RiverCourse> idle_rivers;
    std::vector<map::PlacedCrossing> crossings;
    /// Of every block.
    double frontage = 0;
    std::vector<PlacedBlock> blocks;
    std::vector<PlacedFlag> flags;
    std::vector<PlacedArrow> arrows;
    std::vector<PlacedLetter> letters;
    std::vector<Label> labels;
    std::vector<KeyEntry> key;
    /// The notes, line by line.
    std::vector<Label> notes;
    int height = 0;
};

Layout lay_out(const Plan& plan);

// Its steps, in order.

void lay_out_ground(Layout& layout, const Plan& plan);
/// Each is as near its true place as the others allow, and on its own bank. In a crowd they are all drawn smaller.
void lay_out_blocks(Layout& layout, const Plan& plan);
/// A flight whose head would be hidden is left out.
void lay_out_arrows(Layout& layout, const Plan& plan, Room& room);
void lay_out_flags(Layout& layout, const Plan& plan, Room& room);
void lay_out_labels(Layout& layout, const Plan& plan, Room& room);
/// It has only what is on the plan.
void lay_out_key(Layout& layout, const Plan& plan);

/// The size of an arrow's symbol.
double unit_of(Movement movement);
/// The size of a flag's symbol.
double unit_of(const General& general);

} // namespace vedette::plan
