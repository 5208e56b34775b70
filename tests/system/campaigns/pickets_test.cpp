#include "tests/kit/umpire/umpire.hpp"

namespace vedette {
namespace {

TEST(Pickets, AreBrushedAsideWithASentenceAndNoBattleReport) {
    Umpire umpire;
    umpire.hide_programs();
    umpire.campaign.edit("campaign.xml", R"(<formation name="1 Prussian Corps" at="K5">)",
                         R"(<formation name="Hellwig" at="E5"><cavalry name="Hussars" strength="200"/></formation>
                            <formation name="1 Prussian Corps" at="K5">)");
    umpire.order(1, "4 French Corps attack G5\n");
    const std::string told = umpire.succeed({"day"}).out;
    EXPECT_THAT(told, testing::HasSubstr("Hellwig is brushed aside by 4 French Corps at Seehausen"));
    EXPECT_THAT(
        umpire.out.read("public/day-001/index.md"),
        testing::HasSubstr("Hellwig, far too weak to give battle, was brushed aside at Seehausen by 4 French Corps."));
    EXPECT_THAT(umpire.out.read("players/prussian-cinc/day-001/index.md"),
                testing::ContainsRegex("Hellwig.. fell back .* drew back "));
    EXPECT_FALSE(umpire.campaign.has("battles"));
    EXPECT_FALSE(umpire.out.has("public/battles/1-seehausen"));
    EXPECT_EQ(umpire.formation("4 French Corps")["at"], "F5");
    umpire.succeed({"verify"});
}

} // namespace
} // namespace vedette
