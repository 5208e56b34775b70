#include "tests/unit/formats/orders/reading.hpp"

#include <gmock/gmock.h>

namespace vedette {
namespace {

using reading_test::understood;
using testing::HasSubstr;
using testing::StartsWith;

void expect_all_mean(const std::string& meaning, std::initializer_list<const char*> texts,
                     const View& view = reading_test::french()) {
    for (const char* text : texts) {
        EXPECT_EQ(understood(text, view), meaning) << text;
    }
}

TEST(Typing, ManyWaysToSayOneMarch) {
    expect_all_mean("4 French Corps: move E5", {"IVth Corps to E5",
                                                "4e corps -> E5",
                                                "4ème Corps → Seehausen",
                                                "4. Korps move to e5",
                                                "4corps move E5",
                                                "Corps 4: move to E 5",
                                                "4 CORPS MOVE TO E-5!",
                                                "4\u00a0corps\u00a0—\u00a0move to “Seehausen”",
                                                "- 4 corps move to E5",
                                                "• 4 corps move to E5",
                                                "1. 4 corps move to E5",
                                                "(a) 4 corps move to E5",
                                                "2) Fourth Corps => E5",
                                                "*4 corps* move to *E5*",
                                                "No. 4 Corps is to march to Seehausen (E5)",
                                                "French IV Corps moves to E5, please",
                                                "4 corps will move\nto E5",
                                                "4 corps will march to\nSeehausen",
                                                "4\ncorps move to E5",
                                                "4 corps:\n  move to E5",
                                                "4 French Corps\n\nMove to E5",
                                                "4 corps (C5) move to E5",
                                                "4 corps at C5 move to square E5",
                                                "Send 4 corps to E5",
                                                "I want 4 corps to move to E5",
                                                "4: move E5",
                                                "IV to E5",
                                                "4 corp move to E5 Seehausen",
                                                "4 corps C5 -> E5",
                                                "4 corps move C5-E5",
                                                "4 corps move to Seehausen, E5",
                                                "Orders for 4 corps: move to E5",
                                                "Day 1: 4 corps to E5",
                                                "4 corps fall back on Seehausen with all speed",
                                                "Tomorrow 4 corps will march to E5",
                                                "4 corps continue to E5",
                                                "4 corps move to E5 # by the main road",
                                                "4 corps move to E5 and await orders",
                                                "４ corps move to Ｅ５",
                                                "4 corps move to E5 :)",
                                                "To 4 corps: move to E5",
                                                "4 corps\tmove\tE5"});
    expect_all_mean("4 French Corps: move E8", {"4 corps to Gröningen", "4 corps to Groeningen", "4 corps to GRÖNINGEN",
                                                "4 corps to Gro\u0308ningen"});
}

TEST(Typing, Waypoints) {
    expect_all_mean("4 French Corps: move E6 by D5, E5",
                    {"4 corps move D5 E5 E6", "4 corps move to D5 -> E5 -> E6", "4 corps move D5-E5-E6",
                     "4 corps to E6 via D5 and E5", "4 corps move via D5, E5 to E6",
                     "4 corps move to D5, then E5, then E6", "4 corps move to E6\nvia D5, Seehausen",
                     "4 corps move to D5 and then move to E5. Then go to E6.", "4 corps to E6 (by way of D5, E5)"});
}

TEST(Typing, AMarchThatEndsInSomethingElse) {
    expect_all_mean("4 French Corps: hold E5",
                    {"4 corps hold E5", "4 corps move to E5 and hold", "4 corps defend Seehausen",
                     "4 corps march to E5 and hold it", "Hold E5 with 4 corps"});
    expect_all_mean("4 French Corps: halt E5", {"4 corps halt at E5", "4 corps go to E5, then stop there"});
    expect_all_mean("4 French Corps: attack H5 by E5",
                    {"4 corps move to E5 and attack H5", "4 corps attack H5 via E5"});
    expect_all_mean("4 French Corps: attack H5",
                    {"Attack Magdeburg with 4 corps", "4 corps attack the enemy at H5",
                     "4 corps attack the Prussians in Magdeburg", "4 corps attack H5 and hold it", "4 corps attack\nH5",
                     "4 corps: attack - Magdeburg", "4 corps is to take Magdeburg"});
}

TEST(Typing, HeadquartersAndEntering) {
    expect_all_mean("Davout: follow 4 French Corps",
                    {"HQ stay with 4 corps", "Marshal Davout will accompany IV Corps", "I will ride with 4 corps",
                     "C-in-C join 4 corps", "HQ move to 4 corps"});
    expect_all_mean("Davout: move D5",
                    {"H.Q. to D5", "Army HQ move to D5", "Davout's headquarters moves to D5", "CinC to D5"});
    expect_all_mean("13 Polish Corps: enter A2, move C2",
                    {"13 corps enter at A2 and march to C2", "Polish corps from A2 to C2",
                     "XIII corps move to C2, entering the map at A2"});
    EXPECT_EQ(understood("13 corps enter on A2"), "13 Polish Corps: enter A2, move A2");
    EXPECT_EQ(understood("4 corps enter Seehausen"), "4 French Corps: move E5");
    EXPECT_THAT(understood("13 corps enter on L2"), HasSubstr("between A1 and A9"));
}

TEST(Typing, SeveralOrdersAtOnce) {
    expect_all_mean("4 French Corps: move E5\n5 French Corps: hold where it is",
                    {"4 corps move to E5, 5 corps hold", "4 corps to E5 and 5 corps hold",
                     "4 corps move to E5; 5 corps stay put", "4 corps move to E5. 5 corps hold.",
                     "4 corps to E5 while 5 corps holds", "4 corps move to E5 5 corps hold",
                     "4 corps to E5\nAll other corps hold", "1. 4 corps to E5\n2. 5 corps hold its position"});
    expect_all_mean(
        "4 French Corps: move E5\n5 French Corps: move E5",
        {"4 & 5 corps to E5", "4th and 5th corps both move to E5", "4 corps, 5 corps: move to E5", "All corps to E5"});
    EXPECT_EQ(understood("Second French Army halt").find("problem"), std::string::npos);
    EXPECT_EQ(read_orders("Second French Army halt", reading_test::french()).instructions.size(), 4);
    EXPECT_EQ(read_orders("No change", reading_test::french()).instructions.size(), 4);
}

TEST(Typing, AnOrderWithoutAVerbAddsToTheOneBefore) {
    EXPECT_EQ(understood("4 corps move to E5\n4 corps avoid battle"),
              "4 French Corps: move E5\n4 French Corps: move E5, avoiding battle");
    const Reading first = read_orders("4 corps attack H5", reading_test::french());
    EXPECT_EQ(understood("4 corps supply base Helmstedt", reading_test::french(), {.earlier = first.instructions}),
              "4 French Corps: attack H5, drawing from B5");
    EXPECT_EQ(understood("5 corps resupply and pool casualties"),
              "5 French Corps: hold where it is, resupplying, pooling its casualties");
}

TEST(Typing, SlipsAreTakenOnlyWhenTheyCanBeOneThing) {
    EXPECT_EQ(understood("4 corps atack H5"), "4 French Corps: attack H5\nnote: \"atack\" was taken as \"attack\".");
    EXPECT_EQ(understood("4 corps mvoe to E5"), "4 French Corps: move E5\nnote: \"mvoe\" was taken as \"move\".");
    EXPECT_THAT(understood("4 corps hald"), StartsWith("problem: \"hald\" is not understood."));
    EXPECT_THAT(understood("4 corps move to Berlin"), StartsWith("problem: there is no place called \"Berlin\"."));
}

TEST(Typing, NeverGuesses) {
    for (const char* text : {"4 corps E5",
                             "4 corps move to E5 or E6",
                             "Should 4 corps move to E5?",
                             "4 corps don't attack H5",
                             "Do not move 4 corps to E5",
                             "4 corps move to E5 unless attacked",
                             "4 corps move to E5. But only if the road is clear.",
                             "4 corps attack H5\nunless it is defended",
                             "If the bridge is clear:\n4 corps attack H5",
                             "If the bridge is clear,\n4 corps attack H5",
                             "4 corps must\nnot move to E5",
                             "4 corps should not\nmove to E5",
                             "4 corps move to E5. Move to E6.",
                             "4 corps hold C5 then move to E5",
                             "4 corps move north",
                             "4 corps move 2 squares east",
                             "4 corps move to E5, Colbitz",
                             "4 corps move to E5 - Colbitz",
                             "4 corps attack H5 and H2",
                             "4 corps moved to E5",
                             "4 corps might move to E5",
                             "4 corps move to E5 today and attack H5 tomorrow",
                             "4 corps dance",
                             "4 corps:\nzig zag wildly",
                             "Move to E5",
                             "I will attack H5",
                             "Ney move to E5",
                             "4 corps move to E5. Cancel that.",
                             "4 corps move to E5. Do not cross the river.",
                             "When 5 corps arrives, 4 corps attack H5",
                             "All corps hold except 4 corps",
                             "4 and 5 corps move to E5 and D4",
                             "4 corps attack 5 corps",
                             "4 corps follow 4 corps",
                             "Skedaddle to E5",
                             "Weather permitting, 4 corps attack H5",
                             "4 corps move to E5 with 5 corps",
                             "4 corps avoid E5",
                             "Ignore my last mail",
                             "4 corps hold. Order of march: brigade, guns",
                             "4 corps move to E5, accept battle, avoid battle",
                             "4 corps attack",
                             "4 corps move E5/E6",
                             "4 corps move to E5\nActually, hold instead",
                             "4 corps move to E5\n\nBut only if the road is clear",
                             "4 corps move to E5\n\nIf the enemy is there, don't.",
                             "Yesterday's orders were:\n4 corps move to E5",
                             "Le 4e corps marche sur Seehausen",
                             "Nobody attack"}) {
        const Reading reading = read_orders(text, reading_test::french());
        EXPECT_EQ(reading.problems.size(), 1) << text << "\n" << understood(text);
        EXPECT_TRUE(reading.instructions.empty()) << text << "\n" << understood(text);
    }
}

TEST(Typing, TalkIsPassedOver) {
    for (const char* text :
         {"Hello all,", "Thanks for the lovely map!", "Regards,\nDavout", "Greetings from Magdeburg", "1 May 1813",
          "If you need anything, ring me.", "Hold on to your hat.", "I will be away next week.",
          "Here are my orders:", "Davout, Prince of Eckmühl", "French wine is the best.", "All the best",
          "See you in 2027", "One more thing.", "5 Corps Commander", "Take care", "We should go for a beer in March"}) {
        const Reading reading = read_orders(text, reading_test::french());
        EXPECT_TRUE(reading.problems.empty() && reading.instructions.empty()) << text << "\n" << understood(text);
    }
    EXPECT_EQ(understood("Sorry I'm late, 4 corps to E5\nIf you need me, ring.\nCheers"),
              "4 French Corps: move E5\npassed over: Sorry I'm late,\npassed over: If you need me, ring.\npassed over: "
              "Cheers");
}

TEST(Typing, AnOrderWithoutAVerbIsAProblemAndNotTalk) {
    for (const char* text :
         {"Same for 5 Corps.", "Ditto 5 corps", "And the same goes for 5 corps", "5 corps D3 tomorrow"}) {
        const Reading reading = read_orders(std::string("4 corps move to E5.\n") + text, reading_test::french());
        EXPECT_EQ(reading.problems.size(), 1U) << text;
        EXPECT_TRUE(reading.passed_over.empty()) << text;
    }
}

TEST(Typing, AProblemHasItsLineAndSparesTheOtherOrders) {
    const Reading reading =
        read_orders("Evening,\n\n4 corps move to Z5.\nAccept battle.\n5 corps hold\n", reading_test::french());
    ASSERT_EQ(reading.problems.size(), 1);
    EXPECT_EQ(reading.problems[0].line, 3);
    EXPECT_EQ(reading.problems[0].words, "4 corps move to Z5. Accept battle.");
    ASSERT_EQ(reading.instructions.size(), 1);
    EXPECT_EQ(reading.instructions[0].where.line, 5);
}

TEST(Typing, ADeploymentIsKeptAsWrittenAndSwallowsNoOrder) {
    EXPECT_EQ(understood("4 corps hold. Deployment: <b>guns</b> left. Don't charge. 5 corps halt"),
              "4 French Corps: hold where it is; for the table sheet: <b>guns</b> left. Don't charge\n"
              "5 French Corps: halt (stays, and declines battle)");
    EXPECT_EQ(understood("4 corps hold\nDeployment:\n- guns left\n- horse right\nHQ to D5"),
              "4 French Corps: hold where it is; for the table sheet: guns left; horse right\nDavout: move D5");
    EXPECT_EQ(understood("4 corps hold. Deployment: <script>x</script>"),
              "4 French Corps: hold where it is; for the table sheet: <script>x</script>");
}

TEST(Typing, Letters) {
    EXPECT_EQ(understood("To 5 corps: good luck, and don't attack H5.\n4 corps to E5"),
              "4 French Corps: move E5\nto French 5 Corps: good luck, and don't attack H5.");
    EXPECT_EQ(understood("To 5 corps: move to D4"), "5 French Corps: move D4");
    const View five = reading_test::view_of_case("squares", "French 5 Corps");
    EXPECT_EQ(understood("Message for Davout:\nI am short of bread.\n4 corps should move to E5.\n\nHold", five),
              "5 French Corps: hold where it is\nto French CinC: I am short of bread. 4 corps should move to E5.");
    EXPECT_EQ(understood("Message for Blücher: surrender!", five),
              "problem: \"Blücher\" is not another player of your side. You can write to French CinC.");
}

TEST(Typing, APlayerWithOneCorpsNeedNotNameIt) {
    const View five = reading_test::view_of_case("squares", "French 5 Corps");
    expect_all_mean("5 French Corps: move D4",
                    {"Move to D4 please.", "I will march to D4", "My corps moves to D4", "To D4"}, five);
    EXPECT_EQ(understood("4 corps hold", five),
              "problem: 4 French Corps is not yours to order. You command 5 French Corps.");
    EXPECT_EQ(understood("Move to D4", reading_test::french(), {"PBEM 5 French corps 1 May 1813"}),
              "5 French Corps: move D4");
    EXPECT_THAT(understood("7 corps\nmove to D4", five), StartsWith("problem: there is no 7 corps"));
    EXPECT_TRUE(read_orders("7 corps\nmove to D4", five).instructions.empty());
}

} // namespace
} // namespace vedette
