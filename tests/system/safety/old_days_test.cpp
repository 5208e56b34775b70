#include "pipeline/support/text.hpp"
#include "tests/system/safety/tiny.hpp"

namespace vedette::safety {
namespace {

Words rows_of_the_archive(const Umpire& umpire) {
    umpire.expect(0, {"archive", "--as", "umpire", "--only", "csv"});
    Words rows;
    for (const std::string table : {"battles", "losses", "positions"}) {
        const Words lines = split(umpire.out.read("archive/umpire/" + table + ".csv"), "\r\n");
        for (std::size_t line = 1; line < lines.size(); ++line) {
            rows.push_back(table + ',');
            rows.back() += lines[line];
        }
    }
    return rows;
}

Words rows_of_0_1_0(const std::string& campaign) {
    return split(read_file(data_folder() / "tests/cases/format-1-figures" / (campaign + ".txt")), "\r\n");
}

class OldDays : public testing::TestWithParam<std::string> {};

TEST_P(OldDays, HaveEveryStrengthAndLossThatTheyHad) {
    EXPECT_EQ(rows_of_the_archive(bare_umpire("tests/cases/format-1/" + GetParam())), rows_of_0_1_0(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Frozen, OldDays,
                         testing::Values("squares", "hexes", "towns", "works", "sieges", "convoys", "couriers",
                                         "rulings", "brigades", "merge", "chits", "cup"),
                         [](const auto& each) { return each.param; });

TEST(AnOldCampaign, TakesExactLossesAndKeepsItsOldFigures) {
    const Umpire umpire = bare_umpire("tests/cases/format-1/brigades");
    umpire.expect(0, {"day", "--auto", "--no-render"});
    const int before = umpire.formation("1 Corps")["strength"];
    umpire.expect(0, {"ruling", "1 Corps loses 123 men + 45 prisoners"});
    EXPECT_EQ(umpire.formation("1 Corps")["strength"], before - 168);
    EXPECT_THAT(umpire.campaign.read("journal/head.xml"), testing::HasSubstr(R"(format="2")"));
    umpire.expect(0, {"day", "--auto", "--no-render"});
    umpire.expect(0, {"verify"});
    EXPECT_THAT(rows_of_the_archive(umpire), testing::IsSupersetOf(rows_of_0_1_0("brigades")));
}

} // namespace
} // namespace vedette::safety
