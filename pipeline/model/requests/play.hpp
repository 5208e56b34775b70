#pragma once

#include "pipeline/support/date.hpp"
#include "pipeline/support/enums.hpp"

#include <array>
#include <string>
#include <vector>

namespace vedette {

/// What to do about a problem that the umpire has not settled: `skip` treats those words as not sent.
enum class Unreadable { stop, skip };

/// The umpire's say on who fights the battles that have no result. Battles are named by id or by town.
struct FightChoices {
    bool all_by_computer = false;
    std::vector<std::string> by_computer;
    std::vector<std::string> on_table;
};

struct DayChoices {
    Unreadable unreadable = Unreadable::stop;
    FightChoices fights;
    bool leave_open = false;
    /// Stop when a turn is over.
    bool one_turn = false;
};

enum class Armies {
    /// As the old campaign.xml lists them.
    fresh,
    /// Where the old campaign left them, with their casualties and supplies.
    carried,
};
constexpr auto names_of(Armies /*value*/) {
    return std::array{"fresh", "carried"};
}

struct NextPhase {
    Date start;
    /// What could not be carried over as it was, and what became of it.
    std::vector<std::string> notes;
};

} // namespace vedette
