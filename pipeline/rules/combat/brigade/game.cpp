#include "pipeline/rules/combat/brigade/game.hpp"

#include "pipeline/rules/combat/brigade/brigade_game.hpp"
#include "pipeline/rules/combat/brigade/sequence.hpp"

#include <algorithm>

namespace vedette {
namespace brigade {
namespace {

std::vector<Tenure> tenures(const Game& game) {
    std::vector<Tenure> all;
    all.reserve(game.table.objectives.size());
    for (const Feature& objective : game.table.objectives) {
        all.push_back(game.tenure(objective));
    }
    return all;
}

bool has_collapsed(Game& game, Camp camp) {
    return std::ranges::all_of(game.army(camp),
                               [](const Brigade& each) { return each.condition >= Condition::routed; });
}

/// An army's men, but for those who have yet to come on.
struct RollCall {
    long standing = 0;
    long routed = 0;
    /// Those standing who have no river between them and some objective.
    long at_hand = 0;

    long all() const { return standing + routed; }
};

RollCall roll_call(Game& game, Camp camp) {
    RollCall roll;
    for (const Brigade& each : game.army(camp)) {
        if (each.stands()) {
            roll.standing += each.men();
            const auto on_its_bank = [&](const Feature& objective) {
                return water_between(game.table, each.at, objective.at) == Water::none;
            };
            roll.at_hand += std::ranges::any_of(game.table.objectives, on_its_bank) ? each.men() : 0;
        } else if (each.condition >= Condition::routed) {
            roll.routed += each.men();
        }
    }
    return roll;
}

/// It has collapsed, and none of it can rally.
bool is_finished(Game& game, Camp camp) {
    const auto may_rally = [&](const Brigade& each) { return each.present && each.casualties < game.rules.routs_at; };
    return has_collapsed(game, camp) && std::ranges::none_of(game.army(camp), may_rally);
}

bool is_beaten_by_rout(const Rules& rules, RollCall ours, RollCall theirs) {
    return ours.routed > 0 && 100 * ours.routed >= rules.telling_rout * ours.all() &&
           ours.routed * theirs.all() >= 2 * theirs.routed * ours.all();
}

bool holds_a_stronghold(const Game& game, Camp camp) {
    return game.rules.strongholds && std::ranges::any_of(game.table.objectives, [&](const Feature& each) {
               return (each.ground == Terrain::walled_town || each.ground == Terrain::earthworks) &&
                      game.tenure(each) == tenure_of(camp);
           });
}

/// The enemy is too weak to stay in the open beside it, however well he has fought.
bool overwhelms(const Game& game, Camp camp, const std::array<RollCall, 2>& rolls) {
    const RollCall& ours = rolls[camp];
    const RollCall& theirs = rolls[other(camp)];
    return 100 * ours.all() > game.rules.overwhelms_above * theirs.all() && ours.at_hand > theirs.standing &&
           !holds_a_stronghold(game, other(camp));
}

/// By objectives, then by numbers, and then by routs.
Ending who_is_ahead(const Game& game, const std::array<RollCall, 2>& rolls) {
    const std::vector<Tenure> held = tenures(game);
    const auto lead = std::ranges::count(held, Tenure::attacker) - std::ranges::count(held, Tenure::defender);
    if (lead != 0) {
        return {lead > 0 ? attackers : defenders, Decider::objectives};
    }
    for (const Camp camp : {attackers, defenders}) {
        if (game.rules.outnumbers(rolls[camp].standing, rolls[other(camp)].standing)) {
            return {camp, Decider::numbers};
        }
    }
    for (const Camp camp : {attackers, defenders}) {
        if (is_beaten_by_rout(game.rules, rolls[camp], rolls[other(camp)])) {
            return {other(camp), Decider::routs};
        }
    }
    return {};
}

Morale morale_of(const Brigade& brigade) {
    if (brigade.steady()) {
        return Morale::formed;
    }
    return brigade.condition == Condition::shaken ? Morale::shaken : Morale::routed;
}

void begin_move(Game& game) {
    ++game.move;
    if (game.log != nullptr) {
        game.log->moves.push_back({.number = game.move});
    }
    for (Brigade& brigade : game.brigades) {
        brigade.acted = brigade.marched = brigade.countercharged = false;
    }
    for (const General& general : game.generals) {
        if (general.arrives == game.move && game.move > 1) {
            game.record({.deed = Deed::arrives, .who = general.number});
        }
    }
}

} // namespace

Game::Game(const Scenario& scenario, Dice& thrown, GameLog* kept)
    : rules(scenario.rules), table(scenario.table), attack(scenario.attack), brigades(scenario.brigades),
      generals(scenario.generals), dice(thrown), log(kept),
      first_defender_(static_cast<std::size_t>(std::ranges::count(brigades, attackers, &Brigade::camp))) {
    if (log != nullptr) {
        *log = {.table = table, .stands = scenario.stands, .objectives = tenures(*this)};
    }
}

int Game::speed_of(const Brigade& brigade) const {
    if (brigade.is(Arm::infantry)) {
        return rules.infantry_speed;
    }
    return brigade.is(Arm::cavalry) ? rules.cavalry_speed : rules.gun_speed;
}

bool Game::test(Deed deed, const Brigade& who, int whom, Chance chance) {
    const int die = dice.roll();
    const bool succeeds = chance.succeeds(die);
    record({deed, who.number, whom, die, chance.modifier, chance.needs, succeeds ? Upshot::succeeds : Upshot::fails});
    return succeeds;
}

void Game::put(Brigade& brigade, Spot at) const {
    brigade.at = at;
    brigade.ground = ground_at(table, at);
    brigade.present = on_table(table, at);
    brigade.in_square = false;
}

Tenure Game::tenure(const Feature& objective) const {
    std::array<long, 2> there{};
    for (const Brigade& brigade : brigades) {
        if (brigade.stands() && within(brigade.at, objective.at, rules.hold_within)) {
            const bool in_its_element = brigade.is(Arm::infantry) || !is_close_country(objective.ground);
            there[brigade.camp] += brigade.men() * (in_its_element ? out_of_their_element : 1);
        }
    }
    for (const Camp camp : {attackers, defenders}) {
        if (rules.outnumbers(there[camp], there[other(camp)])) {
            return tenure_of(camp);
        }
    }
    return there[attackers] > 0 ? Tenure::contested : Tenure::nobody;
}

Ending judge(Game& game) {
    if (has_collapsed(game, attackers) != has_collapsed(game, defenders)) {
        return {has_collapsed(game, attackers) ? defenders : attackers, Decider::collapse};
    }
    const std::array rolls{roll_call(game, attackers), roll_call(game, defenders)};
    const Ending ending = who_is_ahead(game, rolls);
    for (const Camp camp : {attackers, defenders}) {
        if (ending.winner != camp && overwhelms(game, camp, rolls)) {
            return {camp, Decider::numbers};
        }
    }
    if (!ending.winner) {
        return ending;
    }
    // The winner drives the loser from the field, which he cannot do if he is far too weak, or is still outside the
    // walls.
    const Camp loser = other(*ending.winner);
    if (game.rules.outnumbers(rolls[loser].all(), rolls[*ending.winner].all())) {
        return {std::nullopt, Decider::numbers};
    }
    return holds_a_stronghold(game, loser) ? Ending{std::nullopt, Decider::stronghold} : ending;
}

Ending play(Game& game) {
    std::vector<Chit> cup;
    cup.reserve(game.brigades.size() + game.generals.size());
    do {
        begin_move(game);
        if (game.rules.la_bataille()) {
            play_la_bataille_move(game, cup);
        } else {
            play_move_by_chips(game, cup);
        }
        if (game.log != nullptr) {
            game.log->moves.back().objectives = tenures(game);
        }
    } while (game.moves_left() > 0 && !is_finished(game, attackers) && !is_finished(game, defenders));
    const Ending ending = judge(game);
    if (game.log != nullptr) {
        game.log->decider = ending.decider;
    }
    return ending;
}

int casualties_after(const Unit& unit, const Brigade& brigade) {
    return casualties_with(unit, brigade.casualties - brigade.brought);
}

} // namespace brigade

BattleResult play_brigade_game(const Battle& battle, const Map& map, const Settings& settings, Dice& dice,
                               GameLog* log) {
    const brigade::Scenario scenario = brigade::set_out(battle, map, settings);
    brigade::Game game(scenario, dice, log);
    BattleResult result{.by = FoughtBy::computer};
    if (const auto winner = brigade::play(game).winner) {
        result.winner = *winner == brigade::attackers ? battle.attacking_side() : battle.defending_side();
    }
    for (std::size_t index = 0; index < scenario.units.size(); ++index) {
        const Unit& unit = scenario.units[index];
        const UnitResult left{unit.key, brigade::casualties_after(unit, game.brigades[index]),
                              brigade::morale_of(game.brigades[index])};
        if (left.casualties != unit.casualties || left.morale != unit.morale) {
            result.units.push_back(left);
        }
    }
    return result;
}

} // namespace vedette
