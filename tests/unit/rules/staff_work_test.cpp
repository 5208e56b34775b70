#include "pipeline/dice/dice.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace vedette::staff_work {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string field_campaign() {
    return read_file(data_folder() / "tests/cases/field/campaign.xml");
}

std::string refusal_of(kit::Sandbox& game, std::string_view ruling) {
    try {
        game.rule(ruling);
    } catch (const BadInput& refused) {
        return refused.what();
    }
    return "";
}

/// 4 French Corps is at C5 with a chief alone, and 5 French Corps has a player too.
class KeptOrders : public testing::Test {
protected:
    KeptOrders() {
        game.rule("place 4 French Corps at C5");
        game.rule("place Davout at C5");
        game.rule("place 5 French Corps at C4");
    }

    Instruction march(const char* corps, const char* goal, int day, const std::optional<PlayerKey>& from) const {
        return {
            .piece = {corps}, .order = {.verb = Verb::move, .goal = game.place(goal)}, .from = from, .for_day = day};
    }

    /// Plays a day, and gives the fates of its orders.
    std::vector<OrderFate> play(std::vector<Instruction> instructions = {}) {
        game.order(DayOrders{std::move(instructions)});
        game.day();
        std::vector<OrderFate> fates;
        std::ranges::transform(events_of<OrderGiven>(game.events()), std::back_inserter(fates), &OrderGiven::fate);
        return fates;
    }

    std::string place_of(const std::string& corps) const { return game.map().reference(game.piece(corps).at.value()); }

    kit::Sandbox game{read_file(data_folder() / "tests/cases/squares/campaign.xml")};
    const char* four = "4 French Corps";
    const char* five = "5 French Corps";
    PlayerKey chief{"French CinC"};
    PlayerKey own{"French 5 Corps"};
};

TEST_F(KeptOrders, AreGivenOnTheirDayWithoutTheirSource) {
    Instruction later = march(four, "C7", 3, chief);
    later.where = {"orders/1/mail.eml", 12};
    EXPECT_THAT(play({march(four, "C6", 0, chief), later}),
                testing::UnorderedElementsAre(OrderFate::taken, OrderFate::kept));
    EXPECT_THAT(game.piece(four).pending.later, ElementsAre(later.as_told()));
    EXPECT_THAT(play(), ElementsAre());
    EXPECT_EQ(place_of(four), "C6");
    game.rule("place Davout at A1"); // It has arrived already, so range is no matter.
    EXPECT_THAT(play(), ElementsAre(OrderFate::taken));
    EXPECT_EQ(place_of(four), "C7");
}

TEST_F(KeptOrders, AreReplacedByALaterOneForTheSameDay) {
    play({march(four, "C7", 3, chief)});
    EXPECT_THAT(play({march(four, "B7", 3, chief)}), ElementsAre(OrderFate::replaced, OrderFate::kept));
    play();
    EXPECT_EQ(place_of(four), "B7");
}

TEST_F(KeptOrders, CanBeCancelledBeforeTheirDayOrOnIt) {
    const auto cancel = [&](int day) {
        return Instruction{.piece = {four}, .from = chief, .for_day = day, .cancels_day = true};
    };
    play({march(four, "C7", 3, chief), march(four, "B7", 4, chief)});
    EXPECT_THAT(play({cancel(4)}), ElementsAre(OrderFate::replaced, OrderFate::taken));
    EXPECT_THAT(play({cancel(3)}), ElementsAre(OrderFate::taken, OrderFate::replaced));
    play();
    EXPECT_EQ(place_of(four), "C5");
}

TEST_F(KeptOrders, GiveWayToAFreshOrderOfEqualAuthority) {
    play({march(four, "C7", 2, chief)});
    EXPECT_THAT(play({march(four, "B7", 0, chief)}), ElementsAre(OrderFate::taken, OrderFate::replaced));
    EXPECT_EQ(place_of(four), "B7");
}

TEST_F(KeptOrders, BeatOneOfLessAuthorityAndAStandIn) {
    play({march(five, "C2", 2, own)});
    Instruction by_stand_in = march(five, "A2", 0, own);
    by_stand_in.by_stand_in = true;
    EXPECT_THAT(play({march(five, "B2", 0, chief), by_stand_in}),
                ElementsAre(OrderFate::taken, OrderFate::overruled, OrderFate::overruled));
    EXPECT_EQ(place_of(five), "C2");
}

TEST_F(KeptOrders, MustBeInRangeAndEndWithTheirFormation) {
    play({march(five, "C2", 5, own)});
    game.rule("place Davout at A9");
    EXPECT_THAT(play({march(four, "C7", 5, chief)}), ElementsAre(OrderFate::out_of_range));
    game.rule("disband 5 French Corps");
    EXPECT_EQ(events_of<OrderGiven>(game.events()).back()->fate, OrderFate::gone);
}

TEST_F(KeptOrders, StandingInstructionsAreOneToAnOccasionAndLeaveTheOrderAlone) {
    const auto standing = [&](ProvisoKind kind, bool lifted = false) {
        return Instruction{.piece = {five}, .from = own, .proviso = Proviso{.kind = kind, .lifted = lifted}};
    };
    play({march(five, "C1", 0, own), standing(ProvisoKind::ignore_guns), standing(ProvisoKind::fall_back_if_attacked)});
    EXPECT_EQ(place_of(five), "C1");
    play({standing(ProvisoKind::fall_back_if_outnumbered)});
    EXPECT_TRUE(game.piece(five).today.ordered);
    EXPECT_THAT(game.piece(five).pending.provisos,
                ElementsAre(Proviso{ProvisoKind::fall_back_if_outnumbered}, Proviso{ProvisoKind::ignore_guns}));
    play({standing(ProvisoKind::fall_back_if_attacked, true)});
    EXPECT_THAT(game.piece(five).pending.provisos, ElementsAre(Proviso{ProvisoKind::ignore_guns}));
}

TEST_F(KeptOrders, NoCorpsDetachesAllThatItHas) {
    Instruction all = march(four, "C7", 0, chief);
    all.detaching.emplace();
    std::ranges::transform(game.piece(four).units, std::back_inserter(all.detaching->units), &Unit::key);
    EXPECT_THAT(play({all}), ElementsAre(OrderFate::nobody_to_detach));
    EXPECT_EQ(place_of(four), "C5");
}

TEST_F(KeptOrders, ADetachmentIsCommandedAsItsParentUnlessItHasItsOwnPlayer) {
    game.rule("detach 13 Brigade from 4 French Corps as Van");
    game.rule("detach 14 Brigade from 4 French Corps under Ann <ann@example.org> as Rear");
    game.rule("give 4 French Corps to French 5 Corps");
    play();
    EXPECT_EQ(game.piece("Van (French)").command, (CommandedBy{own, chief}));
    EXPECT_EQ(game.piece("Rear (French)").command, (CommandedBy{PlayerKey{"Ann"}, chief}));
}

TEST(FieldRulings, SayWhatIsInTheWay) {
    kit::Sandbox game(field_campaign());
    game.rule("place 1 Division at D1");
    for (const auto& [ruling, cause] : std::vector<std::pair<const char*, const char*>>{
             {"British and Spanish are at war", "are both at D1, which only allies may share"},
             {"British and Spanish are at peace", "are both at D1, which only allies may share"},
             {"British and Spanish are allies", "are already allies"},
             {"British and British are at war", "the same side twice"},
             {"place 1 Division at A1", "A1 is sea, which 1 Division cannot enter"},
             {"place 2 Division at H2", "H2 is mountains, which 2 Division cannot enter"},
             {"place Light Brigade at D1", "a place holds only 10,000 men"},
             {"detach Rifles from Light Brigade", "all of Light Brigade's men"},
             {"detach Guards from 1 Division at A2", "A2 is sea"},
             {"detach Guards from 1 Division as Light Brigade", "there is already a Light Brigade"},
             {"detach Guards from 1 Division as Madrid", "Madrid is a place"},
             {"Vanguard joins 1 Division", "of its own side"},
             {"1 Division cannot move", "say for how long"},
             {"1 Division cannot move until day 1", "would not hold it at all"},
             {"1 Division may move again", "no ruling keeps it"},
             {"tell French that I Corps is at B2", "is of that side itself"},
             {"tell French that Grand Column is at B2", "say whose it is"},
             {"tell French that Vanguard is at B2 with many men", "is not a strength"},
             {"end reminder 1", "there are no reminders"}}) {
        EXPECT_THAT(refusal_of(game, ruling), HasSubstr(cause)) << ruling;
    }
    game.rule("place 2 Division at H5");
    game.rule("place I Corps at I5");
    game.rule("I Corps fights 2 Division");
    EXPECT_THAT(refusal_of(game, "French and British are at peace"), HasSubstr("both sides are in the battle"));
}

TEST(FieldRulings, PlantNewsThatOnlyTheUmpireKnowsHePlanted) {
    kit::Sandbox game(field_campaign());
    game.rule("tell French that Vanguard is at K2 with 20,000 men");
    game.rule("tell the French that Grand Column of the British side is at K8");
    const View french = game.view(Audience::of(SideKey{"French"}));
    ASSERT_EQ(french.sightings.size(), 2U);
    EXPECT_EQ(french.sighting({"Vanguard"})->strength, 20'000);
    EXPECT_EQ(french.sighting({"Vanguard"})->at, game.place("K2"));
    EXPECT_EQ(french.sighting({"Grand Column"})->side, SideKey{"British"});
    EXPECT_EQ(french.sighting({"Grand Column"})->strength, 3000);
    EXPECT_TRUE(events_of<Ruled>(french.events).empty());
    EXPECT_EQ(events_of<Ruled>(game.events()).size(), 2U);
}

TEST(FieldRulings, RemindersAreNumberedAndKeptOnce) {
    kit::Sandbox game(field_campaign());
    game.rule("remind me that the fleet sails because of the tide");
    for (int day = 0; day < 2; ++day) {
        game.play({.orders = {.reminders = {{.text = "If it rains, stay"}}}});
        game.day();
    }
    EXPECT_THAT(game.position().reminders, ElementsAre(Reminder{1, 0, {}, "the fleet sails because of the tide"},
                                                       Reminder{2, 1, {}, "If it rains, stay"}));
    game.rule("end reminder 1");
    EXPECT_THAT(game.position().reminders, ElementsAre(testing::Field(&Reminder::number, 2)));
}

TEST(Holders, AreReadOnAMapWithoutAGrid) {
    kit::Sandbox game(R"(<campaign name="Towns" start="1809-07-20" seed="s"><map grid="none">
        <town name="Bray" x="0" y="0" holder="British"/><town name="Ashby" x="20" y="0"/><road path="Ashby, Bray"/></map>
        <side name="French"><formation name="1 Corps" at="Ashby"><infantry strength="100"/></formation></side>
        <side name="British"/><victory last-day="1"><hold place="Bray" points="4"/><hold place="Ashby"/></victory></campaign>)");
    game.day();
    EXPECT_THAT(game.position().verdict.value().reason, testing::EndsWith("The British side wins by 4 points to 1."));
}

TEST(Points, AreAccountedForInTheVerdictWhenSomeWereFoughtFor) {
    kit::Sandbox game(
        replace_all(field_campaign(), R"(last-day="10">)", R"(last-day="2"><battles points="5"/><losses per="100"/>)"));
    game.day();
    game.rule("place Light Brigade at J5");
    game.rule("place I Corps at K5");
    game.rule("I Corps fights Light Brigade");
    game.give_result("winner: British\n[Light Brigade]\nRifles: 290 men\n");
    game.day();
    EXPECT_THAT(game.position().verdict.value().reason,
                testing::EndsWith("win by 8 points to 4. The British and Spanish sides have 3 for places and 5 for "
                                  "battles won. The French side has 2 for places and 2 for losses inflicted."));
}

std::pair<long, long> men_and_rations(const Position& position) {
    std::pair<long, long> total;
    for (const auto& [key, piece] : position.pieces) {
        total.first += piece.strength();
        total.second += long{piece.strength()} * piece.supplies + piece.odd_rations;
    }
    return total;
}

std::string ragged_army(Dice& dice) {
    std::string corps;
    for (int number = 1; number <= 3; ++number) {
        corps += fmt::format(R"(<formation name="{0} Corps" at="A{0}" supplies="{1}">)", number, dice.below(9));
        for (const char* arm : {"infantry", "infantry", "infantry", "cavalry", "artillery"}) {
            corps += fmt::format(R"(<{} strength="{}" casualties="{}"/>)", arm, 150 + dice.below(4000), dice.below(4));
        }
        corps += "</formation>";
    }
    return fmt::format(
        R"(<campaign name="Splits" start="1809-07-20" seed="s"><rules base="1813"><set name="night" value="regroup"/></rules>
        <map columns="6" rows="6"/><side name="French">{}</side><side name="British"/></campaign>)",
        corps);
}

/// One that parts some units from a formation, or else one that joins two.
Ruling random_split_or_join(const Position& position, Dice& dice) {
    std::vector<const Piece*> pieces;
    for (const auto& [key, piece] : position.pieces) {
        if (piece.in_play()) {
            pieces.push_back(&piece);
        }
    }
    dice.shuffle(pieces);
    std::vector<Unit> units = pieces[0]->units;
    if (units.size() == 1 || (pieces.size() > 1 && dice.roll() > 3)) {
        return {.kind = RulingKind::rejoin, .pieces = {pieces[0]->key, pieces.at(1)->key}};
    }
    dice.shuffle(units);
    Detaching detaching{.name = dice.roll() > 3 ? "Rearguard" : ""};
    std::transform(units.begin(), units.begin() + 1 + dice.below(static_cast<int>(units.size()) - 1),
                   std::back_inserter(detaching.units), [](const Unit& unit) { return unit.key; });
    return {.kind = RulingKind::detach, .pieces = {pieces[0]->key}, .detaching = detaching};
}

TEST(Detachments, ConserveMenAndRationsThroughRandomSplitsAndJoins) {
    for (int seed = 0; seed < 20; ++seed) {
        Dice dice("splits", seed, "");
        kit::Sandbox game(ragged_army(dice));
        const auto at_first = men_and_rations(game.position());
        for (int step = 1; step <= 40; ++step) {
            game.play({.kind = EntryKind::ruling, .ruling = random_split_or_join(game.position(), dice)});
            if (step % 8 == 0) {
                game.day(); // Dawn must muster nobody afresh.
            }
            ASSERT_EQ(men_and_rations(game.position()), at_first) << "seed " << seed << ", step " << step;
        }
    }
}

} // namespace
} // namespace vedette::staff_work
