#include "pipeline/formats/results/dice_lines.hpp"

#include "pipeline/formats/naming.hpp"
#include "pipeline/formats/results/winner_line.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

struct DiceLine {
    std::string subject;
    std::string dice;
};

/// At the mark between the two, or else where the last run of figures begins.
DiceLine cut_before_dice(const std::string& line) {
    const std::size_t mark = line.find_first_of(":=");
    const std::size_t end = mark != std::string::npos ? mark : line.find_last_not_of("0123456789 ,;.-\t") + 1;
    return {std::string(trim(line.substr(0, end))),
            std::string(trim(line.substr(std::min(line.size(), mark != std::string::npos ? end + 1 : end))))};
}

std::string not_dice(const std::string& typed) {
    return fmt::format("\"{}\" is not a throw of dice. Give the number on each, from 1 to 6, as in \"1 3 3 6\".",
                       typed);
}

std::string reasons_for(const DicePool& pool) {
    std::vector<std::string> reasons;
    reasons.reserve(pool.reasons.size());
    for (const DiceFor& reason : pool.reasons) {
        reasons.push_back(fmt::format("{} for {}", reason.dice, reason.what));
    }
    return join(reasons, ", ");
}

constexpr std::string_view other_ways = "\n# Or leave the dice blank, and fight it some other way.\n";

std::string pool_form(const Battle& battle, const Theatre& theatre) {
    std::string text =
        "#\n# Throw the dice, and write the number on each, as in \"1 3 3 6\". Vedette works out the rest.\n";
    for (const DicePool& pool : battle.pools) {
        text += fmt::format("\n# {}: {}\ndice {}:\n", count_of(pool.dice(), "die", "dice"), reasons_for(pool),
                            camp_as_typed(battle, theatre, pool.side));
    }
    for (const Combatant& each : battle.combatants) {
        if (each.kind == PieceKind::headquarters) {
            text += fmt::format("\n# If {0} is at hazard, you may throw for him too.\nhazard {0}:\n", each.name);
        }
    }
    return text + std::string(other_ways);
}

std::string table_form(const house::Table& table) {
    const auto on_one_line = [](const std::string& text) { return join(split(text, " \t\r\n"), " "); };
    return fmt::format(
        "#\n# The table {} settles it. Its throw is {}\n"
        "# Write the number on each die, from left to right, as in \"3 5\". Vedette works out the rest,\n"
        "# and asks for any more dice that the row needs.\n"
        "\ndice:\n{}",
        on_one_line(table.name), table.thrown ? on_one_line(table.thrown->text) : "", other_ways);
}

} // namespace

std::optional<std::vector<int>> parse_dice(std::string_view text) {
    std::vector<int> dice;
    for (const char face : join(split(text, " ,;.-/\t"), "")) {
        if (face < '1' || face > '6') {
            return std::nullopt;
        }
        dice.push_back(face - '0');
    }
    return dice;
}

bool DiceLines::read(const std::string& line, const Location& where) {
    const auto [subject, typed] = cut_before_dice(line);
    std::vector<std::string> words = split(fold(subject), " \t");
    const bool is_hazard = std::erase(words, "hazard") != 0;
    if (std::erase(words, "dice") == 0 && !is_hazard) {
        return false;
    }
    std::erase(words, "for");
    std::string trouble;
    switch (battle_.part) {
    case CombatPart::dice_pool: trouble = read_pool(join(words, " "), is_hazard, typed, where); break;
    case CombatPart::results_table: trouble = read_table(join(words, " "), is_hazard, typed); break;
    case CombatPart::brigade_game:
        trouble = "this battle is not settled by dice pools. Name the winner, and give each unit's casualties.";
        break;
    }
    if (!trouble.empty()) {
        is_faulty_ = true;
        diagnostics_.error(where, trouble);
    }
    return true;
}

std::string DiceLines::read_pool(const std::string& whose, bool is_hazard, const std::string& typed,
                                 const Location& where) {
    const auto side = side_called(whose);
    if (!side) {
        const std::vector<std::string> sides{camp_as_typed(battle_, theatre_, battle_.attacking_side()),
                                             camp_as_typed(battle_, theatre_, battle_.defending_side())};
        return fmt::format("whose dice are these? \"{}\" is not in this battle. {}", whose, suggest(whose, sides));
    }
    const auto dice = parse_dice(typed);
    if (dice && !dice->empty()) {
        note(*side, is_hazard, *dice, where);
    }
    return dice ? "" : not_dice(typed);
}

std::string DiceLines::read_table(const std::string& whose, bool is_hazard, const std::string& typed) {
    if (is_hazard || !contains(std::array{std::string(), std::string("table"), fold(battle_.results_table)}, whose)) {
        return fmt::format("the table {} settles this battle, and its dice are not given side by side. Write them all "
                           "after \"dice:\", in the order in which it has them.",
                           battle_.results_table);
    }
    std::vector<int> dice;
    for (const std::string& face : split(typed, " ,;\t")) {
        const auto number = parse_int(face);
        if (!number || *number < 1) {
            return fmt::format("\"{}\" is not a throw of dice. Give the number on each, as in \"3 5\".", typed);
        }
        dice.push_back(*number);
    }
    const SideKey& side = battle_.attacking_side();
    if (!dice.empty() && !throws_.try_emplace(side, HandThrow{side, dice}).second) {
        return "the dice have already been given. Put them all on one line.";
    }
    return "";
}

std::optional<SideKey> DiceLines::side_called(const std::string& typed) const {
    std::vector<const Identity*> all;
    for (const Combatant& each : battle_.combatants) {
        const std::string& side = theatre_.side(each.side).name;
        const bool is_role = typed == (each.camp() == battle_.attacking_side() ? "attacker" : "defender");
        if (is_role ||
            (!typed.empty() && contains(std::array{slug(side), slug(side + "s"), slug(each.army)}, slug(typed)))) {
            return each.camp();
        }
        all.push_back(&each);
    }
    std::vector<std::string> words = split(typed, " ,");
    std::erase(words, "the");
    if (const std::vector<SideKey> camps = camps_called(words, battle_, theatre_); camps.size() == 1) {
        return camps.front();
    }
    const auto named = typed.empty() ? std::vector<const Identity*>() : pieces_named(typed, all);
    const bool agree = !named.empty() && std::ranges::all_of(named, [&](const Identity* each) {
        return battle_.combatant(each->key).camp() == battle_.combatant(named.front()->key).camp();
    });
    return agree ? std::optional(battle_.combatant(named.front()->key).camp()) : std::nullopt;
}

void DiceLines::note(const SideKey& side, bool is_hazard, const std::vector<int>& dice, const Location& where) {
    HandThrow& thrown = throws_.try_emplace(side, HandThrow{side}).first->second;
    const DicePool& pool = *find_by(battle_.pools, &DicePool::side, side);
    const std::string name = camp_as_typed(battle_, theatre_, side);
    if (is_hazard) {
        thrown.hazard.insert(thrown.hazard.end(), dice.begin(), dice.end());
    } else if (!thrown.dice.empty()) {
        diagnostics_.error(where, fmt::format("the {} dice have already been given. Keep one line.", name));
    } else if (thrown.dice = dice; std::ssize(dice) != pool.dice()) {
        diagnostics_.error(where, fmt::format("the {} side throws {} ({}), but this line has {}.", name,
                                              count_of(pool.dice(), "die", "dice"), reasons_for(pool), dice.size()));
    }
}

std::vector<HandThrow> DiceLines::finish(const std::string& file) const {
    if (battle_.part == CombatPart::results_table && !throws_.empty() && !is_faulty_) {
        return {throws_.begin()->second};
    }
    std::vector<HandThrow> both;
    for (const DicePool& pool : throws_.empty() || is_faulty_ ? std::vector<DicePool>() : battle_.pools) {
        const HandThrow* thrown = find_in(throws_, pool.side);
        if ((thrown == nullptr || thrown->dice.empty()) && pool.dice() > 0) {
            const std::string name = camp_as_typed(battle_, theatre_, pool.side);
            diagnostics_.error({file}, fmt::format("the {0} dice are not given. Write all {1} after \"dice {0}:\".",
                                                   name, pool.dice()));
            return {};
        }
        both.push_back(thrown != nullptr ? *thrown : HandThrow{pool.side});
    }
    return both;
}

std::string dice_form(const Battle& battle, const Theatre& theatre, const house::Table* table) {
    switch (battle.part) {
    case CombatPart::dice_pool: return pool_form(battle, theatre);
    case CombatPart::results_table: return table != nullptr ? table_form(*table) : "";
    case CombatPart::brigade_game: break;
    }
    return "";
}

std::vector<TurnRoll> read_turn_rolls(std::string_view text, const std::string& file, int turn,
                                      const std::vector<std::string>& names, Diagnostics& diagnostics) {
    std::vector<TurnRoll> rolls;
    Location where{file};
    for (const std::string& whole : lines_of(text)) {
        ++where.line;
        const std::string line(trim(whole.substr(0, whole.find('#'))));
        if (line.empty()) {
            continue;
        }
        const DiceLine cut = cut_before_dice(line);
        std::vector<std::string> fitting = names;
        std::erase_if(fitting, [&](const std::string& name) { return slug(name) != slug(cut.subject); });
        const auto dice = parse_dice(cut.dice);
        if (fitting.empty()) {
            diagnostics.error(where,
                              fmt::format("\"{}\" does not throw. {}", cut.subject, suggest(cut.subject, names)));
        } else if (!dice) {
            diagnostics.error(where, not_dice(cut.dice));
        } else if (TurnRoll* earlier = find_by(rolls, &TurnRoll::who, fitting.front())) {
            earlier->dice.insert(earlier->dice.end(), dice->begin(), dice->end());
        } else {
            rolls.push_back({turn, fitting.front(), *dice});
        }
    }
    return rolls;
}

} // namespace vedette
