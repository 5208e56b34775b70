#include "tests/system/safety/scenes.hpp"

namespace vedette::safety {
namespace {

const Words plain_day{"day", "--no-render"};

/// Neither text has a date, so only the turn in which they were filed says that the second replaces the first.
void with_an_inbox(const Umpire& umpire) {
    umpire.home.write("inbox/z.txt", "From: Jan\n4 Corps move to B2\n");
    umpire.home.write("inbox/y.txt", "From: Jan\n4 Corps move to B1\n");
    umpire.home.write("inbox/x.eml",
                      "From: jan@example.org\r\nSubject: Orders for day 1\r\nMessage-ID: <1@example.org>\r\n"
                      "Date: Sat, 03 Oct 2026 19:05:00 +0200\r\n\r\n4 Corps hold\r\n");
}

void with_an_order_to_settle(const Umpire& umpire) {
    umpire.campaign.write("orders/1/jan.txt", "From: Jan\n4 Corps move to Atlantis\n");
}

void on_the_eve_of_battle(const Umpire& umpire) {
    order_an_attack_on_burg(umpire);
    umpire.expect(0, plain_day);
}

void with_a_result(const Umpire& umpire) {
    on_the_eve_of_battle(umpire);
    umpire.expect(3, plain_day);
    give_the_result(umpire);
}

void after_the_battle(const Umpire& umpire) {
    with_a_result(umpire);
    umpire.expect(0, plain_day);
}

void with_an_outdated_result(const Umpire& umpire) {
    after_the_battle(umpire);
    umpire.expect(0, {"undo"});
    umpire.expect(0, {"ruling", "13 Brigade of 4 Corps has 1 casualty"});
}

/// As a kill leaves it: a stage beyond the head, which the next command will not write again.
void with_a_stage_that_does_not_count(const Umpire& umpire) {
    on_the_eve_of_battle(umpire);
    const std::string head = umpire.campaign.read("journal/head.xml");
    umpire.expect(0, {"day", "--no-render", "--auto"});
    umpire.campaign.write("journal/head.xml", head);
    umpire.order(2, "4 Corps hold\n");
}

void before_a_checkpoint_and_new_rules(const Umpire& umpire) {
    umpire.expect(0, {"day", "--no-render", "--days", "29"});
    umpire.set("supply.range", "2");
}

void throwing_for_initiative(const Umpire& umpire) {
    umpire.set("initiative.by-hand", "yes");
    umpire.expect(0, plain_day);
}

void with_a_damaged_journal(const Umpire& umpire) {
    on_the_eve_of_battle(umpire);
    umpire.campaign.write("journal/head.xml", "");
    umpire.campaign.write("journal/day-001/1-move.xml",
                          umpire.campaign.read("journal/day-001/1-move.xml").substr(0, 400));
}

/// Without the player, whose pages are made as a side's are.
void with_the_pages_of_a_day(const Umpire& umpire) {
    umpire.campaign.edit("campaign.xml", R"(<player name="Jan" email="jan@example.org" commands="4 Corps"/>)", "");
    umpire.order(2, "1 Corps move to Burg\n");
    umpire.expect(0, {"day"});
}

void with_the_pages_of_an_undone_day(const Umpire& umpire) {
    with_the_pages_of_a_day(umpire);
    umpire.expect(0, {"undo"});
}

} // namespace

const std::vector<Scene>& scenes_in_the_folder() {
    static const std::vector<Scene> all{
        {"FilingOrders", with_an_inbox, {"orders", "inbox/z.txt", "inbox/x.eml", "inbox/y.txt"}, 0, 12},
        {"SettlingAnOrder", with_an_order_to_settle, {"orders", "--retype", "1", "--with", "4 Corps hold"}, 0, 6},
        {"TheFirstDay", order_an_attack_on_burg, plain_day, 0, 28},
        {"ABattleGoingToTheTable", on_the_eve_of_battle, plain_day, 3, 18},
        {"ABattleLeftOpen", on_the_eve_of_battle, {"day", "--no-render", "--leave-open"}, 0, 12},
        {"AResult", with_a_result, plain_day, 0, 12},
        {"ARuling", after_the_battle, {"ruling", "place 4 Corps at A2"}, 0, 8},
        {"UndoingADay", after_the_battle, {"undo"}, 0, 8},
        {"UndoingAStage", after_the_battle, {"undo", "--stage"}, 0, 8},
        {"SettingAnOldResultAside", with_an_outdated_result, plain_day, 3, 12},
        {"SettingAStoppedDayAside", with_a_stage_that_does_not_count, plain_day, 0, 10},
        {"ACheckpointAndNewRules", before_a_checkpoint_and_new_rules, plain_day, 0, 20},
        {"AskingForDice", throwing_for_initiative, plain_day, 3, 8, "tests/cases/hexes"},
        {"ARepair", with_a_damaged_journal, {"repair"}, 0, 12},
    };
    return all;
}

const std::vector<Scene>& scenes_with_pages() {
    static const std::vector<Scene> all{
        {"ADayWithItsPages", with_the_pages_of_a_day, {"day"}, 0, 20},
        {"RemovingAnUndoneDaysPages", with_the_pages_of_an_undone_day, {"render"}, 0, 6},
    };
    return all;
}

} // namespace vedette::safety
