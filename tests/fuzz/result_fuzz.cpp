#include "pipeline/formats/results/dice_lines.hpp"
#include "pipeline/formats/results/result_file.hpp"
#include "pipeline/rules/combat/retreat.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "tests/fuzz/checks.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace vedette::fuzz {
namespace {

struct Field {
    kit::Sandbox game;
    std::map<PieceKey, std::vector<Place>> retreats;

    const Battle& battle() const { return game.position().battles.at(0); }
};

Field field_after(const std::string& folder, const std::vector<std::string>& rulings, std::string_view order) {
    Field field{start_of(folder)};
    for (const std::string& ruling : rulings) {
        field.game.rule(ruling);
    }
    field.game.order(order);
    field.game.move();
    const Campaign& campaign = field.game.campaign();
    const Network network(campaign.theatre->map);
    for (const Combatant& each : field.battle().combatants) {
        field.retreats[each.key] =
            places_to_retreat_to(field.game.position(), campaign.rules.on_day(1), network, each.key);
    }
    return field;
}

ResultFile result_in(std::string_view text, const Field& field, Diagnostics& diagnostics) {
    const RetreatCheck retreats = [&](const PieceKey& corps) { return field.retreats.at(corps); };
    return read_result(text, "result.txt", field.battle(), *field.game.campaign().theatre, retreats, diagnostics);
}

void require_possible(const BattleResult& result, const Battle& battle) {
    require(!result.winner || result.winner == battle.attacking_side() || result.winner == battle.defending_side(),
            "the winner was in the battle");
    std::size_t known = 0;
    for (const Combatant& corps : battle.combatants) {
        for (const Unit& unit : corps.units) {
            if (const UnitResult* left = find_by(result.units, &UnitResult::unit, unit.key)) {
                ++known;
                const Unit after = left->applied_to(unit);
                require(after.casualties >= unit.casualties && after.casualties <= unit.steps &&
                            after.strength() <= unit.strength() && left->guns_lost >= 0,
                        "a unit gains no men or guns, and loses no more than it has", unit.name);
                require(left->prisoners >= 0 && left->prisoners <= unit.strength() - after.strength(),
                        "its prisoners are among its losses", unit.name);
            }
        }
    }
    require(known == result.units.size(), "each unit was in the battle, and is given once");
}

void require_turn_rolls_are_dice(std::string_view text) {
    const std::vector<std::string> armies{"Armée du Nord", "Prussian Army"};
    Diagnostics diagnostics;
    for (const TurnRoll& roll : read_turn_rolls(text, "dice.txt", 1, armies, diagnostics)) {
        require(contains(armies, roll.who), "only an army throws", roll.who);
        require(std::ranges::all_of(roll.dice, [](int die) { return die >= 1 && die <= 6; }), "a die shows 1 to 6");
    }
    require_well_told(diagnostics, text);
}

} // namespace

void result(std::string_view bytes) {
    static const std::vector<Field> fields{
        field_after("tests/cases/squares",
                    {"place 4 French Corps at E5", "place 13 Polish Corps at E4", "place 1 Prussian Corps at G5",
                     "14 brigade of 4 French Corps has 1 casualty"},
                    "4 French Corps attack G5"),
        field_after("tests/cases/hexes", {}, "Prussian I Corps attack Charleroi")};
    const Field& field = take_choice(bytes, fields);
    const auto text = decode_text(bytes);
    if (!text) {
        return;
    }
    if (field.battle().part == CombatPart::dice_pool) {
        require_turn_rolls_are_dice(*text);
    }
    Diagnostics diagnostics;
    const ResultFile file = result_in(*text, field, diagnostics);
    require_well_told(diagnostics, *text);
    if (diagnostics.has_errors() || !file.result) {
        return;
    }
    require_possible(*file.result, field.battle());
    const ResultFile padded = result_in("# A remark\n\n" + replace_all(*text, "\n", "  \n\n"), field, diagnostics);
    require(padded.result == file.result, "blank lines, remarks and spaces at a line's end change nothing");

    // Whatever is accepted can be played: the sandbox throws if an invariant breaks.
    kit::Sandbox game = field.game;
    game.play({.kind = EntryKind::fight, .results = {{field.battle().id, *file.result}}});
}

} // namespace vedette::fuzz
