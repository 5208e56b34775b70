// When a stand-in takes command, through the real program.

#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using testing::HasSubstr;
using testing::Not;

class Appointments : public testing::Test, protected Umpire {
protected:
    void appoint(const std::string& element, const std::string& side_end = R"(<depot at="Helmstedt")") const {
        campaign.edit("campaign.xml", side_end, element + side_end);
    }
    void appoint_prussian(const std::string& element) const { appoint(element, R"(<depot at="Möckern")"); }
    std::string day() const { return expect(0, {"day", "--auto", "--no-render"}); }
    std::string where(const std::string& name) const { return formation(name)["at"]; }
};

TEST_F(Appointments, AWholeSideIsCommandedFromTheFirstDay) {
    appoint_prussian("<stand-in/>");
    EXPECT_THAT(expect(0, {"orders"}), HasSubstr("A stand-in will give orders for the Prussian side."));
    EXPECT_THAT(day(), HasSubstr("A stand-in gives orders for the Prussian side"));
    EXPECT_EQ(where("1 Prussian Corps"), "H5");
    EXPECT_EQ(where("4 French Corps"), "C5");
}

TEST_F(Appointments, TheUmpireMayGiveTheObjective) {
    appoint_prussian(R"(<stand-in objective="K3"/>)");
    day();
    EXPECT_EQ(where("1 Prussian Corps"), "K3");
}

TEST_F(Appointments, APersonsOrderComesFirstForThatDay) {
    appoint_prussian("<stand-in/>");
    order(1, "1 Prussian Corps move to L5");
    day();
    EXPECT_EQ(where("1 Prussian Corps"), "L5");
    day();
    EXPECT_EQ(where("1 Prussian Corps"), "I5");
}

TEST_F(Appointments, ASilentPlayerIsStoodInForUntilHeWritesAgain) {
    appoint_prussian(R"(<stand-in after="3"/>)");
    EXPECT_THAT(day(), Not(HasSubstr("stand-in")));
    EXPECT_THAT(day(), Not(HasSubstr("stand-in")));
    EXPECT_EQ(where("1 Prussian Corps"), "K5");
    EXPECT_THAT(day(), HasSubstr("A stand-in gives orders for Prussian CinC"));
    EXPECT_EQ(where("1 Prussian Corps"), "H5");
    campaign.write("orders/4/back.txt", "From: Prussian CinC\n1 Prussian Corps move to K5");
    EXPECT_THAT(day(), Not(HasSubstr("stand-in")));
    EXPECT_THAT(day(), Not(HasSubstr("stand-in")));
    EXPECT_EQ(where("1 Prussian Corps"), "K5");
}

TEST_F(Appointments, OnePlayersStandInLeavesTheOthersCorpsAloneAndOnlyHisSideIsTold) {
    appoint(R"(<stand-in for="french 5 corps"/>)");
    expect(0, {"day", "--auto"});
    EXPECT_NE(where("5 French Corps"), "B4");
    EXPECT_EQ(where("4 French Corps"), "C5");
    EXPECT_THAT(out.read("players/french-5-corps/day-001/index.md"), HasSubstr("by your stand-in"));
    for (const char* others : {"public", "sides/prussian", "players/prussian-cinc"}) {
        const auto files = out.files(others);
        EXPECT_FALSE(files.empty()) << others;
        for (const auto& [name, text] : files) {
            EXPECT_EQ(text.find("stand-in"), std::string::npos) << others << '/' << name;
        }
    }
}

TEST_F(Appointments, HisOrdersAreInTheJournalSoTheDaysReplayWithoutHim) {
    appoint("<stand-in/>");
    appoint_prussian("<stand-in/>");
    expect(0, {"day", "--auto", "--no-render", "--days", "5"});
    campaign.edit("campaign.xml", "<stand-in/>", "");
    campaign.edit("campaign.xml", "<stand-in/>", "");
    expect(0, {"verify"});
    EXPECT_THAT(day(), Not(HasSubstr("stand-in")));
}

TEST(AppointmentMistakes, AreNamedWithTheirLines) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"(<stand-in for="French 6 Corps"/>)", "French 5 Corps"},
        {R"(<stand-in for="Prussian CinC"/>)", "this side has no player"},
        {R"(<stand-in temperament="rash"/>)", "bellicose"},
        {R"(<stand-in objective="Magdeberg"/>)", "Magdeburg"},
        {R"(<stand-in after="0"/>)", "after"},
        {"<stand-in/><stand-in/>", "already a stand-in for the whole side"}};
    for (const auto& [element, words] : mistakes) {
        const Umpire umpire;
        umpire.campaign.edit("campaign.xml", R"(<depot at="Helmstedt")", element + R"(<depot at="Helmstedt")");
        EXPECT_THAT(umpire.expect(1, {"check"}), testing::AllOf(HasSubstr("campaign.xml:26"), HasSubstr(words)));
    }
}

} // namespace
} // namespace vedette
