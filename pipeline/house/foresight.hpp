#pragma once

#include "pipeline/house/rules.hpp"
#include "pipeline/model/house_state.hpp"

#include <set>

namespace vedette::house {

struct Board;

/// Which settings' conditions can be judged the night before the board's day.
class Foresight {
public:
    /// Players reckon without secret rules and tables, since otherwise they would learn that there are some.
    Foresight(const Board& board, bool is_for_players);

    /// Not if it throws dice, asks for a line home, asks about something that a rule may change at dawn, or may be
    /// beaten by a later one that does the last of these.
    bool can_judge(const Conditional& conditional) const;

private:
    void follow(const Effects& effects);
    bool may_change_at_dawn(const Conditional& conditional) const;
    bool may_beat(const Conditional& later, const Conditional& earlier) const;

    const Rules& rules_;
    int day_;
    bool is_for_players_;
    std::set<const Table*> tables_;
    std::set<std::size_t> numbers_;
    std::set<Fact> facts_;
};

/// The `<set>` or `<pace>` that it came from. Null if that has since been changed.
const Conditional* source_of(const HeldSetting& held, const Rules& rules);

} // namespace vedette::house
