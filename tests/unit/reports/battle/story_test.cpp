#include "pipeline/reports/battle/passages.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"
#include "tests/unit/reports/battle/fought.hpp"
#include "tests/unit/rules/brigade/random_battle.hpp"

#include <gmock/gmock.h>

#include <set>

namespace vedette::story {
namespace {

using testing::HasSubstr;
using testing::Not;

/// One of the random battles, played and told.
struct Told {
    explicit Told(int seed) : view(armies::fought(armies::random_battle(seed), seed, sequence_for(seed))) {
        for (const Passage& passage : account.passages) {
            text += join(passage.paragraphs, "\n") + '\n';
        }
    }
    static Settings sequence_for(int seed) {
        Settings settings;
        settings.set(brigade::sequence_setting, seed % 3 == 0 ? "la-bataille" : "chips");
        return settings;
    }

    View view;
    const Battle& battle = view.battles[0];
    const GameLog& log = *std::get<BattleFought>(view.events[0].what).log;
    Cast cast{view, battle, log};
    BattleStory account = computer_story(view, battle);
    std::string text;
};

constexpr int stories = 60;

TEST(Story, FollowingTheLogGivesTheResult) {
    for (int seed = 0; seed < stories; ++seed) {
        const Told told(seed);
        const Replay& end = told.cast.account().after(static_cast<int>(told.log.moves.size()));
        for (const Stand& stand : told.log.stands) {
            if (stand.unit) {
                const Unit left = told.battle.after(told.cast.unit(stand.number));
                EXPECT_EQ(std::min(end[stand.number].casualties, 10), left.casualties) << seed;
                EXPECT_EQ(end[stand.number].morale, left.morale) << seed;
            }
        }
    }
}

/// The verdict on a game of one move, in which the first so many brigades of each side rout and nothing else happens.
std::string verdict_on(const brigade::Trial& trial, std::array<int, 2> routs, Decider decider,
                       std::optional<SideKey> winner, Tenure held = Tenure::nobody) {
    View view = armies::view_of(trial);
    view.battles[0].result = BattleResult{};
    view.battles[0].result->winner = std::move(winner);
    const brigade::Scenario scenario = brigade::set_out(trial.battle, trial.map, {});
    GameLog log{scenario.table, scenario.stands, {held}};
    log.decider = decider;
    GameMove& move = log.moves.emplace_back(GameMove{.number = 1});
    move.objectives = {held};
    for (const brigade::Brigade& each : scenario.brigades) {
        if (routs.at(each.camp)-- > 0) {
            const int enemy = (each.camp == attackers ? scenario.brigades.back() : scenario.brigades.front()).number;
            move.acts.push_back({.deed = Deed::charges, .who = enemy, .whom = each.number});
            move.acts.push_back({.deed = Deed::morale, .who = each.number, .whom = enemy, .upshot = Upshot::routs});
        }
    }
    const Cast cast(view, view.battles[0], log);
    Voice voice("verdict");
    return join(ending(cast, voice).paragraphs, " ");
}

TEST(Story, TheVerdictGivesTheReasonThatDecidedIt) {
    const brigade::Trial trial = armies::meeting(16'000, 2, 16'000, 8);
    const SideKey french{"French"};
    const SideKey prussian{"Prussian"};
    EXPECT_THAT(verdict_on(trial, {1, 2}, Decider::routs, prussian),
                HasSubstr("the French had 8,000 of 16,000 men still in rout, and the Prussians 4,000 of 16,000."));
    EXPECT_THAT(verdict_on(trial, {1, 2}, Decider::routs, french),
                HasSubstr("the Prussians had two brigades still in rout, and the French one."))
        << "as the first rules judged it";
    EXPECT_THAT(verdict_on(trial, {0, 2}, Decider::nothing, std::nullopt),
                HasSubstr("and the French none, which in men was not enough to decide it"));
    EXPECT_THAT(verdict_on(armies::meeting(12'000, 3, 4000, 1), {0, 0}, Decider::numbers, french, Tenure::defender),
                HasSubstr("The Prussians had the better of the ground, but too few men to stay on it"));
}

TEST(Story, EveryDieIsListed) {
    for (int seed = 0; seed < stories; ++seed) {
        const Told told(seed);
        ASSERT_EQ(told.account.dice.size(), told.log.moves.size());
        for (std::size_t move = 0; move < told.log.moves.size(); ++move) {
            std::string commanded;
            std::string thrown;
            for (const Act& act : told.log.moves[move].acts) {
                (act.deed <= Deed::chits ? commanded : thrown) += act.die != 0 ? std::to_string(act.die) : "";
            }
            std::string listed;
            for (const std::string& command : told.account.dice[move].commands) {
                listed += command.at(command.rfind(", ") + 2);
            }
            for (const DieRow& row : told.account.dice[move].tests) {
                listed += row.dice.front();
            }
            EXPECT_EQ(listed, commanded + thrown) << seed;
        }
    }
}

TEST(Story, TheEndNamesTheWinnerAndTheProseIsWhole) {
    for (int seed = 0; seed < stories; ++seed) {
        const Told told(seed);
        const std::string& end = told.account.passages.back().paragraphs.at(0);
        EXPECT_EQ(end.find("drawn") == std::string::npos, told.battle.result->winner.has_value()) << end;
        for (const char* blemish : {"  ", " .", "..", " ,", "{", "the the"}) {
            EXPECT_THAT(told.text, Not(HasSubstr(blemish)));
        }
    }
}

TEST(Story, TheSameArmiesOnTheSameGroundDoNotReadAlike) {
    std::multiset<std::string> sentences;
    for (const char* id : {"2-colbitz", "5-colbitz", "9-colbitz"}) {
        brigade::Trial trial = armies::trial_of();
        trial.battle.id = {id};
        const View view = armies::fought(trial, id[0]);
        const BattleStory account = computer_story(view, view.battles[0]);
        for (const Passage& passage : account.passages) {
            const std::vector<std::string> parts = split(join(passage.paragraphs, " "), ".");
            sentences.insert(parts.begin(), parts.end());
        }
    }
    const std::set different(sentences.begin(), sentences.end());
    EXPECT_GT(different.size() * 100, sentences.size() * 85);
}

TEST(Story, ThereArePlansOfTheStartTheCrisisAndTheEnd) {
    const View view = armies::fought(armies::trial_of(), 1);
    const BattleStory account = computer_story(view, view.battles[0]);
    std::vector<std::string> files;
    for (const Passage& passage : account.passages) {
        if (const auto& picture = passage.plan) {
            files.push_back(picture->file);
            EXPECT_THAT(picture->bytes(), testing::StartsWith("\x89PNG"));
            EXPECT_THAT(picture->alt, HasSubstr("French brigades"));
        }
    }
    EXPECT_THAT(files, testing::ElementsAre("plan-start.png", "plan-crisis.png", "plan-end.png"));
}

TEST(Story, ABattleWithoutALogHasNoAccount) {
    const View view = armies::view_of(armies::trial_of());
    EXPECT_TRUE(computer_story(view, view.battles[0]).passages.empty());
}

TEST(Story, BrigadesWhoseNumbersRepeatAreToldApart) {
    std::vector<Combatant> french{armies::corps_of("French", 1), armies::corps_of("French", 1),
                                  armies::corps_of("French", 1)};
    for (const auto& [index, name] : {std::pair{1U, "13 Polish Corps"}, {2U, "Reserve"}}) {
        french[index].key = {name};
        french[index].name = name;
    }
    const View view = armies::fought(brigade::trial_between(french, armies::army_of("Prussian"), false), 1);
    const Cast cast(view, view.battles[0], *std::get<BattleFought>(view.events[0].what).log);
    EXPECT_EQ(cast.name(1), "the 1st Infantry of 1 French Corps");
    EXPECT_EQ(cast.name(5), "the guns of 1 French Corps");
    EXPECT_EQ(cast.name(7), "the Polish 1st Infantry");
    EXPECT_EQ(cast.name(13), "the 1st Infantry of the Reserve");
}

} // namespace
} // namespace vedette::story
