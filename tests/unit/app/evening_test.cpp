// These go through app/ alone, as a front end would.

#include "pipeline/app/blog.hpp"
#include "pipeline/app/json.hpp"
#include "pipeline/app/pages.hpp"
#include "pipeline/app/player_session.hpp"
#include "pipeline/app/playing.hpp"
#include "pipeline/app/post.hpp"
#include "pipeline/app/status.hpp"
#include "pipeline/app/upkeep.hpp"
#include "tests/unit/app/open_campaign.hpp"

#include <latch>
#include <thread>

namespace vedette::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Threads that ask about the campaign again and again, and note each state that they find it in.
class Onlookers {
public:
    explicit Onlookers(Workspace& workspace) {
        watch([&] {
            const Status found = status(workspace);
            const std::scoped_lock lock(guard_);
            const auto first_seen = status_by_seal_.try_emplace(found.outlook.value().seal.text, json_of(found.view));
            EXPECT_EQ(first_seen.first->second, json_of(found.view));
        });
        watch([&] {
            const PlayerSession prussian(workspace, {"Prussian CinC"});
            EXPECT_EQ(prussian.view().piece({"5 French Corps"}), nullptr);
            // He also sees what he has sent by mail, and is refused while a day is in play.
            const auto trouble = trouble_of([&] {
                std::vector<ReadBack::Order> orders = prussian.read("1 Prussian Corps hold").orders;
                std::erase_if(orders, [](const ReadBack::Order& order) { return order.line == 0; });
                EXPECT_THAT(orders, ElementsAre(testing::Field(&ReadBack::Order::text, "1 Prussian Corps: hold")));
            });
            EXPECT_EQ(trouble.value_or(Trouble::out_of_turn), Trouble::out_of_turn);
        });
        watch([&] { EXPECT_EQ(journey_between(workspace, "Helmstedt", "Seehausen").miles, 15); });
    }

    /// Returns when each has looked at the campaign as it is now.
    void let_them_look() {
        for (const std::atomic<int>& count : looks_) {
            for (const int before = count; count < before + 2;) {
                std::this_thread::yield();
            }
        }
    }

    std::size_t states_seen() {
        const std::scoped_lock lock(guard_);
        return status_by_seal_.size();
    }

private:
    void watch(const std::function<void()>& look) {
        threads_.emplace_back([look, &count = looks_.at(threads_.size())](const std::stop_token& stop) {
            for (; !stop.stop_requested(); ++count) {
                EXPECT_NO_THROW(look());
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
            }
        });
    }

    std::mutex guard_;
    std::map<std::string, std::string> status_by_seal_;
    std::array<std::atomic<int>, 3> looks_{};
    std::vector<std::jthread> threads_;
};

TEST(AWholeEvening, GoesThroughTheWorkspaceWhileOthersRead) {
    const kit::Folder campaign("tests/cases/squares");
    const kit::Folder out;
    Workspace workspace(campaign.path(), stopped_clock());
    Onlookers onlookers(workspace);
    onlookers.let_them_look();

    const Filing filing =
        file_orders(workspace, {{Pasted{"cinc.txt", "From: French CinC\n4 French Corps move to Atlantis"},
                                 Pasted{"prussia.txt", "From: Prussian CinC\n1 Prussian Corps move to Magdeburg"}}});
    EXPECT_EQ(filing.filed.size(), 2U);
    const SortedOrders unsettled = sort_orders(workspace);
    ASSERT_EQ(unsettled.problems.size(), 1U);
    EXPECT_EQ(trouble_of([&] { play_days(workspace, {}); }), Trouble::bad_input);
    const Decision retyped{Decided::retyped, "", "4 French Corps move to E5"};
    EXPECT_THAT(sort_orders(workspace, {.numbered = {{unsettled.problems.front().number, retyped}}}).problems,
                testing::IsEmpty());

    const Seal before = check(workspace).outlook.seal;
    EXPECT_TRUE(preview_days(workspace, {.seen = before}).would_close);
    const Outlook first = play_days(workspace, {.seen = before}).outlook;
    EXPECT_EQ(std::get<OrdersWanted>(first.next_step).day, 2);
    onlookers.let_them_look();

    file_orders(workspace, {.papers = {Pasted{"umpire.txt", "4 French Corps attack Magdeburg"}}, .seen = first.seal});
    const Outlook joined = march(workspace, {}, {}, first.seal);
    EXPECT_TRUE(std::holds_alternative<ResultsWanted>(joined.next_step));
    EXPECT_EQ(joined.battles.at(0).name, "Magdeburg");
    EXPECT_EQ(trouble_of([&] { close_day(workspace, false); }), Trouble::battle_waits);
    onlookers.let_them_look();

    const Outlook ruled = give_ruling(workspace, "5 French Corps has 3 days of food", {}, joined.seal).outlook;
    onlookers.let_them_look();
    undo(workspace, Undoing::stage, ruled.seal);
    EXPECT_EQ(workspace.seal(), joined.seal);
    const Outlook fought = fight(workspace, {.all_by_computer = true}, {}, joined.seal);
    EXPECT_EQ(std::get<StageWanted>(fought.next_step).stage, Stage::night);

    const DaysPlayed second = play_days(workspace, {.out = out.path(), .seen = fought.seal});
    EXPECT_TRUE(std::filesystem::exists(second.pages.value().umpire_page));
    Diagnostics warnings;
    EXPECT_EQ(mail_players(workspace, {.out = out.path()}, warnings).done.size(), 3U);
    EXPECT_THAT(out.read("mail/day-002/french-cinc.eml"), HasSubstr("orders for day 3"));
    EXPECT_EQ(publish(workspace, {.out = out.path()}).posts, 4);
    EXPECT_FALSE(verify(workspace).difference);
    onlookers.let_them_look();
    EXPECT_GE(onlookers.states_seen(), 5U);
}

/// A job that asks itself to stop at its first step.
Job stopping_at_once(std::stop_source& source) {
    return {source.get_token(), [&](const Headway& headway) {
                if (headway.state == Headway::State::under_way) {
                    source.request_stop();
                }
            }};
}

TEST(AJobThatIsStopped, HarmsNeitherTheCampaignNorTheNextJob) {
    const kit::Folder campaign("tests/cases/squares");
    Workspace workspace(campaign.path());
    std::stop_source playing;
    EXPECT_THROW(play_days(workspace, {.days = 9}, {}, stopping_at_once(playing)), Interrupted);
    EXPECT_EQ(status(workspace).view.clock.day, 1);

    const kit::Folder stopped;
    std::stop_source rendering;
    const Job in_the_middle{rendering.get_token(), [&](const Headway& headway) {
                                if (headway.title == "Making maps and pages" && headway.share > 0.2) {
                                    rendering.request_stop();
                                }
                            }};
    EXPECT_THROW(render_pages(workspace, stopped.path(), in_the_middle), Interrupted);
    EXPECT_FALSE(stopped.has("public/index.md"));

    const kit::Folder whole;
    render_pages(workspace, stopped.path());
    render_pages(workspace, whole.path());
    EXPECT_TRUE(stopped.files() == whole.files());
    EXPECT_EQ(play_days(workspace, {.days = 2}).outlook.clock.day, 3);
}

TEST(Rendering, DoesNotKeepOrdersOrTheNextDayOut) {
    const kit::Folder campaign("tests/cases/squares");
    const kit::Folder out;
    Workspace workspace(campaign.path());
    play_days(workspace, {});
    std::latch under_way(1);
    std::latch may_go_on(1);
    std::once_flag first;
    const Job held{{}, [&](const Headway& /*headway*/) {
                       std::call_once(first, [&] {
                           under_way.count_down();
                           may_go_on.wait();
                       });
                   }};
    std::jthread renderer([&] { render_pages(workspace, out.path(), held); });
    under_way.wait();
    EXPECT_NO_THROW({
        file_orders(workspace, {{Pasted{"umpire.txt", "4 French Corps move to E5"}}});
        play_days(workspace, {});
    });
    Workspace another_program(campaign.path());
    EXPECT_EQ(trouble_of([&] { play_days(another_program, {}); }), Trouble::busy);
    may_go_on.count_down();
    renderer.join();
    EXPECT_TRUE(out.has("public/day-001/map.png"));
    EXPECT_FALSE(out.has("public/day-002"));
    EXPECT_EQ(play_days(another_program, {}).outlook.clock.day, 3);
}

} // namespace
} // namespace vedette::app
