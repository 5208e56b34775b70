#include "pipeline/analysis/odds/odds.hpp"
#include "pipeline/stages/orders/order_phase.hpp"
#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(OddsCommand, GivesFractionsThatComeToOneAndChangesNothing) {
    const Umpire umpire;
    const auto before = umpire.campaign.files();
    const kit::Ran ran =
        umpire.run({"odds", "4 French, 5th french corps", "1 Prussian Corps", "--json", "--games", "400"});
    ASSERT_EQ(ran.status, 0) << ran.err;
    const auto answer = nlohmann::json::parse(ran.out);
    const double wins = answer["attacker_wins"];
    EXPECT_DOUBLE_EQ(wins + answer["draw"].get<double>() + answer["defender_wins"].get<double>(), 1);
    EXPECT_GT(wins, 0.5);
    EXPECT_GT(answer["attacker_mean_loss"], 0);
    EXPECT_GT(answer["defender_mean_loss"], 0);
    EXPECT_EQ(answer["exact"], false);
    EXPECT_EQ(umpire.campaign.files(), before);
}

TEST(OddsCommand, DrawsAChartOfEitherKind) {
    const Umpire umpire;
    for (const auto& [name, start] : {std::pair{"odds.png", "\x89PNG"}, {"odds.SVG", "<svg"}}) {
        const kit::Ran ran = umpire.run(
            {"odds", "1 Prussian", "4 French", "--river", "--games", "50", "--chart", umpire.home.path() / name});
        EXPECT_THAT(ran.out, StartsWith("1 Prussian Corps attacking 4 French Corps, across a river:\n"));
        EXPECT_THAT(umpire.home.read(name), StartsWith(start));
    }
    EXPECT_EQ(umpire.run({"odds", "1 Prussian", "4 French", "--chart", "odds.doc"}).status, 2);
}

TEST(OddsCommand, RefusesWhatCannotFight) {
    const Umpire umpire;
    const kit::Ran misspelt = umpire.run({"odds", "4 Frnech Corps", "French"});
    EXPECT_EQ(misspelt.status, 1);
    EXPECT_THAT(misspelt.err, AllOf(HasSubstr("Did you mean \"4 French Corps\"?"), HasSubstr("\"French\" could be")));
    EXPECT_THAT(umpire.run({"odds", "4 French", "5 French"}).err, HasSubstr("on the same side"));
    EXPECT_THAT(umpire.run({"odds", "4 French, 1 Prussian", "5 French"}).err, HasSubstr("on different sides"));
    EXPECT_THAT(umpire.run({"odds", "Davout", ","}).err,
                AllOf(HasSubstr("attacker has no troops"), HasSubstr("defender has no troops")));
}

TEST(OddsCommand, ACommanderFightsOnlyIfHeIsWithTheCorps) {
    const Umpire umpire;
    const auto attackers = [&] {
        std::vector<std::string> names;
        Diagnostics warnings;
        const View view = OrderPhase::open(umpire.campaign.path(), warnings).view(Audience::umpire());
        const Matching matching = matching_named(view, "4 French", "1 Prussian", false);
        std::ranges::transform(matching.attackers, std::back_inserter(names), &Combatant::name);
        return names;
    };
    EXPECT_THAT(attackers(), ElementsAre("4 French Corps"));
    umpire.campaign.edit("campaign.xml", R"(grade="gifted" at="B5")", R"(grade="gifted" at="C5")");
    EXPECT_THAT(attackers(), ElementsAre("4 French Corps", "Davout"));
}

TEST(Odds, TheMarginOfErrorIsWilsons) {
    EXPECT_NEAR((Odds{{0.5}, {0.3}, 0.2, 10'000}.margin_of_error()), 0.0098, 0.00001);
    EXPECT_NEAR((Odds{{1}, {0}, 0, 100}.margin_of_error()), 0.0185, 0.0001);
    EXPECT_EQ((Odds{{0.5}, {0.5}}.margin_of_error()), 0);
}

} // namespace
} // namespace vedette
