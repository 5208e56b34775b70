#pragma once

#include "renderers/map/scene.hpp"
#include "terrain/terrain.hpp"

#include <optional>
#include <string>
#include <vector>

/// Plans of a wargames table. Every point and length is in inches, east and south from its north-west corner.
namespace vedette::plan {

using canvas::Point;
using canvas::Rect;
using map::Livery;

/// How much of the country beyond the table's edge a plan may show.
inline constexpr double surround = 4.5;

struct Board {
    Point centre;
    /// Empty where the map has no grid.
    std::vector<Point> outline;
    std::string label;
};

struct Scenery {
    Terrain ground = Terrain::hills;
    Point at;
    double radius = 0;
    std::string name;
    TownSize size = TownSize::village;
    /// For the key, if it is the umpire's own ground: "Cork woods".
    std::string kind = {};
    /// A piece of an expanse is so many times as wide as it is deep.
    double aspect = 1;
    /// Open ground is scenery only if it is the umpire's own. This picks its tint, as a map cell's does.
    std::size_t variety = 1;
};

/// Its pieces run together, and are drawn as one.
constexpr bool is_expanse(Terrain ground) {
    return ground == Terrain::mountains || ground == Terrain::desert || is_water(ground);
}

struct Road {
    Point from;
    Point to;
    bool main = false;
};

/// A straight piece of a river.
struct Reach {
    Point from;
    Point to;
    std::string river;
    /// Whether it stops troops. The others are on the campaign's map, and no rule of the game looks at them.
    bool in_play = true;
};

struct Crossing {
    Point at;
    bool ford = false;
};

struct Objective {
    Point at;
    /// Within which it is held.
    double radius = 0;
    std::string letter;
    /// For the key: "Halbeck, held by the French".
    std::string meaning;
    std::optional<Livery> holder;
};

enum class Arm { infantry, cavalry, artillery };
enum class State { steady, in_square, shaken, routed };

/// A brigade.
struct Block {
    Livery livery;
    Arm arm = Arm::infantry;
    Point at;
    /// The direction that it faces.
    Point ahead{0, -1};
    std::string label;
    /// What the label stands for, unless it is plain.
    std::string meaning;
    /// In this battle, in tenths of the brigade.
    int casualties = 0;
    State state = State::steady;
    /// Never drawn: its number in the game's log.
    int stand = 0;
};

struct General {
    Livery livery;
    Point at;
    std::string name;
    bool chief = false;
};

enum class Movement { attack, arrival, flight };

struct Arrow {
    Movement movement = Movement::attack;
    Livery livery;
    Point from;
    Point to;
    std::string label;
    /// For the key, if it is to have an entry of its own.
    std::string meaning;
};

/// A sentence under the key, about troops who are not on the plan.
struct Note {
    std::string heading;
    std::string text;
};

struct Plan {
    std::string title;
    std::string subtitle;
    std::string date;
    std::string moment;
    Rect table;
    /// The part to draw. Every block and general must be in it.
    Rect window;
    std::vector<Board> boards;
    std::vector<Scenery> scenery;
    std::vector<Road> roads;
    std::vector<Reach> rivers;
    std::vector<Crossing> crossings;
    std::vector<Objective> objectives;
    std::vector<map::Force> forces;
    std::vector<Block> blocks;
    std::vector<General> generals;
    std::vector<Arrow> arrows;
    std::vector<Note> notes;
    map::Terms terms = {};
};

/// The bytes of a PNG file, with rulers in inches and a key to what is on it.
std::string png_of(const Plan& plan);

} // namespace vedette::plan
