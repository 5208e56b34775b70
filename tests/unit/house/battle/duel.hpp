#pragma once

#include "pipeline/dice/dice.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>

/// Two corps that can come to blows on the first day, and tables to settle it.
namespace vedette::duel {

struct Duel {
    /// With a table called Battle.
    std::string rules;
    std::string french = R"(<infantry name="Foot" strength="6000"/><cavalry name="Horse" strength="1001"/>)";
    std::string prussian = R"(<infantry name="Line" strength="3000"/>)";
    std::string prussian_attributes = {};
};

inline const std::string by_the_table =
    R"(<set name="combat" value="results-table"/><set name="combat.table" value="Battle"/>)";

inline std::string xml_of(const Duel& duel) {
    return fmt::format(R"xml(<campaign format="1" name="Duel" start="1813-05-01" seed="duel">
<rules base="1813"><set name="supply.carried" value="20"/>{}{}</rules>
<map columns="9" rows="9"><town name="Burg" at="F4"/><terrain kind="woods" at="F5"/></map>
<side name="French"><formation name="Alpha" at="D5">{}</formation></side>
<side name="Prussian"><formation name="Omega" at="F5" {}>{}</formation></side></campaign>)xml",
                       by_the_table, duel.rules, duel.french, duel.prussian_attributes, duel.prussian);
}

/// The battle is joined, and waits.
inline kit::Sandbox joined(kit::Sandbox game, std::string_view orders = "Alpha attack Omega\nOmega hold") {
    game.order(orders);
    game.move();
    return game;
}

/// Its row for a victory needs a die of another kind, and its throw has a figure that only the umpire knows.
inline const std::string with_a_secret = R"xml(<number name="treachery" for="side" start="2" known-to="umpire"/>
<table name="Battle" secret="yes" throw="2d6 + defender.treachery">
  <row on="4-8"><win who="defender"/><lose who="attacker" share="10"/></row>
  <row on="9-14"><win who="attacker"/><lose who="defender" men="d20 * 10"/></row>
</table>)xml";

template <std::size_t Count>
const char* any_of(Dice& dice, const std::array<const char*, Count>& choices) {
    return choices.at(static_cast<std::size_t>(dice.below(static_cast<int>(Count))));
}

/// A table called Battle, which may throw on another. It has few enough dice for every fall to be played.
inline std::string random_tables(int seed) {
    constexpr std::array throws{"d4", "2d2", "d3 - d2 + 2", "max(d2, d3) + if(in('woods'), 1, 0)",
                                "d2 + floor(attacker.strength / max(1, defender.strength))"};
    constexpr std::array verdicts{"", R"(<win who="attacker"/>)", R"(<win who="defender"/>)",
                                  R"(<win who="attacker" if="d2 = 1"/>)"};
    constexpr std::array costs{"",
                               R"(<lose who="loser" share="d2 * 25"/>)",
                               R"(<lose who="attacker" casualties="throw"/>)",
                               R"(<lose who="defender" share="100"/>)",
                               R"(<lose who="attacker" share="100"/><lose who="defender" men="3"/>)",
                               R"(<lose who="winner" share="15" arm="cavalry"/><retreat who="loser" steps="1"/>)",
                               R"(<tell to="all">{d2} colours are taken.</tell><lose who="defender" share="30"/>)"};
    Dice dice("random tables", seed, "");
    std::string xml;
    for (const std::string_view name : {"Battle", "Sequel"}) {
        xml += fmt::format(R"(<table name="{}" throw="{}">)", name, name == "Battle" ? any_of(dice, throws) : "d2 * 2");
        for (const char* on : {"1-2", "3", "4-5"}) {
            const char* cost = any_of(dice, costs);
            const char* verdict = any_of(dice, verdicts);
            const bool goes_on = name == "Battle" && dice.below(3) == 0;
            xml += fmt::format(R"(<row on="{}">{}{}{}</row>)", on, cost, verdict,
                               goes_on ? R"(<throw table="Sequel" plus="throw - 3"/>)" : "");
        }
        xml += "</table>";
    }
    return xml;
}

} // namespace vedette::duel
