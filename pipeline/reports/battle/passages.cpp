#include "pipeline/reports/battle/passages.hpp"

#include "pipeline/reports/words/wording.hpp"
#include "pipeline/rules/combat/brigade/scenario.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <algorithm>

namespace vedette::story {
namespace {

std::string the_ground(const Cast& cast, Voice& voice) {
    const Table& table = cast.log().table;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < table.objectives.size(); ++index) {
        const bool walled = table.objectives[index].ground == Terrain::walled_town;
        names.push_back(
            fmt::format("{}{} ({})", walled ? "the walled town of " : "", cast.objective(index), Cast::letter(index)));
    }
    std::string text = sentence(
        voice.say({"the day would turn on {0}", "both armies had their eyes on {0}", "whoever would win needed {0}"},
                  list_of(names)));
    if (table.crossings.empty()) {
        return text;
    }
    const std::string river = table.river_name.empty() ? "a river" : "the " + table.river_name;
    const std::string ways = count_in_words(std::ssize(table.crossings), ground_noun(table.crossings[0].ground));
    return paragraph(
        {text, sentence(voice.say({"{0} ran across the battlefield, with only {1}", "{0} could be crossed by just {1}"},
                                  river, ways))});
}

std::string the_reserve(const Cast& cast, Voice& voice, int chief) {
    std::vector<std::string> brigades;
    for (const Stand& stand : cast.log().stands) {
        if (stand.general == chief) {
            brigades.push_back(cast.name(stand.number));
        }
    }
    if (brigades.empty()) {
        return sentence(cast.name(chief) + " commanded in person");
    }
    return sentence(voice.say({"{0} kept back {1} as his reserve", "{0} took {1} under his own hand, for a reserve"},
                              cast.name(chief), list_of(brigades)));
}

std::string the_army(const Cast& cast, Voice& voice, const SideKey& side) {
    std::vector<std::string> in_line;
    std::vector<std::string> in_column;
    std::vector<std::string> rest;
    for (const int general : cast.generals(side)) {
        const Combatant& corps = cast.corps(general);
        if (corps.arrives > 1) {
            rest.push_back(
                cast.is_chief(general)
                    ? sentence(fmt::format("{} himself would not reach the field until {}", corps.name,
                                           hour_of(corps.arrives)))
                    : sentence(voice.say({"{0}, marching to the guns from the {1}, could not be up before {2}",
                                          "{0} was still away to the {1}, and not expected until {2}"},
                                         cast.command(general), quarter_of(cast.log().table, cast.stand(general).at),
                                         hour_of(corps.arrives))));
        } else if (cast.is_chief(general)) {
            rest.insert(rest.begin(), the_reserve(cast, voice, general));
        } else {
            (corps.came_from ? in_column : in_line).push_back(corps.name);
        }
    }
    std::vector<std::string> postures;
    if (!in_line.empty()) {
        postures.push_back(list_of(in_line) + voice.say({" drawn up in line", " deployed and waiting"}));
    }
    if (!in_column.empty()) {
        postures.push_back(list_of(in_column) + voice.say({" still in column of march", " strung out in column"}));
    }
    rest.insert(rest.begin(), sentence(voice.say({"{0} had {1}", "{0} began with {1}"}, cast.nation(side),
                                                 list_of(postures, "but"))));
    return paragraph(rest);
}

/// How much of an army was in rout when the game ended.
struct InRout {
    int brigades = 0;
    int strength = 0;
    /// With those who still stood, but not those who had yet to come on.
    int out_of = 0;
};

InRout in_rout_at_the_end(const Cast& cast, const SideKey& side) {
    const auto moves = static_cast<int>(cast.log().moves.size());
    const Replay& end = cast.account().at_the_end();
    InRout rout;
    for (const Stand& each : cast.log().stands) {
        if (!each.unit || cast.side(each.number) != side) {
            continue;
        }
        const Unit& unit = cast.unit(each.number);
        const Standing& last = end[each.number];
        const int left = unit.strength_with(brigade::casualties_with(unit, last.casualties - brigade::marker_of(unit)));
        if (last.morale == Morale::routed) {
            ++rout.brigades;
            rout.strength += left;
            rout.out_of += left;
        } else if (cast.corps(each.number).arrives <= moves && brigade::on_table(cast.log().table, last.at)) {
            rout.out_of += left;
        }
    }
    return rout;
}

bool has_twice_the_brigades(const InRout& ours, const InRout& theirs) {
    return ours.brigades > 0 && ours.brigades >= 2 * theirs.brigades;
}

std::string routs_on_each_side(const Cast& cast) {
    const auto [attacker, defender] = cast.sides();
    const int first = in_rout_at_the_end(cast, attacker).brigades;
    const int second = in_rout_at_the_end(cast, defender).brigades;
    if (first == second) {
        return first == 0 ? "neither side had a brigade still in rout"
                          : fmt::format("each side had {} still in rout", count_in_words(first, "brigade"));
    }
    const bool attacker_worse = first > second;
    const int fewer = std::min(first, second);
    return fmt::format("{} had {} still in rout, and {} {}", cast.nation(attacker_worse ? attacker : defender),
                       count_in_words(std::max(first, second), "brigade"),
                       cast.nation(attacker_worse ? defender : attacker), fewer == 0 ? "none" : in_words(fewer));
}

/// Routs decide by their share of an army's men. In a log of the first rules they decided by the count of brigades,
/// which is cited where only that bears the verdict out.
std::string routs_that_decided(const Cast& cast, const SideKey& winner, const SideKey& loser) {
    const InRout worse = in_rout_at_the_end(cast, loser);
    const InRout better = in_rout_at_the_end(cast, winner);
    const long telling = cast.view().settings.get(brigade::telling_rout_setting);
    const bool by_share = 100L * worse.strength >= telling * worse.out_of &&
                          long{worse.strength} * better.out_of >= 2L * better.strength * worse.out_of;
    if (!by_share && has_twice_the_brigades(worse, better)) {
        return routs_on_each_side(cast);
    }
    return fmt::format("{} had {} of {} still in rout, and {} {}", cast.nation(loser), with_commas(worse.strength),
                       strength_text(worse.out_of, cast.view().theatre->measure), cast.nation(winner),
                       better.strength == 0 ? "none"
                                            : with_commas(better.strength) + " of " + with_commas(better.out_of));
}

std::string the_verdict(const Cast& cast, Voice& voice) {
    const std::optional<SideKey>& winner = cast.battle().result.value().winner;
    const std::string routs = routs_on_each_side(cast);
    if (!winner && cast.log().decider == Decider::numbers) {
        return "The smaller army had the better of it, but was too weak to drive the other from the field: the battle "
               "was drawn.";
    }
    if (cast.log().decider == Decider::stronghold) {
        return "Those who had the worse of it in the field still held their defences: the battle was drawn.";
    }
    if (!winner) {
        const InRout first = in_rout_at_the_end(cast, cast.sides()[0]);
        const InRout second = in_rout_at_the_end(cast, cast.sides()[1]);
        const bool uneven = has_twice_the_brigades(first, second) || has_twice_the_brigades(second, first);
        return fmt::format("Neither army held more than the other, and {}{}: the battle was drawn.", routs,
                           uneven ? ", which in men was not enough to decide it" : "");
    }
    const std::string victor = cast.nation(*winner);
    const SideKey loser = cast.sides().at(*winner == cast.sides()[0] ? 1 : 0);
    const std::string beaten = cast.nation(loser);
    if (cast.log().decider == Decider::collapse) {
        return sentence(
            fmt::format("{} had not a brigade left that would stand, and the field belonged to {}", beaten, victor));
    }
    if (cast.log().decider == Decider::numbers) {
        const std::vector<Tenure>& held = tenures_after(cast.log(), static_cast<int>(cast.log().moves.size()));
        if (std::ranges::count(held, Tenure::attacker) != std::ranges::count(held, Tenure::defender)) {
            return sentence(
                fmt::format("{} had the better of the ground, but too few men to stay on it, and left the field to {}",
                            beaten, victor));
        }
        return fmt::format("On the ground that was level, but {} had far more men left, and kept the field.", victor);
    }
    if (cast.log().decider == Decider::routs) {
        return fmt::format("On the ground that was level, but {}. That gave the day to {}.",
                           routs_that_decided(cast, *winner, loser), victor);
    }
    return paragraph(
        {voice.say({"That gave the day to {0}.", "It was enough, and {0} had won.", "The victory went to {0}."},
                   victor),
         sentence(routs)});
}

/// The brigade that caused most casualties, if it caused three or more.
std::string the_honours(const Cast& cast, Voice& voice) {
    std::map<int, int> inflicted;
    for (const GameMove& move : cast.log().moves) {
        for (const Act& act : move.acts) {
            inflicted[act.whom] += act.deed == Deed::casualty ? 1 : 0;
        }
    }
    const auto most = std::ranges::max_element(inflicted, {}, [](const auto& each) { return each.second; });
    if (most == inflicted.end() || most->second < 3) {
        return "";
    }
    return sentence(voice.say({"nobody did more harm than {0}, with {1} casualties inflicted",
                               "if any deserved the honours it was {0}, who inflicted {1} casualties"},
                              cast.name(most->first), in_words(most->second)));
}

} // namespace

std::string state_of_objectives(const Cast& cast, int moves) {
    std::map<Tenure, std::vector<std::string>> names;
    const std::vector<Tenure>& tenures = tenures_after(cast.log(), moves);
    for (std::size_t index = 0; index < tenures.size(); ++index) {
        names[tenures[index]].push_back(cast.objective(index));
    }
    std::string text;
    for (const Tenure tenure : {Tenure::attacker, Tenure::defender, Tenure::contested, Tenure::nobody}) {
        if (const auto* those = find_in(names, tenure)) {
            const auto holder = cast.holder(tenure);
            text += text.empty() ? "" : "; ";
            text += tenure == Tenure::contested
                        ? fmt::format("{} {} contested", list_of(*those), those->size() == 1 ? "was" : "were")
                        : fmt::format("{} held {}", holder ? cast.nation(*holder) : "nobody",
                                      list_of(*those, holder ? "and" : "or"));
        }
    }
    return text;
}

std::string cost_of(const Cast& cast, const std::vector<Incident>& incidents,
                    const std::function<bool(const Incident&)>& counts) {
    std::map<SideKey, int> lost;
    for (const Incident& incident : incidents) {
        for (const Casualty& casualty : incident.casualties) {
            lost[cast.side(casualty.who)] += counts(incident) ? casualty.men : 0;
        }
    }
    std::vector<std::string> parts;
    for (const SideKey& side : cast.sides()) {
        if (lost[side] > 0) {
            parts.push_back(
                cast.nation(side) + ' ' +
                (parts.empty() ? strength_text(lost[side], cast.view().theatre->measure) : with_commas(lost[side])));
        }
    }
    return list_of(parts);
}

Passage opening(const Cast& cast, Voice& voice) {
    Passage passage{"The ground and the armies", {the_ground(cast, voice)}};
    for (const SideKey& side : cast.sides()) {
        passage.paragraphs.push_back(the_army(cast, voice, side));
    }
    return passage;
}

std::optional<int> crisis_of(const Cast& cast, const std::vector<Incident>& incidents) {
    std::map<int, int> weights;
    for (const Incident& incident : incidents) {
        if (incident.move < std::ssize(cast.log().moves) && !incident.casualties.empty()) {
            weights[incident.move] += incident.weight();
        }
    }
    const auto most = std::ranges::max_element(weights, {}, [](const auto& each) { return each.second; });
    return most == weights.end() ? std::nullopt : std::optional(most->first);
}

Passage crisis(const Cast& cast, Voice& voice, const std::vector<Incident>& incidents, int move) {
    const auto in_that_hour = [&](const Incident& each) { return each.move == move; };
    std::vector<std::string> broken;
    for (const Incident& incident : incidents) {
        for (const Fate& fate : incident.fates) {
            if (in_that_hour(incident) && fate.upshot == Upshot::routs) {
                broken.push_back(cast.name(fate.who));
            }
        }
    }
    const std::string cost = cost_of(cast, incidents, in_that_hour);
    return {"The crisis",
            {paragraph(
                {sentence(voice.say({"the crisis came in {0}", "the battle was at its height in {0}",
                                     "{0} was the one that the survivors would remember"},
                                    hour_of(move))),
                 cost.empty() ? "" : fmt::format("That hour alone cost {}.", cost),
                 broken.empty() ? ""
                                : sentence(voice.say({"it saw the rout of {0}", "before it was out, {0} had broken"},
                                                     some_of(broken))),
                 sentence(voice.say({"when it ended, {0}", "as it closed, {0}"}, state_of_objectives(cast, move)))})}};
}

Passage ending(const Cast& cast, Voice& voice) {
    const int moves = static_cast<int>(cast.log().moves.size());
    const std::string when = cast.log().decider == Decider::collapse
                                 ? fmt::format("it was over in {}, when", hour_of(moves))
                                 : voice.say({"when the light failed,", "at nightfall", "as the firing died away,"});
    return {"The end of the day",
            {paragraph({sentence(when + ' ' + state_of_objectives(cast, moves)), the_verdict(cast, voice),
                        the_honours(cast, voice)})}};
}

} // namespace vedette::story
