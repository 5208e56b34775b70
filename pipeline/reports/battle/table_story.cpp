#include "pipeline/reports/battle/table_story.hpp"

#include "pipeline/house/rules.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/reports/words/workings.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string fight_in_words(const View& view, const Battle& battle) {
    std::string ending = "Neither side could drive the other from the field.";
    if (battle.result->winner) {
        ending = battle.result->winner == battle.attacking_side() ? "The attack went home." : "The attack failed.";
    }
    const auto loss_of = [&](const Combatant& each) { return battle.losses(each); };
    const Combatant& worst = *std::ranges::max_element(battle.combatants, {}, loss_of);
    if (loss_of(worst) == 0 || std::ranges::count(battle.combatants, loss_of(worst), loss_of) > 1) {
        return ending;
    }
    return fmt::format("{} The heaviest loss fell on {}: {} of its {}.", ending, in_prose(worst),
                       with_commas(loss_of(worst)), strength_text(strength_of(worst.units), view.theatre->measure));
}

/// The rules that follow a battle name it too, but come after its table.
const RuleWorked* table_worked(const View& view, const Battle& battle) {
    for (const Event& event : view.events) {
        const auto* worked = std::get_if<RuleWorked>(&event.what);
        if (worked != nullptr && worked->battle == battle.id &&
            house::key_of(worked->rule) == house::key_of(battle.results_table)) {
            return worked;
        }
    }
    return nullptr;
}

} // namespace

BattleStory table_story(const View& view, const Battle& battle) {
    if (!battle.result || battle.result->by != FoughtBy::computer) {
        return {};
    }
    BattleStory told{{{"The fight", {fight_in_words(view, battle)}}}, {}};
    if (const RuleWorked* worked = view.audience == Audience::umpire() ? table_worked(view, battle) : nullptr) {
        Passage& throws = told.passages.emplace_back(Passage{"The throw"});
        std::ranges::transform(worked->steps, std::back_inserter(throws.paragraphs), step_in_words);
    }
    return told;
}

} // namespace vedette
