#pragma once

#include "pipeline/reports/account/incidents.hpp"
#include "pipeline/rules/combat/battlefield.hpp"
#include "pipeline/rules/combat/brigade/stands.hpp"
#include "pipeline/view/view.hpp"

#include <array>

namespace vedette::story {

using brigade::attackers;
using brigade::Camp;
using brigade::defenders;

/// What the attackers lost, and what the defenders did.
using Losses = std::array<int, 2>;

/// How far a formation was in the fight. That is `unknown` while the battle waits, and for one that came from the
/// tabletop unhurt. An `idle` one was on the field, but no die was thrown by it or at it.
enum class Share { unknown, too_late, idle, fought };

/// One combatant's day.
struct Part {
    const Combatant* who = nullptr;
    Camp camp = attackers;
    int brought = 0;
    int lost = 0;
    Share share = Share::unknown;
};

/// Two formations that came to blows, and what they did to each other.
struct Engagement {
    /// The attackers' and the defenders'.
    std::array<const Combatant*, 2> between{};
    /// Of its first incident and its last; 0 without a log.
    int first_move = 0;
    int last_move = 0;
    Losses lost{};
};

/// The part of the table that is nearest to one objective.
struct Sector {
    /// "Colbitz", "the northern wood"
    std::string name;
    /// In the order in which they began.
    std::vector<Engagement> engagements;
    Losses lost{};
    /// How the objective stood at the end, and the move since whose end it had been so; 0 if it never changed.
    Tenure tenure = Tenure::nobody;
    int since = 0;
};

/// Infantry and cavalry of one corps that went forward in one sector and struck the enemy there.
struct Attack {
    const Combatant* by = nullptr;
    Camp camp = attackers;
    std::size_t objective = 0;
    /// The stands that struck.
    std::vector<int> brigades;
    /// The middle of them three moves before their first blow; and the middle of those whom they struck, as they stood.
    Spot from;
    Spot to;
    int first_move = 0;
    int last_move = 0;
    /// The sum of its incidents'.
    int weight = 0;
};

/// Who fought whom, where, when and at what cost. Whatever is said or drawn of a battle comes from this. It is the same
/// for every audience, and points into the view.
struct Account {
    /// Where it was fought.
    Place place;

    /// In the order of the battle's combatants.
    std::vector<Part> parts;
    std::array<int, 2> brought{};
    Losses lost{};
    /// Over the whole field, the costliest first. Without a log there is one if it is sure who fought, and else none.
    std::vector<Engagement> engagements;

    // The rest is empty unless the computer played the brigade game.

    const GameLog* log = nullptr;
    std::vector<Incident> incidents;
    /// By objective.
    std::vector<Sector> sectors;
    /// The weightiest first.
    std::vector<Attack> attacks;
    /// The move before the last in which most happened; nothing if no blood was shed before the last.
    std::optional<int> crisis;
    std::vector<Replay> tables;

    const Part& part(const PieceKey& key) const;
    /// Every stand when so many moves had been played: where it was, in what state, and whether on the table.
    const Replay& after(int moves) const { return tables.at(static_cast<std::size_t>(moves)); }
    const Replay& at_the_end() const { return tables.back(); }
};

/// Null unless the view has the moves of that battle.
const GameLog* log_of(const View& view, const Battle& battle);

/// The account's place, for one who needs no more of it.
Battlefield field_of(const View& view, const Battle& battle);

Account account_of(const View& view, const Battle& battle);
/// With a log that is not the view's, such as that of a table that is laid and not yet played; or with none.
Account account_of(const View& view, const Battle& battle, const GameLog* log);

} // namespace vedette::story
