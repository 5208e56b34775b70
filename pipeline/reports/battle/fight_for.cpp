#include "pipeline/reports/battle/passages.hpp"
#include "pipeline/reports/battle/telling.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace vedette::story {
namespace {

/// Besides those that must be told.
constexpr std::size_t incidents_worth_telling = 4;
constexpr int incidents_to_a_paragraph = 3;

/// A story without these would have brigades that vanish, or corps that appear from nowhere.
bool must_be_told(const Incident& incident) {
    return incident.routs() > 0 || incident.target == 0;
}

std::vector<const Incident*> chosen_for(const std::vector<Incident>& incidents, std::size_t objective) {
    std::vector<const Incident*> told;
    std::vector<const Incident*> others;
    bool bloodless = true;
    for (const Incident& incident : incidents) {
        if (incident.objective == objective && incident.deed != Deed::rallies) {
            const bool first_blood = bloodless && !incident.casualties.empty();
            (must_be_told(incident) || first_blood ? told : others).push_back(&incident);
            bloodless = bloodless && !first_blood;
        }
    }
    std::ranges::stable_sort(others, std::greater{}, &Incident::weight);
    others.resize(std::min(others.size(), incidents_worth_telling));
    told.insert(told.end(), others.begin(), others.end());
    std::ranges::sort(told);
    return told;
}

/// A brigade that was last heard of running is said to have rallied, before it is heard of again.
std::string returned(const Cast& cast, Voice& voice, const std::vector<Incident>& incidents, const Incident& next,
                     std::set<const Incident*>& told) {
    std::vector<std::string> names;
    for (const Incident& rally : std::span(incidents.data(), &next)) {
        const bool in_it = rally.actor == next.actor || rally.actor == next.target ||
                           find_by(next.fates, &Fate::who, rally.actor) != nullptr;
        if (rally.deed == Deed::rallies && in_it && told.insert(&rally).second &&
            !contains(names, cast.name(rally.actor))) {
            names.push_back(cast.name(rally.actor));
        }
    }
    return names.empty() ? ""
                         : voice.say({"{0} had rallied", "{0} had been brought back to the colours",
                                      "{0} had stopped running and re-formed"},
                                     list_of(names));
}

std::string commands_sent(const Cast& cast, const SideKey& side, std::size_t objective) {
    std::vector<std::string> names;
    for (const int general : cast.generals(side)) {
        if (!cast.is_chief(general) && cast.stand(general).objective == static_cast<int>(objective) + 1) {
            names.push_back(cast.command(general));
        }
    }
    return list_of(names);
}

std::string who_came(const Cast& cast, Voice& voice, std::size_t objective) {
    const std::string name = cast.objective(objective);
    const std::string attacking = commands_sent(cast, cast.sides()[0], objective);
    const std::string defending = commands_sent(cast, cast.sides()[1], objective);
    if (attacking.empty() || defending.empty()) {
        return sentence(fmt::format("only {} had orders for {}", attacking + defending, name));
    }
    if (const auto holder = cast.holder(cast.log().objectives.at(objective))) {
        const bool attacker = holder == cast.sides()[0];
        return sentence(voice.say({"{0} held {1} from the start. It was for {2} to keep it, and for {3} to take it",
                                   "{1} began the day in the hands of {0}, with {2} to hold it against {3}"},
                                  cast.nation(*holder), name, attacker ? attacking : defending,
                                  attacker ? defending : attacking));
    }
    return sentence(
        voice.say({"here {0} faced {1}", "{2} was the task of {0} on one side, and of {1} on the other",
                   "{0} had orders to take {2}, and {1} to prevent it", "against {0}, making for {2}, came {1}"},
                  attacking, defending, name));
}

/// The words that lead from the last thing told to the next.
std::string time_of(Voice& voice, int move, int last, bool new_paragraph) {
    if (move == last && !new_paragraph) {
        return voice.say({"then ", "soon afterwards ", "in the same hour ", "before the hour was out "});
    }
    if (move == last) {
        return fmt::format("later in {} ", hour_of(move));
    }
    if (move == last + 1 && last > 0 && !new_paragraph) {
        return voice.say({"an hour later ", "in {0} ", "in the next hour "}, hour_of(move));
    }
    return voice.say({"in {0} ", "during {0} "}, hour_of(move));
}

std::string change_of_hands(const Cast& cast, Voice& voice, std::size_t objective, int move, bool named_the_hour) {
    const Tenure was = tenures_after(cast.log(), move - 1).at(objective);
    const Tenure now = tenures_after(cast.log(), move).at(objective);
    const std::string when = named_the_hour
                                 ? voice.say({"by the end of that hour", "as that hour closed", "after that"})
                                 : voice.say({"as {0} ended", "when {0} was over"}, hour_of(move));
    const std::string name = cast.objective(objective);
    if (now == Tenure::contested) {
        return sentence(voice.say({"{0} both sides had a footing at {1}", "{0} {1} was in dispute"}, when, name));
    }
    if (now == Tenure::nobody) {
        return sentence(fmt::format("{} neither side had a brigade at {}", when, name));
    }
    const std::string holder = cast.nation(cast.holder(now).value());
    if (was == Tenure::nobody) {
        return sentence(voice.say({"{0} {1} had reached {2}", "{0} {1} had occupied {2}"}, when, holder, name));
    }
    return sentence(
        voice.say({"{0} {1} had sole possession of {2}", "{0} {2} belonged to {1}", "{0} {1} had cleared {2}"}, when,
                  holder, name));
}

/// It is news when an objective is first reached, and when it passes to a side that did not hold it last.
std::vector<int> moves_of_note(const Cast& cast, std::size_t objective) {
    std::vector<int> moves;
    Tenure told = cast.log().objectives.at(objective);
    for (const GameMove& move : cast.log().moves) {
        const Tenure now = move.objectives.at(objective);
        const bool news = now != told && (cast.holder(now) || (now == Tenure::contested && moves.size() < 3));
        if (news && move.number < std::ssize(cast.log().moves)) {
            moves.push_back(move.number);
            told = now;
        }
    }
    return moves;
}

std::string how_it_ended(const Cast& cast, Voice& voice, const std::vector<Incident>& incidents,
                         std::size_t objective) {
    const Tenure tenure = cast.log().moves.back().objectives.at(objective);
    const std::string name = cast.objective(objective);
    std::string held = fmt::format("at the end neither side had a brigade at {}", name);
    const std::vector<int> changes = moves_of_note(cast, objective);
    const auto unbroken = [&](const GameMove& move) {
        return move.number < changes.back() || move.objectives.at(objective) == tenure;
    };
    if (const auto holder = cast.holder(tenure);
        holder && !changes.empty() && std::ranges::all_of(cast.log().moves, unbroken)) {
        held = voice.say({"{0} kept {1} to the end", "{0} never let go of {1}", "nothing could shift {0} from {1}"},
                         cast.nation(*holder), name);
    } else if (holder) {
        held =
            voice.say({"at the end {0} held {1}", "{1} was left to {0}", "the day ended with {0} in possession of {1}"},
                      cast.nation(*holder), name);
    } else if (tenure == Tenure::contested) {
        held = voice.say({"at the end both sides still clung to {0}", "the day ended with {0} still contested"}, name);
    }
    const std::string cost =
        cost_of(cast, incidents, [&](const Incident& each) { return each.objective == objective; });
    return paragraph({sentence(held), cost.empty() ? "Not a man was lost here."
                                                   : voice.say({"It had cost {0}.", "The fighting here cost {0}.",
                                                                "This part of the field cost {0}."},
                                                               cost)});
}

/// Writes one objective's paragraphs, remembering what the reader has just been told.
class Narrator {
public:
    Narrator(const Cast& cast, Voice& voice, const std::vector<Incident>& incidents)
        : cast_(cast), voice_(voice), incidents_(incidents) {}

    void add(std::string text) { paragraphs_.back() = paragraph({paragraphs_.back(), std::move(text)}); }

    void relate(const Incident& incident) {
        const bool breaks = in_paragraph_ >= incidents_to_a_paragraph + (last_move_ == incident.move ? 2 : 0);
        if (breaks) {
            paragraphs_.emplace_back();
            in_paragraph_ = 0;
        }
        const std::string rallied = returned(cast_, voice_, incidents_, incident, rallies_);
        if (!rallied.empty()) {
            add(sentence((last_move_ == incident.move && !breaks ? "before long "
                                                                 : "before " + hour_of(incident.move) + " was out, ") +
                         rallied));
            last_move_ = incident.move;
        }
        const bool carries_on = !breaks || !rallied.empty();
        const bool first_blood = !incident.casualties.empty() && std::exchange(bloodless_, false);
        const std::string when =
            first_blood
                ? voice_.say({"the first blood here was shed in {0}, when ", "the first losses here came in {0}, when ",
                              "the first men fell here in {0}, as "},
                             last_move_ == incident.move ? "that same hour" : hour_of(incident.move))
                : time_of(voice_, incident.move, last_move_, !carries_on);
        const bool again = !breaks && rallied.empty() && last_actor_ == incident.actor;
        add(capitalised(when + tell(cast_, voice_, incident, again)));
        last_actor_ = incident.actor;
        last_move_ = incident.move;
        ++in_paragraph_;
    }

    void relate_change(std::size_t objective, int move) {
        add(change_of_hands(cast_, voice_, objective, move, last_move_ == move));
        last_move_ = move;
        last_actor_ = 0;
    }

    const std::vector<std::string>& paragraphs() const { return paragraphs_; }

private:
    const Cast& cast_;
    Voice& voice_;
    const std::vector<Incident>& incidents_;
    std::vector<std::string> paragraphs_{""};
    int in_paragraph_ = 1;
    int last_move_ = 0;
    int last_actor_ = 0;
    bool bloodless_ = true;
    std::set<const Incident*> rallies_;
};

} // namespace

Passage fight_for(const Cast& cast, Voice& voice, const std::vector<Incident>& incidents, std::size_t objective) {
    const std::vector<const Incident*> told = chosen_for(incidents, objective);
    const std::vector<int> changes = moves_of_note(cast, objective);
    Narrator narrator(cast, voice, incidents);
    narrator.add(who_came(cast, voice, objective));
    for (const GameMove& move : cast.log().moves) {
        for (const Incident* incident : told) {
            if (incident->move == move.number) {
                narrator.relate(*incident);
            }
        }
        if (contains(changes, move.number)) {
            narrator.relate_change(objective, move.number);
        }
    }
    narrator.add(how_it_ended(cast, voice, incidents, objective));
    return {fmt::format("The fight for {} ({})", cast.objective(objective), Cast::letter(objective)),
            narrator.paragraphs()};
}

} // namespace vedette::story
