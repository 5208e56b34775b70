#include "pipeline/reports/battle/plan_words.hpp"

#include "pipeline/reports/battle/plan_ground.hpp"
#include "pipeline/reports/battle/voice.hpp"
#include "pipeline/reports/map/terms_of.hpp"
#include "pipeline/reports/words/battle_summary.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

namespace vedette::story {
namespace {

/// Each brigade by name, but a whole corps by its own; or by their number, where there are many.
std::string brigades_named(const Cast& cast, const std::vector<int>& stands) {
    constexpr long most_named = 3;
    std::vector<std::string> names;
    std::vector<PieceKey> told;
    for (const int number : stands) {
        const PieceKey& piece = cast.stand(number).piece;
        const auto these = std::ranges::count_if(stands, [&](int each) { return cast.stand(each).piece == piece; });
        const auto all = std::ranges::count_if(cast.log().stands,
                                               [&](const Stand& each) { return each.unit && each.piece == piece; });
        if (these < all && these <= most_named) {
            names.push_back(cast.name(number));
        } else if (!contains(told, piece)) {
            told.push_back(piece);
            names.push_back((these == all ? "" : count_in_words(these, "brigade") + " of ") +
                            in_prose(cast.corps(number)));
        }
    }
    return list_of(names);
}

std::string_view way_from(const plan::Rect& window, plan::Point at) {
    const std::array<std::pair<double, std::string_view>, 4> beyond{{{window.y - at.y, "north"},
                                                                     {at.x - window.right(), "east"},
                                                                     {at.y - window.bottom(), "south"},
                                                                     {window.x - at.x, "west"}}};
    return std::ranges::max(beyond).second;
}

std::vector<int> absent_for(const BattlePlan& plan, Absence why) {
    std::vector<int> stands;
    for (const auto& [stand, his_reason] : plan.absent) {
        if (his_reason == why) {
            stands.push_back(stand);
        }
    }
    return stands;
}

/// "13 Polish Corps, to the north; the French 17th Infantry, to the west"
std::string those_out_of_frame(const BattlePlan& plan, const Cast& cast, int moves) {
    std::map<std::string_view, std::vector<int>> ways;
    for (const int stand : absent_for(plan, Absence::out_of_frame)) {
        ways[way_from(plan.drawn.window, point_of(cast.account().after(moves)[stand].at))].push_back(stand);
    }
    std::vector<std::string> parts;
    parts.reserve(ways.size());
    for (const auto& [way, stands] : ways) {
        parts.push_back(fmt::format("{}, to the {}", brigades_named(cast, stands), way));
    }
    return join(parts, "; ");
}

/// "12 French brigades (two routed) and nine Prussian brigades"
std::string brigades_shown(const BattlePlan& plan, const Cast& cast) {
    std::vector<std::string> counts;
    for (const SideKey& side : sides_in(cast.battle())) {
        long shown = 0;
        long routed = 0;
        for (const plan::Block& block : plan.drawn.blocks) {
            shown += cast.side(block.stand) == side ? 1 : 0;
            routed += cast.side(block.stand) == side && block.state == plan::State::routed ? 1 : 0;
        }
        counts.push_back(count_in_words(shown, cast.view().theatre->side(side).name + " brigade") +
                         (routed > 0 ? fmt::format(" ({} routed)", in_words(routed)) : ""));
    }
    return list_of(counts);
}

} // namespace

void add_words(BattlePlan& plan, const Cast& cast, int moves) {
    plan::Plan& drawn = plan.drawn;
    drawn.title = battle_name(cast.view(), cast.battle());
    drawn.date = long_date(cast.view().theatre->date_of(cast.battle().day));
    drawn.subtitle = "The armies as the day began";
    drawn.moment = "Before the first move";
    const bool over = moves > 0 && moves == std::ssize(cast.log().moves);
    if (moves > 0) {
        drawn.subtitle = fmt::format("{}, after {}", over ? "The end of the day" : "The crisis", hour_of(moves));
        drawn.moment = fmt::format("Move {}", moves);
    }
    drawn.notes = {{"Fled from the field", brigades_named(cast, absent_for(plan, Absence::left))},
                   {over ? "Never reached the field" : "Yet to come up",
                    brigades_named(cast, absent_for(plan, Absence::yet_to_come))},
                   {"Off this plan", those_out_of_frame(plan, cast, moves)}};
    std::erase_if(drawn.notes, [](const plan::Note& note) { return note.text.empty(); });
    drawn.terms = terms_of(*cast.view().theatre);
    std::ranges::for_each(drawn.notes, [&](plan::Note& note) { note.text = drawn.terms(note.text); });
}

std::string objective_in_key(const Cast& cast, std::size_t objective, int moves) {
    const Tenure tenure = tenures_after(cast.log(), moves).at(objective);
    const std::string name = capitalised(cast.objective(objective));
    if (const auto holder = cast.holder(tenure)) {
        return fmt::format("{}, held by {}", name, cast.nation(*holder));
    }
    return tenure == Tenure::contested ? name + ", contested" : name;
}

std::string arrival_in_key(const Cast& cast, const std::vector<int>& generals) {
    std::vector<std::string> names;
    names.reserve(generals.size());
    for (const int general : generals) {
        names.push_back(cast.corps(general).name);
    }
    return fmt::format("{}, due on move {}", list_of(names), cast.corps(generals.front()).arrives);
}

int last_blow_of(const Cast& cast, const Attack& attack, int moves) {
    int last = attack.first_move;
    for (const Incident& incident : cast.account().incidents) {
        if (incident.move <= std::min(attack.last_move, moves) && incident.objective == attack.objective &&
            incident.target != 0 && contains(attack.brigades, incident.actor)) {
            last = std::max(last, incident.move);
        }
    }
    return last;
}

std::string hours_on_arrow(const Cast& cast, const Attack& attack, int moves) {
    const int last = last_blow_of(cast, attack, moves);
    return fmt::format("{}{} hour", last == attack.first_move ? "" : ordinal(attack.first_move) + "–", ordinal(last));
}

std::string plan_alt_text(const BattlePlan& plan, const Cast& cast) {
    std::vector<std::string> sentences{
        fmt::format("{}: a plan with {}.", plan.drawn.subtitle, brigades_shown(plan, cast))};
    std::map<std::size_t, std::vector<std::string>> attackers_at;
    for (const Attack* attack : plan.attacks) {
        attackers_at[attack->objective].push_back(in_prose(*attack->by));
    }
    std::vector<std::string> attacks;
    attacks.reserve(attackers_at.size());
    for (const auto& [objective, names] : attackers_at) {
        attacks.push_back(fmt::format("near {} by {}", cast.objective(objective), list_of(names)));
    }
    if (!attacks.empty()) {
        sentences.push_back(
            fmt::format("{} {}.", plan.attacks.size() == 1 ? "An arrow shows the attack" : "Arrows show the attacks",
                        clauses_joined(attacks)));
    }
    std::vector<std::string> objectives;
    std::ranges::transform(plan.drawn.objectives, std::back_inserter(objectives), [](const plan::Objective& each) {
        return fmt::format("Objective {}: {}.", each.letter, each.meaning);
    });
    sentences.push_back(join(objectives, " "));
    for (const plan::Note& note : plan.drawn.notes) {
        sentences.push_back(fmt::format("{}: {}.", note.heading, note.text));
    }
    return paragraph(sentences);
}

} // namespace vedette::story
