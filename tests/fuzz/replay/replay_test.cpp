#include "pipeline/support/files.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <iostream>

namespace vedette::fuzz {
namespace {

/// The reader's checks abort at a broken promise, so each file is named first.
void replay(const std::string& reader, void (*check)(std::string_view)) {
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator(data_folder() / "tests/fuzz/kept" / reader)) {
        std::cerr << file.path().string() << '\n';
        check(read_file(file.path()));
        ++files;
    }
    EXPECT_GT(files, 0);
}

TEST(FuzzersKeptInputs, Orders) {
    replay("orders", orders);
}

TEST(FuzzersPromises, HoldForDetachmentsAndOrdersThatWait) {
    for (const char* opening : {"4 Corps", "4 Corps detach 14 Brigade as Rearguard. Rearguard",
                                "4 Corps hold\nDay 2:\n4 Corps detach the cavalry as Advance Guard\nAdvance Guard"}) {
        for (const char* order : {"", "move to E5 via D4, avoid battle. Supply base B5.", "attack H5.", "halt.",
                                  "rejoin.", "scout towards H2.", "screen 5 Corps."}) {
            for (const char* standing : {"", "If outnumbered fall back to B5", "If the enemy is seen, attack",
                                         "Do not march to the guns", "Cancel standing instructions"}) {
                orders(fmt::format("0{} {} {}", opening, order, standing));
            }
            orders(fmt::format("0{} wait until day 3, then {}", opening, order));
            orders(fmt::format("0{} wait for 5 Corps, then {}", opening, order));
        }
    }
}

TEST(FuzzersKeptInputs, Results) {
    replay("result", result);
}

TEST(FuzzersKeptInputs, Mail) {
    replay("mail", mail);
}

TEST(FuzzersKeptInputs, Spreadsheets) {
    replay("csv", csv);
}

TEST(FuzzersKeptInputs, Formulas) {
    replay("formula", formula);
}

} // namespace
} // namespace vedette::fuzz
