#include "tests/system/post/mails.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;

TEST(AZone, WithAnOffsetIsAheadOfGreenwichForAPlus) {
    const Instant midnight = parse_instant("2026-10-03 00:00", "UTC").value();
    for (const auto& [zone, time] : {std::pair("UTC-5", "17:00"),
                                     {"GMT+1", "11:00"},
                                     {"utc + 5:30", "06:30"},
                                     {"GMT-0330", "15:30"},
                                     {"UTC+10", "02:00"}}) {
        const Instant noon = next_time_of_day("12:00", zone, midnight);
        EXPECT_EQ(noon, parse_instant(std::string("2026-10-03 ") + time, "UTC")) << zone;
        EXPECT_EQ(instant_text(noon, zone), std::string("12:00 ") + zone + " on Saturday 3 October");
    }
    for (const char* doubtful : {"EST-5", "CET+1", "UTC5", "UTC+25"}) {
        EXPECT_THROW(next_time_of_day("12:00", doubtful, midnight), Failure) << doubtful;
    }
}

TEST(AZone, WestOfGreenwichLeavesATimelyMailInTime) {
    const Umpire umpire = on_friday_evening();
    umpire.set("mail.zone", "UTC-5");
    umpire.succeed({"send", "--to", "French CinC"});
    EXPECT_EQ(receive(umpire, mail_from("cinc@example.org", "a", "4 corps hold", "3 Oct 2026 21:50 -0500")).status, 0);
    EXPECT_THAT(receive(umpire, mail_from("cinc@example.org", "b", "4 corps hold", "3 Oct 2026 22:10 -0500")).err,
                HasSubstr("it came at 22:10 UTC-5 on Saturday 3 October, and the deadline was 22:00 UTC-5"));
}

TEST(AZone, AndADeadlineAreLookedAtByCheck) {
    const Umpire umpire = on_friday_evening();
    umpire.set("mail.zone", "Europe/Atlantis");
    umpire.set("mail.deadline", "teatime");
    const std::string said = umpire.expect(1, {"check"});
    EXPECT_THAT(said, testing::ContainsRegex("campaign.xml:[0-9]+: mail.zone is \"Europe/Atlantis\", which is not a"));
    EXPECT_THAT(said, HasSubstr("mail.deadline is \"teatime\", which is not a time of day."));
}

} // namespace
} // namespace vedette
