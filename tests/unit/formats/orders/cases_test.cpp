#include "pipeline/support/files.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/sandbox/sandbox.hpp"
#include "tests/unit/formats/orders/reading.hpp"

#include <gtest/gtest.h>

namespace vedette {
namespace {

/// For the rows of orders.tsv that say what they mean in other words than the echo's.
const std::map<std::string, std::string> in_the_echos_words{
    {"5 corps hold, rally and resupply", "5 French Corps: hold where it is, resupplying"},
    {"4 and 5 corps hold", "4 French Corps: hold where it is\n5 French Corps: hold where it is"},
    {"All corps hold", "4 French Corps: hold where it is\n5 French Corps: hold where it is"},
    {"4 corps move to Seehuasen", "4 French Corps: move E5\nnote: \"Seehuasen\" was taken as Seehausen."},
    {"4 corps move to E5 (Colbitz)", "problem: E5 is Seehausen, and Colbitz is H2. Which is meant?"},
    {"4 corps move from D5 to E5", "problem: 4 French Corps is at C5, not D5. Is it the formation that is meant? To "
                                   "pass through, write \"via D5\"."},
    {"4 corps move to M5", "problem: M5 is off the map: the columns are A to L."},
    {"7 corps move to E5", "problem: there is no 7 corps on your side. The French formations are 13 Polish Corps, "
                           "4 French Corps, 5 French Corps and Davout."},
    {"4 corps move", "problem: where to? Name a town or a square."},
    {"4 corps must not move to E5",
     "problem: this says what not to do, so it is for the umpire to read. An order must say what to do."},
    {"If the bridge is clear 4 corps attack H5, otherwise hold",
     "problem: this is conditional, so it is for the umpire to read. An order must say one thing to do."},
    {"1 Prussian corps move to L5", "problem: that formation is not yours to order. You command 13 Polish Corps, "
                                    "4 French Corps, 5 French Corps and Davout."},
    {"Sorry these are late, we had visitors.", "passed over: Sorry these are late, we had visitors."},
    {"4 corps hold. Deployment: guns on the hill, cavalry behind the wood",
     "4 French Corps: hold where it is; for the table sheet: guns on the hill, cavalry behind the wood"},
    {"4 corps attack E5. Order of march: 14 brigade, guns, 13 brigade, cavalry",
     "4 French Corps: attack E5, in this order of march: 14 Infantry Brigade, 4 Foot Artillery, 13 Infantry Brigade, "
     "11 Cavalry Brigade"},
};

TEST(OrderCases, EveryRowMeansWhatTheTableSays) {
    const std::vector<std::string> rows = lines_of(read_file(data_folder() / "tests/cases/orders.tsv"));
    ASSERT_GT(rows.size(), 30);
    for (const std::string& row : std::span(rows).subspan(1)) {
        const std::vector<std::string> cells = split(row, "\t");
        const std::string& typed = cells.at(0);
        EXPECT_EQ(reading_test::understood(typed),
                  in_the_echos_words.contains(typed) ? in_the_echos_words.at(typed) : cells.at(1))
            << typed;
    }
}

TEST(OrderCases, ThePlayersPageGivesOnlyExamplesThatCanBeRead) {
    int examples = 0;
    const View waterloo = reading_test::view_of_chief("waterloo-1815", "French");
    const View manoeuvres = reading_test::view_of_chief("manoeuvres-1912", "Blue");
    const View cup = reading_test::view_of_chief("quatre-bras-1815", "French");
    const kit::Sandbox house(read_file(data_folder() / "tests/cases/house-orders/campaign.xml"));
    const View king = house.view(Audience::of(house.position().players.at({"King"})));
    std::string section;
    for (const std::string& line : lines_of(read_file(data_folder() / "docs/orders.md"))) {
        section = line.starts_with("## ") ? line : section;
        if (line.starts_with("| `")) {
            const std::string typed = split(line, "`").at(1);
            const View& without_cup = typed.starts_with('I') ? waterloo : manoeuvres;
            const View& on_hexes = typed.find("priority") != std::string::npos ? cup : without_cup;
            const View& on_squares = section == "## The umpire's own orders" ? king : reading_test::french();
            const View& view = section == "## Under other rules" ? on_hexes : on_squares;
            const Reading reading = read_orders(typed, view);
            EXPECT_TRUE(reading.problems.empty() &&
                        reading.instructions.size() + reading.requisitions.size() + reading.side_calls.size() > 0)
                << typed << "\n"
                << reading_test::understood(typed, view);
            ++examples;
        }
    }
    EXPECT_GT(examples, 20);
}

} // namespace
} // namespace vedette
