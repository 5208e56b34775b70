#pragma once

#include "pipeline/support/long_work.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

/// Those who would fight, each whole, and with any headquarters that is with one of them.
struct Matching {
    std::vector<Combatant> attackers;
    std::vector<Combatant> defenders;
    bool river = false;
    /// The first with troops that was named in each list.
    PieceKey attacker = {};
    PieceKey defender = {};
};

/// From two lists of names with commas. Throws Failure with every name that will not do.
Matching matching_named(const View& view, std::string_view attackers, std::string_view defenders, bool river);

/// One side's prospects. Chances are fractions of 1.
struct Prospects {
    double wins = 0;
    /// The chance of each loss, in strength.
    std::map<int, double> losses;
    /// Under dice pools: how many it throws, and the chance that it loses a commander, if it has one there.
    std::optional<int> dice;
    std::optional<double> loses_commander;

    double mean_loss() const;
};

/// What a battle is likely to come to, under whichever combat part is in force.
struct Odds {
    Prospects attacker;
    Prospects defender;
    double draw = 0;
    /// The games that were played to find out; 0 if the odds are exact.
    int games = 0;
    /// Under a results table: its name, and in sentences what has been taken for granted.
    std::string table = {};
    std::string premises = {};

    /// Half the width of the widest of the three results' 95% intervals; 0 if the odds are exact.
    double margin_of_error() const;
};

struct Sampling {
    int games = 10'000;
    /// 0 is one for each core. The odds are the same on any number.
    unsigned threads = 0;
    Job job = {};
};

/// The dice are never the campaign's own, so the odds tell nothing of how a coming battle will fall. They are
/// from what the view knows and no more, so this throws Failure for a results table that is a secret from it.
Odds odds_of(const Matching& matching, const View& view, const Sampling& sampling = {});

} // namespace vedette
