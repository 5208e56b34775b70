#include "pipeline/stages/series/annals.hpp"

#include "pipeline/reports/words/battle_summary.hpp"
#include "pipeline/reports/words/objective.hpp"
#include "pipeline/stages/publish/articles.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/view/audience_names.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

void note_day(const View& view, Annals& annals) {
    annals.verdict = view.verdict;
    annals.outcome = view.verdict ? verdict_of(view) : standing_of(view);
    for (const Battle& battle : view.battles) {
        const auto known =
            std::ranges::find(annals.battles, battle.id, [](const RecordedBattle& each) { return each.battle.id; });
        (known != annals.battles.end() ? *known : annals.battles.emplace_back()) = {battle,
                                                                                    battle_result(view, battle)};
    }
}

} // namespace

void Annals::for_each_view(const std::function<void(const View&)>& visit) const {
    history->for_each_day(0, last_day, [&](const RecordedDay& day) { visit(day.view(audience)); });
}

std::vector<Annals> annals_of(const Series& series, const std::string& reader) {
    std::vector<Annals> all;
    std::vector<std::string> readers{"public", "umpire"};
    for (const Phase& phase : series.phases) {
        Diagnostics none;
        within_phase(phase, none, [&](Diagnostics& /*warnings*/) {
            Annals annals{phase, std::make_shared<const History>(series.folder_of(phase))};
            const History& history = *annals.history;
            annals.theatre = history.day(history.last_day()).view(Audience::the_public()).theatre;
            annals.audience = find_audience(reader, *annals.theatre).value_or(Audience::the_public());
            annals.last_day = history.last_day_for(annals.audience);
            annals.for_each_view([&](const View& view) { note_day(view, annals); });
            all.push_back(std::move(annals));
        });
        for (const std::string& name : all.back().theatre->side_names()) {
            insert_sorted(readers, name);
        }
    }
    const auto is_public = [](const Annals& annals) { return annals.audience == Audience::the_public(); };
    if (fold(reader) != "public" && std::ranges::all_of(all, is_public)) {
        throw Failure(fmt::format("there is no side \"{}\". {}", reader, suggest(reader, readers)));
    }
    return all;
}

} // namespace vedette
