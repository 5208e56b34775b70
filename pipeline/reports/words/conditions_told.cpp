#include "pipeline/reports/words/conditions_told.hpp"

#include "pipeline/formats/catalogue.hpp"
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
    if (table == nullptr) {
        return setting_in_words(view.map(), declared, held.value);
    }
    return table->is_secret && !view.whole ? "battles will be settled by another table"
                                           : fmt::format(R"(battles will be settled by the table "{}")", table->name);
}

} // namespace

std::vector<std::string> conditions_of(const View& view) {
    if (view.verdict || (!view.audience.side && view.audience != Audience::umpire())) {
        return {};
    }
    Sayings sayings;
    for (const HeldSetting& held : view.held_settings) {
        const Declaration* declared = declaration_of(held);
        // A later one may have beaten it.
        if (declared != nullptr && !is_beside_the_point(view, held) &&
            view.settings.spelling(*declared, {held.side, held.formation, held.army}) == held.value) {
            const std::string army = held.formation.empty() && !held.army.empty() ? "for " + held.army + ", " : "";
            sayings.add(owner_of(held), fmt::format("{}{} (since {})", army, condition_in_words(view, *declared, held),
                                                    held.condition));
        }
    }
    const std::string when =
        view.clock.open ? "for the rest of " + short_date(view.date())
                        : fmt::format("on {}, as things stand", short_date(view.theatre->date_of(view.clock.day + 1)));
    std::vector<std::string> sentences;
    sentences.reserve(sayings.all().size());
    for (const Saying& saying : sayings.all()) {
        const std::string whom =
            contains(saying.owners, Owner{}) ? "" : ", for " + owners_in_words(view, saying.owners);
        sentences.push_back(sentence(fmt::format("{}{}, {}", when, whom, saying.text)));
    }
    return sentences;
}

} // namespace vedette
