#include "tests/soak/edits/random_words.hpp"

#include "pipeline/routes/ways.hpp"
#include "tests/soak/edits/chance.hpp"

#include <fmt/core.h>

namespace vedette::kit {
namespace {

std::string any_place(const View& view, Dice& dice) {
    return view.map().name({dice.below(view.map().geometry->size())});
}

std::string place_near(const Piece& piece, const View& view, Dice& dice) {
    return piece.at ? view.map().name(one_of(view.map().geometry->within(*piece.at, 1), dice)) : any_place(view, dice);
}

/// The piece itself, if there is no other.
Piece another(const Piece& piece, bool is_enemy, const View& view, Dice& dice) {
    std::vector<const Piece*> others;
    for (const Piece& each : view.pieces) {
        if (each.key != piece.key && each.at && (each.side != piece.side) == is_enemy) {
            others.push_back(&each);
        }
    }
    return others.empty() ? piece : *one_of(others, dice);
}

std::string any_bridge(const View& view, Dice& dice) {
    const Ways ways(Network(view.theatre->map), view.settings);
    std::vector<std::string> bridges{"between here and there"};
    for (Place place; place.number < view.map().geometry->size(); ++place.number) {
        for (const Place across : ways.bridges_from(place)) {
            bridges.push_back(fmt::format("between {} and {}", view.map().name(place), view.map().name(across)));
        }
    }
    return one_of(bridges, dice);
}

} // namespace

std::vector<std::string> random_order_lines(const View& view, Dice& dice) {
    std::vector<std::string> lines;
    for (const Piece& piece : view.pieces) {
        if (!piece.in_play() || piece.kind == PieceKind::tail || dice.roll() > 4) {
            continue;
        }
        const Piece enemy = another(piece, true, view, dice);
        const Piece ally = another(piece, false, view, dice);
        const std::string goal = any_place(view, dice);
        const std::string near = place_near(piece, view, dice);
        const std::string enemys = enemy.at ? view.map().name(*enemy.at) : goal;
        lines.push_back(
            piece.name + ": " +
            one_of({"move to " + goal, "move to " + near, "attack " + enemys, "attack " + enemys,
                    "attack " + enemys + ", follow up", "hold", "follow " + ally.name, "merge with " + ally.name,
                    "support " + ally.name, "bombard " + enemys, "besiege " + enemys, "garrison " + near,
                    "open a depot at " + near, "pick up the garrison at " + near, "blow the bridge at " + near,
                    "dig in", "leave the map at " + near},
                   dice));
    }
    for (const Depot& depot : view.depots) {
        if (dice.roll() == 1) {
            lines.push_back(
                fmt::format("Send two days supplies from {} to {}", view.map().name(depot.at), any_place(view, dice)));
        }
    }
    return lines;
}

std::string random_ruling(const View& view, Dice& dice) {
    const Piece piece = one_of(view.pieces, dice);
    const Piece ally = another(piece, false, view, dice);
    const Piece enemy = another(piece, true, view, dice);
    const std::string unit = piece.units.empty() ? "Infantry" : one_of(piece.units, dice).name;
    const std::string side = one_of(view.theatre->sides, dice).name;
    const std::string battle = view.battles.empty() ? "Middle" : one_of(view.battles, dice).id.text;
    const std::string depot = view.depots.empty() ? "Middle" : view.map().name(one_of(view.depots, dice).at);
    const std::string number = std::to_string(dice.below(4));
    const std::string by_enemy = place_near(enemy, view, dice);
    const std::string by_ally = place_near(ally, view, dice);
    const std::string bridge = any_bridge(view, dice);
    if (dice.below(60) == 0) {
        return one_of({"end the campaign: draw", "end the campaign: " + side + " win", "reveal everything"}, dice);
    }
    return one_of({"place " + piece.name + " at " + by_enemy,
                   "place " + piece.name + " at " + by_ally,
                   "take " + piece.name + " off the map",
                   unit + " of " + piece.name + " has " + number + " casualties",
                   unit + " of " + piece.name + " is destroyed",
                   unit + " of " + piece.name + " is routed",
                   "rally " + piece.name,
                   piece.name + " has " + number + " days supplies",
                   "the depot at " + depot + " has " + number + " days supplies",
                   "move " + unit + " from " + piece.name + " to " + ally.name,
                   "move " + unit + " from " + piece.name + " to " + ally.name,
                   "disband " + piece.name,
                   "break the bridge " + bridge,
                   "mend the bridge " + bridge,
                   "give " + piece.name + " to Heir " + number + " <heir" + number + "@example.org>",
                   "give " + side + " to " + side + " CinC",
                   piece.name + " fights " + enemy.name,
                   piece.name + " fights " + enemy.name,
                   "cancel the battle at " + battle,
                   side + " won the battle at " + battle,
                   side + " hold Middle"},
                  dice);
}

std::string random_result(const View& view, const Battle& battle, Dice& dice) {
    std::string text = "winner: " + one_of({view.theatre->side(battle.attacking_side()).name,
                                            view.theatre->side(battle.defending_side()).name, "draw"},
                                           dice);
    for (const Combatant& corps : battle.combatants) {
        if (!corps.units.empty()) {
            const Unit unit = one_of(corps.units, dice);
            text += fmt::format("\n[{}]\n{}: {}", corps.name, unit.name,
                                unit.casualties + dice.below(unit.steps - unit.casualties + 1));
        }
    }
    return text + '\n';
}

} // namespace vedette::kit
