#include "pipeline/reports/words/conditions_told.hpp"

#include "pipeline/formats/catalogue.hpp"
#include "pipeline/house/board.hpp"
#include "pipeline/house/english/phrasebook.hpp"
#include "pipeline/house/foresight.hpp"
#include "pipeline/reports/words/owners.hpp"
#include "pipeline/reports/words/rule_words.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/routes/pace.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

const Declaration* declaration_of(const HeldSetting& held) {
    const Declaration* pace = find_by(setting::paces, &Declaration::name, held.name);
    return pace != nullptr ? pace : find_setting(held.name);
}

Owner owner_of(const HeldSetting& held) {
    if (!held.formation.empty()) {
        return {.piece = PieceKey{held.formation}};
    }
    return held.side.empty() || !held.army.empty() ? Owner{} : Owner{.side = SideKey{held.side}};
}

/// A headquarters is judged like any piece, but few settings mean anything for it.
bool is_beside_the_point(const View& view, const HeldSetting& held) {
    const Identity* piece = view.identity({held.formation});
    return piece != nullptr && piece->kind == PieceKind::headquarters &&
           (held.name == "movement.corps" || held.name == "movement.cavalry");
}

std::string condition_in_words(const View& view, const Declaration& declared, const HeldSetting& held) {
    const house::Table* table =
        held.name == setting::results_table.name ? house::rules_in(view.settings).table(held.value) : nullptr;
    return table == nullptr ? setting_in_words(view.map(), declared, held.value)
                            : fmt::format(R"(battles will be settled by the table "{}")", table->name);
}

/// "the weather is rain"
std::string grounds_for(const View& view, const HeldSetting& held, const house::Conditional* source) {
    if (source == nullptr) {
        return view.whole ? held.condition : "its condition was met at dawn";
    }
    house::Phrasebook phrasebook(house::rules_in(view.settings), *view.theatre, !view.whole);
    phrasebook.speak_of(source->level == Level::side ? Level::side : Level::formation);
    return phrasebook.condition(house::Term::of(source->condition));
}

void tell_conditions(const View& view, const std::string& when, const Sayings& sayings,
                     std::vector<std::string>& sentences) {
    for (const Saying& saying : sayings.all()) {
        const std::string whom =
            contains(saying.owners, Owner{}) ? "" : ", for " + owners_in_words(view, saying.owners);
        sentences.push_back(sentence(fmt::format("{}{}, {}", when, whom, saying.text)));
    }
}

} // namespace

std::vector<std::string> conditions_of(const View& view) {
    if (view.held_settings.empty() || (!view.audience.side && view.audience != Audience::umpire())) {
        return {};
    }
    const house::Foresight foresight(house::board_of(view, view.clock.day_to_play()), !view.whole);
    Sayings past;
    Sayings coming;
    for (const HeldSetting& held : view.held_settings) {
        const Declaration* declared = declaration_of(held);
        if (declared == nullptr || is_beside_the_point(view, held)) {
            continue;
        }
        const house::Conditional* source = house::source_of(held, house::rules_in(view.settings));
        const std::string army = held.formation.empty() && !held.army.empty() ? "for " + held.army + ", " : "";
        const std::string what = condition_in_words(view, *declared, held);
        const std::string grounds = grounds_for(view, held, source);
        const bool is_beaten = view.settings.spelling(*declared, {held.side, held.formation, held.army}) != held.value;
        if (!view.clock.open && source != nullptr && !foresight.can_judge(*source)) {
            past.add(owner_of(held), fmt::format("{}this rule was in force: if {}, {}. It is judged afresh at dawn",
                                                 army, grounds, what));
        } else if (!is_beaten && !view.verdict) {
            coming.add(owner_of(held), fmt::format("{}{} (since {})", army, what, grounds));
        }
    }
    std::vector<std::string> sentences;
    tell_conditions(view, "on " + short_date(view.date()), past, sentences);
    tell_conditions(view,
                    view.clock.open
                        ? "for the rest of " + short_date(view.date())
                        : fmt::format("on {}, as things stand", short_date(view.theatre->date_of(view.clock.day + 1))),
                    coming, sentences);
    return sentences;
}

} // namespace vedette
