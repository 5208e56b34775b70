#include "pipeline/app/journey.hpp"
#include "pipeline/app/player_session.hpp"
#include "pipeline/app/playing.hpp"
#include "pipeline/app/post.hpp"
#include "pipeline/app/queue.hpp"
#include "pipeline/app/status.hpp"
#include "pipeline/app/upkeep.hpp"
#include "tests/unit/app/open_campaign.hpp"

#include <future>

namespace vedette::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class AWorkspace : public testing::Test {
protected:
    const kit::Folder campaign{"tests/cases/squares"};
    Workspace workspace{campaign.path()};
};

TEST_F(AWorkspace, RefusesEveryChangeWhoseCallerSawAnOlderSeal) {
    const Seal old = play_days(workspace, {}).outlook.seal;
    play_days(workspace, {});
    const kit::Files before = campaign.files();
    for (const std::function<void()>& change : std::vector<std::function<void()>>{
             [&] { play_days(workspace, {.seen = old}); }, [&] { march(workspace, {}, {}, old); },
             [&] { fight(workspace, {}, {}, old); }, [&] { close_day(workspace, false, {}, old); },
             [&] { give_ruling(workspace, "rally 4 Corps", {}, old); }, [&] { undo(workspace, Undoing::day, old); },
             [&] { file_orders(workspace, {.papers = {Pasted{"a.txt", "4 Corps hold"}}, .seen = old}); },
             [&] { sort_orders(workspace, {}, old); }}) {
        EXPECT_EQ(trouble_of(change), Trouble::stale);
    }
    EXPECT_TRUE(campaign.files() == before);
}

TEST_F(AWorkspace, PlaysOneDayForTwoWhoPressTheSameButton) {
    const auto press = [&, seen = workspace.seal()] {
        return trouble_of([&] { play_days(workspace, {.seen = seen}); });
    };
    auto other = std::async(std::launch::async, press);
    const std::optional<Trouble> mine = press();
    EXPECT_THAT((std::vector{mine, other.get()}), testing::UnorderedElementsAre(std::nullopt, Trouble::stale));
    EXPECT_EQ(status(workspace).view.clock.day, 1);
}

TEST_F(AWorkspace, LetsWritersTakeTurns) {
    std::vector<std::future<void>> writers(4);
    for (std::future<void>& writer : writers) {
        writer = std::async(std::launch::async, [&] { play_days(workspace, {}); });
    }
    std::ranges::for_each(writers, &std::future<void>::get);
    EXPECT_EQ(verify(workspace).last_day, 4);
}

TEST_F(AWorkspace, SeesWhatAnotherProgramOrAnEditorHasDone) {
    play_days(workspace, {});
    EXPECT_EQ(status(workspace).view.clock.day, 1);
    EXPECT_EQ(trouble_of([&] { journey_between(workspace, "Helmstedt", "Burg"); }), Trouble::failed);

    campaign.edit("campaign.xml", "<terrain ", R"(<town name="Burg" at="D5"/><terrain )");
    EXPECT_EQ(journey_between(workspace, "Helmstedt", "Burg").miles, 10);
    Workspace another_program(campaign.path());
    play_days(another_program, {});
    EXPECT_EQ(status(workspace).view.clock.day, 2);
}

TEST_F(AWorkspace, GivesARefusalsMistakesAsAListWithTheirRemedies) {
    file_orders(workspace, {{Pasted{"a.txt", "From: French CinC\n4 Corps move to Atlantis"},
                             Pasted{"b.txt", "1 Prussian Corps move to Lyonesse"}}});
    try {
        play_days(workspace, {});
        FAIL();
    } catch (const Refusal& refusal) {
        EXPECT_THAT(refusal.diagnostics(),
                    ElementsAre(testing::Field(&Diagnostic::remedy, Remedy{Cure::settle_problem}),
                                testing::Field(&Diagnostic::where, Location{"orders/1/b.txt", 1})));
        EXPECT_THAT(refusal.what(), testing::Not(HasSubstr("vedette")));
    }
}

TEST_F(AWorkspace, HoldsThePublicBackOnTheMapAsInTheStatus) {
    campaign.edit("campaign.xml", "</rules>", R"(<set name="public.delay" value="1"/></rules>)");
    play_days(workspace, {.days = 2});
    EXPECT_THROW(board_of(workspace, {.reader = "public"}), Failure);
    EXPECT_EQ(board_of(workspace, {1, "public"}).map->places.size(), 12U * 9);
}

TEST_F(AWorkspace, ShowsAPlayerOnlyWhatHeKnows) {
    play_days(workspace, {});
    const PlayerSession prussian(workspace, {"Prussian CinC"});
    std::vector<std::string> drawn;
    std::ranges::transform(prussian.board().map->counters, std::back_inserter(drawn),
                           [](const DrawnMap::Counter& counter) { return counter.piece.text; });
    EXPECT_THAT(drawn, testing::UnorderedElementsAre("1 Prussian Corps", "Blücher"));
    EXPECT_EQ(prussian.view(0).audience.player, PlayerKey{"Prussian CinC"});
    EXPECT_THAT(prussian.read("4 French Corps move to E5").orders, testing::IsEmpty());
    EXPECT_THAT(prussian.read("1 Prussian Corps follow 13 Polsh Corps").problems,
                ElementsAre(testing::AllOf(testing::Field(&ReadBack::Problem::text, testing::Not(HasSubstr("Polish"))),
                                           testing::Field(&ReadBack::Problem::guess, std::nullopt))));
    EXPECT_THROW(PlayerSession(workspace, {"umpire"}).view(), Failure);

    campaign.edit("campaign.xml", R"(grade="average" at="C5")", R"(grade="secret" at="C5")");
    EXPECT_THAT([&] { prussian.read("hold"); }, testing::ThrowsMessage<Failure>(testing::Not(HasSubstr("secret"))));
}

TEST(AQueue, LetsOneWhoWaitsBeStoppedAndTheNextGoOn) {
    Queue queue;
    const Queue::Ticket reader(queue, Need::read, {});
    std::stop_source source;
    auto undoer =
        std::async(std::launch::async, [&] { const Queue::Ticket ticket(queue, Need::rewind, {source.get_token()}); });
    EXPECT_EQ(undoer.wait_for(std::chrono::milliseconds(50)), std::future_status::timeout);
    auto next = std::async(std::launch::async, [&] { const Queue::Ticket ticket(queue, Need::change, {}); });
    next.wait_for(std::chrono::milliseconds(50));
    source.request_stop();
    EXPECT_THROW(undoer.get(), Interrupted);
    EXPECT_NO_THROW(next.get());
}

} // namespace
} // namespace vedette::app
