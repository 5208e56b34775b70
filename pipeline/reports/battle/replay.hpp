#pragma once

#include "pipeline/reports/battle/cast.hpp"

namespace vedette::story {

/// How a stand is, at one moment of the game.
struct Standing {
    Spot at;
    /// On its marker, with those that it brought.
    int casualties = 0;
    Morale morale = Morale::formed;
    bool in_square = false;
};

/// The table at one moment, got by following the log. No rule is applied and no die thrown.
class Replay {
public:
    /// As it stood when so many moves had been played.
    Replay(const Cast& cast, int moves);

    void follow(const Act& act);
    const Standing& operator[](int number) const { return stands_.at(static_cast<std::size_t>(number - 1)); }

private:
    std::vector<Standing> stands_;
};

/// Each objective when so many moves had been played.
const std::vector<Tenure>& tenures_after(const GameLog& log, int moves);

/// Where a corps that starts off the table comes on.
Spot entry_of(const Cast& cast, int general);

} // namespace vedette::story
