#pragma once

#include <optional>
#include <string>
#include <vector>

namespace vedette::app {

/// What some orders are taken to mean, in words that their sender may see. A `line` is one of his order sheet, from 1,
/// or 0 for what came some other way.
struct ReadBack {
    struct Order {
        std::string sender;
        /// Empty for a letter, a convoy or a side's order.
        std::string formation;
        std::string text;
        /// What should come of it; and any want of food on the way, or that it may not reach its formation.
        std::string prospect = {};
        std::string warning = {};
        int line = 0;
        /// It is the formation's own order for the day, and no detachment, standing instruction or order for later.
        bool is_for_now = false;
        bool is_replaced = false;
        /// The references of its march, from where it stands; and where on that it should be tonight.
        std::vector<std::string> way = {};
        std::size_t tonight = 0;
    };
    struct Problem {
        std::string text;
        /// As typed. Empty where the whole is held.
        std::string words;
        std::optional<std::string> guess;
        int line = 0;
        bool is_open = true;
    };

    std::vector<Order> orders;
    std::vector<Problem> problems;
    std::vector<std::string> notes;
    std::vector<std::string> passed_over;
};

} // namespace vedette::app
