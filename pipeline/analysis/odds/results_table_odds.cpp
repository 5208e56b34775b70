#include "pipeline/analysis/odds/results_table_odds.hpp"

#include "pipeline/house/table_odds.hpp"
#include "pipeline/rules/combat/combat.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::vector<Combatant> led_by(std::vector<Combatant> army, const PieceKey& leader) {
    std::ranges::stable_partition(army, [&](const Combatant& each) { return each.key == leader; });
    return army;
}

std::string premises_of(const Battle& battle, const house::Table& table, const View& view) {
    const Combatant& defender = battle.combatant(battle.defender);
    std::string text =
        fmt::format("They are from the table {}, for a battle at {}", table.name, view.map().full_name(defender.at));
    if (battle.combatants.size() > 2) {
        text += fmt::format(" in which {} and {} lead", battle.combatant(battle.attacker).name, defender.name);
    }
    text += ", with every formation as it is now.";
    if (house::bears_on_result(house::Fact::line_home, table, house::rules_in(view.settings))) {
        text += " Each is taken to have a line home.";
    }
    return text;
}

} // namespace

Odds results_table_odds(const Matching& matching, const View& view, const Sampling& sampling) {
    Battle battle = battle_where_they_stand(led_by(matching.attackers, matching.attacker),
                                            led_by(matching.defenders, matching.defender), matching.river);
    prepare_battle(battle, CombatPart::results_table, view.settings);
    const house::Board board = house::board_of(view, view.clock.day_to_play());
    const house::Table* table = board.rules.table(battle.results_table);
    Dice dice("odds", 0, "results table");
    auto found = house::odds_by_table(
        battle, board, {.knows_secrets = view.whole, .games = sampling.games, .job = sampling.job}, dice);
    if (!found || table == nullptr) {
        throw Failure(view.whole ? "No results table is in force today. Set combat.table to the name of a <table>."
                                 : "Only the umpire knows how battles are settled, so there are no odds to give.");
    }
    return {.attacker = {found->wins[0], std::move(found->losses[0])},
            .defender = {found->wins[1], std::move(found->losses[1])},
            .draw = found->draw,
            .games = found->games,
            .table = table->name,
            .premises = premises_of(battle, *table, view)};
}

} // namespace vedette
