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

long in_rout(Game& game, Camp camp) {
    return std::ranges::count_if(game.army(camp),
                                 [](const Brigade& each) { return each.condition >= Condition::routed; });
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
    std::array<bool, 2> there{};
    for (const Brigade& brigade : brigades) {
        there[brigade.camp] |= brigade.stands() && within(brigade.at, objective.at, rules.hold_within);
    }
    if (there[attackers]) {
        return there[defenders] ? Tenure::contested : Tenure::attacker;
    }
    return there[defenders] ? Tenure::defender : Tenure::nobody;
}

Ending judge(Game& game) {
    if (has_collapsed(game, attackers) != has_collapsed(game, defenders)) {
        return {has_collapsed(game, attackers) ? defenders : attackers, Decider::collapse};
    }
    int lead = 0;
    for (const Feature& objective : game.table.objectives) {
        const Tenure tenure = game.tenure(objective);
        lead += (tenure == Tenure::attacker ? 1 : 0) - (tenure == Tenure::defender ? 1 : 0);
    }
    if (lead != 0) {
        return {lead > 0 ? attackers : defenders, Decider::objectives};
    }
    for (const Camp camp : {attackers, defenders}) {
        if (in_rout(game, camp) > 0 && in_rout(game, camp) >= 2 * in_rout(game, other(camp))) {
            return {other(camp), Decider::routs};
        }
    }
    return {};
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
    } while (game.moves_left() > 0 && !has_collapsed(game, attackers) && !has_collapsed(game, defenders));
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
