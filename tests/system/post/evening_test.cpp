#include "pipeline/app/evening.hpp"
#include "pipeline/journal/lock.hpp"
#include "pipeline/support/text.hpp"
#include "tests/system/post/club.hpp"
#include "tests/system/safety/mishaps.hpp"

namespace vedette {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;

std::string due_by(const Club& club, const std::string& player) {
    app::Workspace workspace(club.umpire.campaign.path());
    const std::optional<Instant> deadline = app::deadline_for(workspace, {player});
    return deadline ? instant_text(*deadline, "UTC") : "never";
}

long count_starting(const std::vector<std::string>& subjects, const std::string& start) {
    return std::ranges::count_if(subjects, [&](const std::string& each) { return each.starts_with(start); });
}

class AWeekByItself : public testing::Test, protected Club {
protected:
    void both_write(int date, const std::string& jan, const std::string& paul) {
        reply("jan", std::to_string(date) + " 12:00", jan);
        reply("paul", std::to_string(date) + " 12:30", paul);
    }

    void an_ordinary_day() {
        both_write(2, "4 Corps hold", "1 Corps move to Burg");
        EXPECT_THAT(evening("2 13:00").out, HasSubstr("Sent a receipt for Jan and Paul."));
        const kit::Ran idle = evening("2 21:55");
        EXPECT_EQ(idle.out + idle.err, "");
        EXPECT_EQ(evening("2 22:00").out, ""); // Mail can still come in that minute.
        EXPECT_THAT(evening("2 22:05").out, HasSubstr("Orders for day 2 are due by 22:00 UTC on Wednesday 3 January."));
        EXPECT_EQ(umpire.formation("1 Corps")["at"], "D1");
        EXPECT_EQ(evening("2 22:10").out, "");
    }

    void one_is_reminded_and_misses_the_day() {
        reply("jan", "3 12:00", "4 Corps move to A2");
        EXPECT_THAT(evening("3 17:55").out, testing::Not(HasSubstr("reminder")));
        EXPECT_THAT(evening("3 18:00").out, HasSubstr("Sent a reminder for Paul."));
        EXPECT_EQ(evening("3 20:00").out, "");
        reply("paul", "3 22:03", "1 Corps move to C2");
        imap->spoil_last_mail();
        EXPECT_THAT(evening("3 22:05", 1).err, HasSubstr("The day is not played until it can be."));
        EXPECT_EQ(day(), 1);
        imap->mend_last_mail();
        EXPECT_THAT(evening("3 23:05", 3).out, HasSubstr("it came at 22:03 UTC on Wednesday 3 January"));
        EXPECT_EQ(evening("3 23:10", 3).out, "");
        umpire.expect(0, {"orders", "--ignore", "1"});
        evening("3 23:15");
        EXPECT_EQ(day(), 2);
        EXPECT_EQ(umpire.formation("1 Corps")["at"], "D1");
    }

    void a_mail_for_yesterday_is_overtaken() {
        deliver(mail_from("paul@example.org", "Orders for day 2", "1 Corps move to D2", "4 Jan 2001 08:00 +0000"),
                "4 08:00");
        evening("4 08:05");
        EXPECT_THAT(parse_mail(mails_to("paul").back())->body, HasSubstr("it is for day 2"));
        both_write(4, "4 Corps move to A1", "1 Corps hold");
        EXPECT_THAT(evening("4 22:05").out, HasSubstr("it is for an earlier day, and Paul has written since."));
        EXPECT_EQ(day(), 3);
    }

    void a_battle_waits_for_days() {
        both_write(5, "4 Corps attack Burg", "1 Corps hold");
        EXPECT_THAT(evening("5 22:05", 3).out, HasSubstr("The battle of Burg waits for its result"));
        EXPECT_TRUE(umpire.campaign.has("battles/4-burg/table-sheet.html"));
        const std::size_t mails = smtp->taken().size();
        deliver(mail_from("jan@example.org", "Next", "4 Corps move to A1", "6 Jan 2001 08:00 +0000"), "6 08:00");
        EXPECT_EQ(evening("6 22:05", 3).out, "");
        EXPECT_EQ(evening("9 12:00", 3).out, "");
        EXPECT_EQ(smtp->taken().size(), mails);
        umpire.campaign.write("battles/4-burg/result.txt", "winner: French\n[1 Corps]\n1 Brigade: 2\n");
        EXPECT_THAT(evening("9 19:00").out, HasSubstr("Orders for day 5 are due by 22:00 UTC on Wednesday 10 January"));
        EXPECT_THAT(evening("9 22:05").out, HasSubstr("Fetched orders/5/jan.eml."));
        EXPECT_EQ(day(), 4);
    }

    void nobody_writes_until_the_verdict() {
        evening("10 22:05");
        evening("11 22:05");
        EXPECT_THAT(evening("12 22:05").out, HasSubstr("Played day 7."));
        EXPECT_EQ(subjects_to("paul").back(), "Tiny: the last dispatch");
        const kit::Ran after = evening("13 22:05");
        EXPECT_EQ(after.out + after.err, "");
        EXPECT_EQ(due_by(*this, "Jan"), "never");
    }
};

TEST_F(AWeekByItself, HasALatePlayerAndABattleThatWaits) {
    umpire.campaign.edit("campaign.xml", R"(last-day="99")", R"(last-day="7")");
    use_smtp();
    use_imap();
    turn_on({"--publish", "hugo"});
    an_ordinary_day();
    ASSERT_FALSE(HasFailure());
    one_is_reminded_and_misses_the_day();
    a_mail_for_yesterday_is_overtaken();
    a_battle_waits_for_days();
    nobody_writes_until_the_verdict();
    EXPECT_THAT(subjects_to("umpire"), ElementsAre("Tiny: the evening needs you", "Tiny: the evening needs you",
                                                   "Tiny: the evening needs you", "Tiny: the campaign is over"));
    EXPECT_EQ(count_starting(subjects_to("jan"), "Tiny"), 8);
    EXPECT_EQ(count_starting(subjects_to("jan"), "Re: "), 5);
    EXPECT_EQ(count_starting(subjects_to("paul"), "Reminder"), 1);
    EXPECT_GE(umpire.out.files("publish/hugo").size(), 8U);
    umpire.expect(0, {"verify"});
}

TEST(Evening, DoesNothingUntilItIsTurnedOnAndWritesFilesWithoutAServer) {
    Club club;
    const kit::Files before = club.umpire.campaign.files();
    EXPECT_THAT(club.evening("1 23:00").out, testing::EndsWith(" --on\n"));
    EXPECT_THAT(club.evening("1 23:00", 1, {"--pause"}).err, HasSubstr("nothing to pause"));
    EXPECT_THAT(club.evening("1 23:00", 2, {"--on", "--when", "allin"}).err, HasSubstr("all-in"));
    EXPECT_THAT(kit::differences(before, club.umpire.campaign.files()), IsEmpty());
    EXPECT_FALSE(std::filesystem::exists(club.umpire.out.path()));

    club.turn_on();
    EXPECT_TRUE(club.umpire.out.has("mail/day-000/paul.eml"));
    EXPECT_THAT(club.evening("2 19:00").out, StartsWith("Wrote a reminder for Jan and Paul in "));
    EXPECT_EQ(club.evening("2 19:05").out, "");
    EXPECT_THAT(club.evening("2 19:05", 0, {"--status"}).out, HasSubstr("Wrote a reminder"));
    club.evening("2 19:10", 0, {"--off"});
    club.evening("2 22:05");
    EXPECT_EQ(club.day(), 0);
}

TEST(Evening, NeverAcceptsAGuessAndTellsOfAMistakeInTheCampaignOnce) {
    Club club;
    club.use_smtp();
    club.turn_on({"--when", "all-in"});
    club.order_on_page("Jan", "4 Corps move from B2 to B1");
    club.order_on_page("Paul", "1 Corps hold");
    club.evening("2 12:00");
    EXPECT_THAT(club.evening("2 22:00", 3).out, HasSubstr("I think: 4 Corps move to B1"));
    EXPECT_THAT(club.evening("2 22:05", 3).err, HasSubstr("I think: 4 Corps move to B1"));
    EXPECT_EQ(club.day(), 0);
    EXPECT_THAT(club.mails_to("umpire"), SizeIs(1));

    club.umpire.campaign.edit("campaign.xml", "<town ", "<twon ");
    club.evening("2 22:10", 3);
    club.evening("2 22:15", 3);
    ASSERT_THAT(club.mails_to("umpire"), SizeIs(2));
    EXPECT_THAT(parse_mail(club.mails_to("umpire").back())->body, HasSubstr("campaign.xml:"));
    club.umpire.campaign.edit("campaign.xml", "<twon ", "<town ");
    club.evening("2 22:20", 3);
    club.umpire.expect(0, {"orders", "--accept", "1"});
    club.evening("2 22:25");
    EXPECT_EQ(club.umpire.formation("4 Corps")["at"], "B1");
    EXPECT_THAT(club.mails_to("umpire"), SizeIs(2));
}

TEST(Evening, PlaysWhenAllAreInThoughOneHasOnlyHisPage) {
    Club club;
    club.use_smtp();
    club.umpire.campaign.edit("campaign.xml", R"( email="paul@example.org")", "");
    club.turn_on({"--when", "all-in"});
    EXPECT_EQ(due_by(club, "Paul"), "22:00 UTC on Tuesday 2 January");
    club.order_on_page("Jan", "4 Corps hold");
    const kit::Ran waiting = club.evening("2 08:00");
    EXPECT_EQ(waiting.out + waiting.err, "");
    club.order_on_page("Paul", "1 Corps hold");
    EXPECT_THAT(club.evening("2 09:00").out, HasSubstr("Played day 1."));
    club.evening("2 22:05");
    EXPECT_EQ(club.day(), 1);
    EXPECT_THAT(club.subjects_to("jan"), ElementsAre("Tiny: orders for day 1 by 22:00 UTC on Tuesday 2 January",
                                                     "Tiny: orders for day 2 by 22:00 UTC on Wednesday 3 January"));
}

TEST(Evening, PlaysOneDayForADeadlineWithNoPlayersOrAfterAWeekOff) {
    Club club;
    club.umpire.programs.remove("pandoc");
    club.umpire.campaign.edit("campaign.xml", R"(<player name="Jan" email="jan@example.org" commands="4 Corps"/>)", "");
    club.umpire.campaign.edit("campaign.xml", R"(<player name="Paul" email="paul@example.org" commands="1 Corps"/>)",
                              "<stand-in/>");
    club.umpire.campaign.edit("campaign.xml", R"(value="table")", R"(value="auto")");
    club.umpire.set("mail.notice", "0");
    club.turn_on({"--when", "all-in"});
    for (const auto& [time, day] :
         {std::pair{"2 12:00", 0}, {"2 22:00", 1}, {"2 22:00", 1}, {"9 12:00", 2}, {"9 12:05", 2}, {"9 22:00", 3}}) {
        club.evening(time);
        EXPECT_EQ(club.day(), day) << time;
    }
}

TEST(Evening, WaitsForDiceAndTellsOfEachThrow) {
    Umpire umpire = on_friday_evening("tests/cases/hexes");
    umpire.hide_programs();
    umpire.install("pandoc");
    umpire.set("initiative.by-hand", "yes");
    umpire.play(1);
    umpire.expect(0, {"evening", "--on"});
    umpire.expect(0, {"evening"});
    umpire.environment["VEDETTE_NOW"] = "2026-10-03T21:00:00Z";
    EXPECT_THAT(umpire.expect(3, {"evening"}), HasSubstr("Turn 1 of day 2 waits for a die each"));
    EXPECT_EQ(umpire.run({"evening"}).out, "");
    umpire.campaign.write("dice/day-2-turn-1.txt", "armee du nord: 3\nPrussian Army: 3\n");
    EXPECT_THAT(umpire.expect(3, {"evening"}), HasSubstr("a tie to be thrown again"));
    EXPECT_THAT(umpire.out.files("mail/umpire"), SizeIs(2));
    umpire.campaign.write("dice/day-2-turn-1.txt", "armee du nord: 3 2\nPrussian Army: 3 5\n");
    EXPECT_THAT(umpire.expect(0, {"evening"}), HasSubstr("Played day 2."));
}

TEST(Evening, GraceAndAPauseKeepMailFromBeingLate) {
    Club club;
    club.use_smtp();
    club.use_imap();
    club.turn_on();
    EXPECT_THAT(club.evening("2 21:00", 0, {"--grace"}).out, HasSubstr("are due by 22:00 UTC on Wednesday 3 January"));
    EXPECT_EQ(due_by(club, "Jan"), "22:00 UTC on Wednesday 3 January");
    club.reply("jan", "3 10:00", "4 Corps move to B1");
    club.evening("3 19:00");
    EXPECT_THAT(parse_mail(club.mails_to("jan").back())->body, HasSubstr("deadline is 22:00 UTC on Wednesday"));
    EXPECT_THAT(club.subjects_to("paul").back(), HasSubstr("Reminder: Tiny: orders for day 1 by 22:00 UTC on Wed"));

    club.evening("3 20:00", 0, {"--pause"});
    EXPECT_EQ(due_by(club, "Jan"), "never");
    club.reply("paul", "5 10:00", "1 Corps move to D1");
    EXPECT_EQ(club.evening("5 22:05").out, "");
    club.umpire.expect(0, {"orders", "--imap"});
    EXPECT_THAT(club.evening("6 09:00", 0, {"--resume"}).out, HasSubstr("are due by 22:00 UTC on Saturday 6 January"));
    club.evening("6 09:05");
    EXPECT_EQ(club.day(), 0);
    club.evening("6 22:05");
    EXPECT_EQ(club.umpire.formation("4 Corps")["at"], "B1");
    EXPECT_EQ(club.umpire.formation("1 Corps")["at"], "D1");
}

TEST(Evening, LeavesADayThatWasUndoneToTheUmpire) {
    Club club;
    club.use_smtp();
    club.turn_on();
    club.evening("2 22:00");
    club.umpire.expect(0, {"undo", "--stage"});
    EXPECT_THAT(club.evening("2 22:05", 3).out, HasSubstr("It is part played, so finish it yourself."));
    club.umpire.expect(0, {"undo"});
    EXPECT_THAT(club.evening("2 22:10", 3).out, HasSubstr("Day 1 was taken back. Play it again"));
    club.evening("4 22:10", 3);
    EXPECT_EQ(club.day(), 0);

    // He plays it again after the next day's deadline has gone by.
    club.umpire.order(1, "4 Corps move to B1");
    club.umpire.play(1);
    EXPECT_THAT(club.evening("4 23:00").out, HasSubstr("Orders for day 2 are due by 22:00 UTC on Friday 5 January."));
    EXPECT_THAT(club.subjects_to("jan").back(), StartsWith("Corrected: Tiny: orders for day 2 by 22:00 UTC on Friday"));
    EXPECT_EQ(club.evening("4 23:05").out, "");
    EXPECT_EQ(club.day(), 1);

    club.umpire.expect(0, {"undo"});
    club.evening("5 12:00", 0, {"--grace"});
    club.evening("5 12:05");
    EXPECT_EQ(club.day(), 0);
    club.evening("5 22:00");
    club.evening("5 22:05");
    EXPECT_EQ(club.day(), 1);
    EXPECT_EQ(due_by(club, "Paul"), "22:00 UTC on Saturday 6 January");
}

TEST(Evening, PlaysNoDayUntilEveryDispatchHasGone) {
    Club club;
    club.use_smtp();
    club.evening("1 23:00", 0, {"--on"});
    club.smtp->make_trouble("drop", "paul@example.org");
    club.evening("1 23:00", 1);
    club.smtp->end_trouble("drop", "paul@example.org");
    club.smtp->make_trouble("refuse", "paul@example.org");
    EXPECT_THAT(club.evening("2 12:00", 3).out, HasSubstr("550 No such user"));
    club.evening("2 22:05", 3);
    club.smtp->end_trouble("refuse", "paul@example.org");
    club.smtp->make_trouble("swallow", "paul@example.org");
    EXPECT_THAT(club.evening("2 23:00", 3).out, HasSubstr("Paul may or may not have had the dispatch"));
    club.smtp->end_trouble("swallow", "paul@example.org");
    club.evening("3 22:05", 3);
    EXPECT_EQ(club.day(), 0);
    EXPECT_THAT(club.mails_to("paul"), SizeIs(1));
    EXPECT_THAT(club.mails_to("umpire"), SizeIs(2));
    EXPECT_EQ(due_by(club, "Jan"), due_by(club, "Paul"));

    club.order_on_page("Paul", "1 Corps hold");
    club.evening("3 22:10");
    EXPECT_EQ(club.day(), 1);
}

TEST(Evening, IsQuietWhileTheCampaignOrAnotherRunIsBusyAndCanBePausedMeanwhile) {
    Club club;
    club.turn_on();
    for (const char* held : {".", ".private/running"}) {
        const FolderLock lock(club.umpire.campaign.path() / held);
        const kit::Ran ran = club.evening("2 22:05");
        EXPECT_EQ(ran.out + ran.err, "");
        club.evening("2 21:00", 0, {"--pause"});
        club.evening("2 21:00", 0, {"--resume"});
    }
    EXPECT_EQ(club.day(), 0);
    club.evening("2 22:10");
    EXPECT_EQ(club.day(), 1);
}

/// It is killed just before each change that it makes to the campaign's records, with an order to answer, a day to
/// play, dispatches to send and a post to mail.
TEST(Evening, DoublesNothingAfterAKill) {
    Club club;
    club.use_smtp();
    club.umpire.set("publish.blogger", "blog@example.org");
    club.umpire.campaign.edit("campaign.xml", R"( email="paul@example.org")", "");
    club.turn_on({"--publish", "blogger"});
    receive(club.umpire, mail_from("jan@example.org", "Orders", "4 Corps move to B1", "2 Jan 2001 12:00 +0000"));
    club.set_clock("2 22:05");
    const kit::Folder saved;
    std::filesystem::copy(club.umpire.campaign.path(), saved.path(), std::filesystem::copy_options::recursive);
    const auto run_with_kill_at = [&](std::size_t call) {
        club.umpire.campaign.remove("");
        std::filesystem::copy(saved.path(), club.umpire.campaign.path(), std::filesystem::copy_options::recursive);
        for (const std::string& mail : names_in(club.smtp->folder().path() / "taken")) {
            club.smtp->folder().remove("taken/" + mail);
        }
        kit::Environment fault = safety::with_fault(club.umpire, "kill", call);
        fault["FAULT_FOLDER"] = club.umpire.campaign.path();
        fault["FAULT_LOG"] = club.umpire.home.path() / "calls";
        return club.umpire.run({"evening"}, fault).status;
    };
    ASSERT_EQ(run_with_kill_at(0), 0);
    const kit::Files journal = club.umpire.journal();
    const std::vector<std::string> all_to_jan = club.subjects_to("jan");
    ASSERT_THAT(all_to_jan, SizeIs(2));
    const std::size_t posts = club.mails_to("blog").size();
    ASSERT_GT(posts, 0U);

    const std::vector<std::string> calls = lines_of(club.umpire.home.read("calls"));
    int kills = 0;
    for (std::size_t call = 1; call <= calls.size(); ++call) {
        if (!calls[call - 1].starts_with("rename") || calls[call - 1].find("/.private/") != std::string::npos) {
            continue;
        }
        SCOPED_TRACE(calls[call - 1]);
        kills += run_with_kill_at(call) == 137 ? 1 : 0;
        const kit::Ran next = club.umpire.run({"evening"});
        EXPECT_TRUE(next.status == 0 || (next.status == 3 && next.out.find(" may ") != std::string::npos))
            << next.out << next.err;
        EXPECT_THAT(kit::differences(club.umpire.journal(), journal), IsEmpty());
        EXPECT_EQ(club.subjects_to("jan"), all_to_jan);
        EXPECT_THAT(club.mails_to("blog"), SizeIs(posts));
    }
    EXPECT_GT(kills, 10);
}

} // namespace
} // namespace vedette
