#include "tests/kit/umpire/umpire.hpp"

namespace vedette::battle_names {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(ABattleFoughtForAnotherTown, KeepsItsFolderAndIsPublishedByEitherName) {
    Umpire umpire;
    umpire.hide_programs();
    umpire.campaign.edit("campaign.xml", R"(value="table")", R"(value="auto")");
    umpire.campaign.edit("campaign.xml", R"(<town name="Colbitz")",
                         R"(<town name="Halbeck" at="G2"/><town name="Colbitz")");
    for (const char* ruling : {"place 4 French Corps at F2", "place 1 Prussian Corps at H2",
                               "4 French Corps fights 1 Prussian Corps on F1-H3"}) {
        umpire.succeed({"ruling", ruling});
    }
    EXPECT_THAT(umpire.succeed({"day"}).out, HasSubstr("The battle of Halbeck is "));
    EXPECT_THAT(umpire.out.read("public/battles/0-colbitz/index.md"), testing::StartsWith("# The battle of Halbeck, "));
    EXPECT_THAT(umpire.out.read("public/towns/halbeck/index.md"),
                testing::AllOf(HasSubstr("battles/0-colbitz/"), Not(HasSubstr("has not come here"))));
    umpire.install("pandoc");
    for (const char* name : {"Halbeck", "Colbitz"}) {
        umpire.succeed({"publish", "--to", "hugo", "--battle", name});
    }
    EXPECT_THAT(umpire.expect(1, {"publish", "--to", "hugo", "--battle", "Seehausen"}), HasSubstr("is not one battle"));
}

TEST(ABattleFoughtForAnotherTown, HasOneNameFromItsSheetToItsReportAndAnswersToEither) {
    Umpire umpire;
    umpire.hide_programs();
    umpire.campaign.edit("campaign.xml", R"(<town name="Colbitz")",
                         R"(<town name="Halbeck" at="G2"/><town name="Colbitz")");
    for (const char* ruling : {"place 4 French Corps at F2", "place 1 Prussian Corps at H2",
                               "4 French Corps fights 1 Prussian Corps on F1-H3"}) {
        umpire.succeed({"ruling", ruling});
    }
    EXPECT_THAT(umpire.run({"day", "--no-render"}).out, HasSubstr("The battle of Halbeck waits"));
    EXPECT_THAT(umpire.campaign.read("battles/0-colbitz/result.txt"), HasSubstr("The battle of Halbeck, "));
    EXPECT_THAT(umpire.succeed({"day", "--no-render", "--computer", "colbitz"}).out,
                HasSubstr("The battle of Halbeck is "));
    EXPECT_EQ(umpire.status().at("battles").at(0).at("name"), "Halbeck");
    for (const std::string town : {"Colbitz", "Halbeck"}) {
        umpire.succeed({"ruling", "the battle at " + town + " was a draw"});
    }
}

} // namespace
} // namespace vedette::battle_names
