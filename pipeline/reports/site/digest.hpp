#pragma once

#include "pipeline/reports/words/report.hpp"
#include "pipeline/reports/words/roster.hpp"

namespace vedette {

struct PieceDigest {
    std::string key;
    std::string name;
    PieceKind kind = PieceKind::corps;
    std::string side;
    std::string army;
    std::string group;
    std::string commander;
    /// Its line of the day; empty if there was no news of it.
    std::string account;
    /// Below zero where it is not known.
    int strength = -1;
    int supplies = -1;
    bool known_in_full = false;
    /// The strength is a scout's round figure.
    bool is_rough = false;
    /// For one that is known only from a battle: its units as they left it.
    std::vector<UnitReturn> units;
};

struct BattleDigest {
    std::string id;
    std::string title;
    std::string name;
    int day = 0;
    std::string result;
    std::string summary;
    /// The keys of its combatants, and the reference of its town.
    std::vector<std::string> pieces;
    std::string town;
    /// By side's key.
    std::map<std::string, int> losses;
};

/// The little that an audience's front page, histories, charts and search need to know of one day. These are kept
/// from one render to the next, so that old days need not be read again.
struct Digest {
    int day = 0;
    std::string title;
    std::string headline;
    std::vector<std::string> summary;
    std::string map_alt;
    std::vector<BattleDigest> battles;
    /// These are empty for an audience that has no histories.
    std::vector<PieceDigest> pieces;
    /// What happened at each town, by its reference.
    std::map<std::string, std::string> towns;
    /// The umpire's notes, for the search.
    std::string notes;
    /// The day has a page of what the commanders believed, which only the umpire's can.
    bool has_beliefs = false;
    /// The umpire's own numbers, by `numbers_label` and then by key. Empty for an audience that has no histories.
    std::map<std::string, std::map<std::string, int>> numbers;
};

Digest digest_of(const View& view);

/// How a digest knows the owner of some numbers, however the map grows.
std::string numbers_label(const Map& map, const Owner& owner);

/// All that an audience's site is made from.
struct Chronicle {
    /// Its view of the last day that it may see. If it may see none, one that knows only the theatre.
    std::shared_ptr<const View> latest;
    /// In order, and all the audience's own.
    std::vector<Digest> days;
    /// Whether a page that tells only of the days from `first` to `last` need be made. If it is empty, all must be.
    std::function<bool(const Report& page, int first, int last)> is_wanted;

    /// Each as it was last heard of, in the order in which they were joined.
    std::vector<const BattleDigest*> battles() const;
    /// "4 May"; with the year in a campaign that sees in a new one, or whose dates have no days.
    std::string date_of(int day) const;
};

} // namespace vedette
