#include "pipeline/support/lists.hpp"
#include "tests/system/secrets/random_twins.hpp"

#include <cstdlib>

namespace vedette {
namespace {

bool soaks_twins() {
    return std::getenv("VEDETTE_SOAK") != nullptr;
}

kit::Words leaks_between(const RandomTwins& pair) {
    return kit::differences(pair.watched(pair.play(0)), pair.watched(pair.play(1)));
}

class RandomTwinCampaigns : public testing::TestWithParam<int> {};

TEST_P(RandomTwinCampaigns, GiveTheWatchersTheSameBytes) {
    RandomTwins pair(GetParam());
    pair.has_pages = soaks_twins() || pair.seed == 1;
    const kit::Files one = pair.play(0);
    const kit::Files other = pair.play(1);
    const kit::Files watched = pair.watched(one);
    const kit::Words leaks = kit::differences(watched, pair.watched(other));
    EXPECT_THAT(leaks, testing::IsEmpty());
    for (const std::string& name : leaks) { // For GoogleTest's account of which lines differ.
        if (one.contains(name) && other.contains(name) && (name.ends_with(".md") || name.starts_with("said/"))) {
            ASSERT_EQ(one.at(name), other.at(name)) << name;
        }
    }

    for (const char* covered : {"mail/day-003/second.eml", "mail/day-003/second-reminder.eml", "said/second/3"}) {
        EXPECT_TRUE(watched.contains(covered)) << covered;
    }
    EXPECT_FALSE(one.contains("mail/day-003/leaver.eml"));
    EXPECT_THAT(kit::differences(one, other), testing::IsSupersetOf({"mail/day-003/enemy.eml", "said/enemy/3"}));
    EXPECT_EQ(watched.contains("public/day-003/map.png"), pair.has_pages);
    EXPECT_EQ(contains(kit::differences(one, other), "players/enemy/day-002/map.png"), pair.has_pages);
    std::string journal;
    for (const auto& [name, bytes] : one) {
        journal += name.starts_with("journal/day-") ? bytes : "";
    }
    for (const char* happened : {"<broken-bridge", "Prussian Convoy 1", "French Convoy 1", "<besieged", "<ruled"}) {
        EXPECT_NE(journal.find(happened), std::string::npos) << happened;
    }
    EXPECT_EQ(journal.find("<courier") != std::string::npos, pair.has_couriers);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomTwinCampaigns, testing::Range(0, soaks_twins() ? 100 : 3));

TEST(RandomTwinControls, DifferInMailsAndAnswersOnceTheFogIsLifted) {
    RandomTwins pair(0);
    pair.fog = "none";
    EXPECT_THAT(leaks_between(pair), testing::IsSupersetOf({"mail/day-003/chief.eml", "said/public/1",
                                                            "mail/day-003/turncoat.eml", "said/second/3"}));
}

TEST(RandomTwinControls, DifferForOneReaderIfASecretIsAddressedToHim) {
    RandomTwins pair(4);
    pair.secret_heading = "## For 2 French Corps";
    EXPECT_THAT(leaks_between(pair), testing::AllOf(testing::Contains("mail/day-003/second.eml"),
                                                    testing::Each(testing::HasSubstr("/second"))));
}

} // namespace
} // namespace vedette
