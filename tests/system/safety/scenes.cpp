#include "tests/system/safety/scenes.hpp"

namespace vedette::safety {
namespace {

const Words plain_day{"day", "--no-render"};

/// Neither text has a date, so only the turn in which they were filed says that the second replaces the first.
void with_an_inbox(const Study& study) {
    study.write("../inbox/z.txt", "From: Jan\n4 Corps move to B2\n");
    study.write("../inbox/y.txt", "From: Jan\n4 Corps move to B1\n");
    study.write("../inbox/x.eml",
                "From: jan@example.org\r\nSubject: Orders for day 1\r\nMessage-ID: <1@example.org>\r\n"
                "Date: Sat, 03 Oct 2026 19:05:00 +0200\r\n\r\n4 Corps hold\r\n");
}

void with_an_order_to_settle(const Study& study) {
    study.write("orders/1/jan.txt", "From: Jan\n4 Corps move to Atlantis\n");
}

void on_the_eve_of_battle(const Study& study) {
    study.order_a_battle();
    study.expect(0, plain_day);
}

void with_a_result(const Study& study) {
    on_the_eve_of_battle(study);
    study.expect(3, plain_day);
    study.give_the_result();
}

void after_the_battle(const Study& study) {
    with_a_result(study);
    study.expect(0, plain_day);
}

void with_an_outdated_result(const Study& study) {
    after_the_battle(study);
    study.expect(0, {"undo"});
    study.expect(0, {"ruling", "13 Brigade of 4 Corps has 1 casualty"});
}

/// As a kill leaves it: a stage beyond the head, which the next command will not write again.
void with_a_stage_that_does_not_count(const Study& study) {
    on_the_eve_of_battle(study);
    const std::string head = study.read("journal/head.xml");
    study.expect(0, {"day", "--no-render", "--auto"});
    study.write("journal/head.xml", head);
    study.order(2, "4 Corps hold\n");
}

void before_a_checkpoint_and_new_rules(const Study& study) {
    study.expect(0, {"day", "--no-render", "--days", "29"});
    study.edit("campaign.xml", "</rules>", R"(<set name="supply.range" value="2"/></rules>)");
}

void throwing_for_initiative(const Study& study) {
    study.edit("campaign.xml", "</rules>", R"(<set name="initiative.by-hand" value="yes"/></rules>)");
    study.expect(0, plain_day);
}

void with_a_damaged_journal(const Study& study) {
    on_the_eve_of_battle(study);
    study.write("journal/head.xml", "");
    study.write("journal/day-001/1-move.xml", study.read("journal/day-001/1-move.xml").substr(0, 400));
}

/// Without the player, whose pages are made as a side's are.
void with_the_pages_of_a_day(const Study& study) {
    study.edit("campaign.xml", R"(<player name="Jan" email="jan@example.org" commands="4 Corps"/>)", "");
    study.order(2, "1 Corps move to Burg\n");
    study.expect(0, {"day"});
}

void with_the_pages_of_an_undone_day(const Study& study) {
    with_the_pages_of_a_day(study);
    study.expect(0, {"undo"});
}

} // namespace

const std::vector<Scene>& scenes_in_the_folder() {
    static const std::vector<Scene> all{
        {"FilingOrders", with_an_inbox, {"orders", "../inbox/z.txt", "../inbox/x.eml", "../inbox/y.txt"}, 0, 12},
        {"SettlingAnOrder", with_an_order_to_settle, {"orders", "--retype", "1", "--with", "4 Corps hold"}, 0, 6},
        {"TheFirstDay", &Study::order_a_battle, plain_day, 0, 28},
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
