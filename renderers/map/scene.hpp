#pragma once

#include "renderers/canvas/colour.hpp"
#include "renderers/map/land.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace vedette::map {

using canvas::Colour;

/// Whose a thing is. The side decides its shape, so that colour is never the only clue.
struct Livery {
    std::size_t side = 0;
    Colour colour;

    bool operator==(const Livery&) const = default;
};

/// How a side stands to the reader's. His own and his enemies need no mark.
enum class Standing { unmarked, ally, neutral };

/// A side or an army, as the legend names it.
struct Force {
    std::string name;
    Livery livery;
    std::string remark; ///< Follows its name beside its counter: "allies", "at peace with Swedish".
};

enum class Arm { unknown, infantry, cavalry, artillery, machine_guns, transport };

struct Counter {
    CellIndex cell = 0;
    Livery livery;
    std::string designation; ///< "4", "IV", "1 Cav"
    std::string echelon;     ///< "xxx" for a corps
    Arm arm = Arm::unknown;
    std::string strength;                ///< "16,900", "about 15,000"
    std::optional<double> share_of_full; ///< The length of the strength bar, from 0 to 1.
    bool short_of_supplies = false;
    bool entrenched = false;
    std::string last_seen;           ///< "seen 3 May" makes it a ghost, and stands in place of its strength.
    std::optional<std::size_t> head; ///< For a column's tail, the index of the counter that it follows.
    std::string key;                 ///< Never drawn: a Drawing gives it back with the box.
    bool may_have_moved = false;     ///< It was here today, and nothing later is known.
    Standing standing = Standing::unmarked;
    std::optional<std::size_t> stands_with; ///< The side whose stack it joins, where friends may share a cell.
};

struct Headquarters {
    CellIndex cell = 0;
    Livery livery;
    std::string commander;
    std::string last_seen; ///< "3 May" makes it a ghost.
    std::string key;       ///< As a counter's.
    bool may_have_moved = false;
};

struct Depot {
    CellIndex cell = 0;
    Livery livery;
    std::string stock; ///< Empty if it is not known.
    bool main = false;
    bool cut_off = false;
};

/// The cells that a side's depots can feed.
struct SupplyReach {
    std::vector<CellIndex> cells;
    Livery livery;
};

struct SupplyRoute {
    std::vector<CellIndex> path;
    Livery livery;
    bool cut = false;
};

struct Objective {
    CellIndex cell = 0;
    std::optional<Livery> holder;
};

/// What a side holds, besides objectives.
struct Territory {
    std::vector<CellIndex> cells;
    Livery livery;
    std::string meaning; ///< For the legend.
};

struct March {
    std::vector<CellIndex> path; ///< From where it began to where it ended.
    Livery livery;
    bool retreat = false;
};

enum class ErrandKind { scout, screen, detached };

/// What a formation has yet to do, drawn more lightly than a march that it has made.
struct Errand {
    std::vector<CellIndex> path; ///< From where it stands.
    Livery livery;
    ErrandKind kind = ErrandKind::scout;
};

struct Battle {
    CellIndex cell = 0;
    std::optional<CellIndex> against; ///< The marker stands between this cell and the other.
    std::vector<CellIndex> table;
    bool fought = false;
};

/// Cells that are shaded alike, on a map of how often something happens.
struct HeatBand {
    std::string meaning; ///< For the legend.
    double heat = 0;     ///< From 0, the palest, to 1.
    std::vector<CellIndex> cells;
};

/// What a legend and a scale bar say, where the usual words will not do.
struct Terms {
    /// Gives "Magazine" for "Depot". It may be empty.
    std::function<std::string(const std::string&)> reword = {};
    /// Stands for all that `reword` does.
    std::string version = {};
    std::string one = "mile";
    std::string many = "miles";
    double in_mile = 1;

    std::string operator()(const std::string& usual) const { return reword ? reword(usual) : usual; }
};

/// What one audience is shown on a Land on one day. Leave out whatever is hidden: even its layout would betray it.
struct Scene {
    std::string title;
    std::string subtitle;
    std::optional<Colour> subtitle_colour;
    std::string date;
    std::string day;
    std::vector<Force> forces;
    std::vector<Counter> counters;
    std::vector<Headquarters> headquarters;
    std::vector<Depot> depots;
    std::vector<Objective> objectives;
    std::vector<March> marches;
    std::vector<Battle> battles;
    std::vector<SupplyReach> supply_reaches;
    std::vector<SupplyRoute> supply_routes;
    std::vector<Crossing> changed_crossings; ///< These replace the land's own between the same cells.
    std::vector<HeatBand> heat;
    std::vector<Errand> errands;
    std::vector<Territory> territories;
    Terms terms = {};
};

} // namespace vedette::map
