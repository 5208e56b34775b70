// The campaigns of format-1/ are never made again or edited. If one of these tests fails, a change has broken the
// campaigns that umpires already have: mend the program.

#include "pipeline/journal/journal.hpp"
#include "pipeline/support/text.hpp"
#include "tests/system/safety/tiny.hpp"

namespace vedette::safety {
namespace {

struct Frozen {
    std::string name;
    int day = 0;
    /// Of its last stage, and so of all its history.
    std::string seal;
};

const std::vector<Frozen> frozen_campaigns{
    {"squares", 31, "aab3126279a2a275"},
    {"hexes", 3, "149f2a6b0b8d986b"},
    {"towns", 4, "44a30aea712dc751"},
};

void PrintTo(const Frozen& frozen, std::ostream* out) {
    *out << frozen.name;
}

/// Later releases may add keys, but must give the same for those that there were.
void expect_all_of(const nlohmann::json& frozen, const nlohmann::json& now, const std::string& where) {
    if (frozen.is_object()) {
        for (const auto& [key, value] : frozen.items()) {
            ASSERT_TRUE(now.contains(key)) << where << " has no " << key;
            expect_all_of(value, now.at(key), (Path(where) / key).string());
        }
    } else if (frozen.is_array()) {
        ASSERT_EQ(now.size(), frozen.size()) << where;
        for (std::size_t index = 0; index < frozen.size(); ++index) {
            expect_all_of(frozen.at(index), now.at(index), (Path(where) / std::to_string(index)).string());
        }
    } else {
        EXPECT_EQ(now, frozen) << where;
    }
}

class Format1 : public testing::TestWithParam<Frozen> {
protected:
    const Umpire umpire = bare_umpire("tests/cases/format-1/" + GetParam().name);
};

TEST_P(Format1, OpensWholeAsItWasLeft) {
    const Files before = umpire.home.files();
    EXPECT_EQ(Journal(umpire.campaign.path()).seal_of(GetParam().day), GetParam().seal);
    EXPECT_THAT(umpire.expect(0, {"repair"}),
                testing::StartsWith("The journal is whole, and ends on day " + std::to_string(GetParam().day)));
    umpire.expect(0, {"check"});
    const Words statuses = split(umpire.campaign.read("statuses.tsv"), "\n");
    ASSERT_GE(statuses.size(), 3U);
    for (const std::string& line : statuses) {
        const Words fields = split(line, "\t");
        Words command = split("status --json " + fields.at(0), " ");
        expect_all_of(nlohmann::json::parse(fields.at(1)), nlohmann::json::parse(umpire.run(command).out),
                      fields.at(0));
    }
    EXPECT_THAT(differences(umpire.home.files(), before), testing::IsEmpty());
}

TEST_P(Format1, PlaysAgainAsItIsRecorded) {
    umpire.expect(0, {"verify"});
}

TEST_P(Format1, CarriesOnAndKeepsItsOldDays) {
    const Files before = umpire.journal();
    umpire.expect(0, {"day", "--auto", "--no-render", "--days", "2"});
    EXPECT_GT(Journal(umpire.campaign.path()).latest().value().position.clock.day, GetParam().day);
    umpire.expect(0, {"verify"});
    for (const std::string& name : differences(before, umpire.journal())) {
        EXPECT_TRUE(name == "head.xml" || !before.contains(name)) << name;
    }
    for (int day = 0; day < 3; ++day) {
        umpire.expect(0, {"undo"});
    }
    umpire.expect(0, {"verify"});
}

INSTANTIATE_TEST_SUITE_P(Frozen, Format1, testing::ValuesIn(frozen_campaigns), testing::PrintToStringParamName());

} // namespace
} // namespace vedette::safety
