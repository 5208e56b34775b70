#include "pipeline/reports/battle/story.hpp"

#include "pipeline/reports/battle/dice_story.hpp"
#include "pipeline/reports/battle/passages.hpp"
#include "pipeline/reports/battle/plan_words.hpp"
#include "pipeline/reports/battle/table_story.hpp"
#include "pipeline/reports/words/glossary.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/plan/likeness.hpp"

#include <algorithm>

namespace vedette {

using document::Data;

namespace {

Passage with_plan(Passage passage, const story::Cast& cast, const std::string& file, int moves) {
    const story::BattlePlan plan = story::plan_after(cast, moves);
    passage.plan = {file, story::plan_alt_text(plan, cast), [drawn = plan.drawn] { return plan::png_of(drawn); },
                    sha256(canvas::Likeness().add(plan.drawn).bytes())};
    passage.caption = plan.drawn.subtitle;
    return passage;
}

Data dice_data(const MoveOfDice& move) {
    document::List tests;
    for (const DieRow& row : move.tests) {
        tests.push_back(
            Data::record({{"who", row.who}, {"test", row.test}, {"throw", row.dice}, {"upshot", row.result}}));
    }
    return Data::record(
        {{"move", move.move}, {"commands", join(move.commands, "; ")}, {"tests", tests}, {"blows", move.blows}});
}

} // namespace

BattleStory computer_story(const View& view, const Battle& battle) {
    const GameLog* log = story::log_of(view, battle);
    if (log == nullptr || !battle.result) {
        return {};
    }
    const story::Cast cast(view, battle, *log);
    story::Voice voice(battle.id.text);
    std::vector<Passage> passages{with_plan(story::opening(cast, voice), cast, "plan-start.png", 0)};
    for (std::size_t objective = 0; objective < log->table.objectives.size(); ++objective) {
        if (story::was_fought_for(cast.account().sectors.at(objective))) {
            passages.push_back(story::fight_for(cast, voice, objective));
        }
    }
    if (const auto move = cast.account().crisis) {
        passages.push_back(with_plan(story::crisis(cast, voice, *move), cast, "plan-crisis.png", *move));
    }
    const int last = static_cast<int>(log->moves.size());
    passages.push_back(with_plan(story::ending(cast, voice), cast, "plan-end.png", last));
    return {passages, story::dice_of(cast, voice)};
}

BattleStory battle_story(const View& view, const Battle& battle) {
    switch (battle.part) {
    case CombatPart::dice_pool: return dice_story(view, battle);
    case CombatPart::results_table: return table_story(view, battle);
    case CombatPart::brigade_game: break;
    }
    return computer_story(view, battle);
}

void add_story(Report& report, const View& view, const BattleStory& told) {
    document::List story;
    for (const Passage& passage : told.passages) {
        story.push_back(Data::record(
            {{"heading", passage.heading},
             {"paragraphs", passage.paragraphs},
             {"plan", passage.plan ? picture_data(*passage.plan).set("caption", passage.caption) : Data(false)}}));
        if (passage.plan) {
            report.pictures.push_back(*passage.plan);
        }
    }
    document::List dice;
    std::ranges::transform(told.dice, std::back_inserter(dice), dice_data);
    std::vector<std::string> results;
    for (const MoveOfDice& move : told.dice) {
        std::ranges::transform(move.tests, std::back_inserter(results), &DieRow::result);
    }
    report.data.set("story", story).set("dice", dice).set("casualties_key", casualties_key(view, results));
}

} // namespace vedette
