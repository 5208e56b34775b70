#include "pipeline/reports/words/wording.hpp"
#include "pipeline/reports/words/workings.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// How a step is told, by the beginning of its purpose. `{0}` is the rest of that, and `{1}` the sum.
struct StepForm {
    std::string_view purpose;
    std::string_view form;
};

constexpr std::array step_forms{
    StepForm{"if, for add", "The condition for a change: {1}"},
    StepForm{"if, for make", "The condition for a change: {1}"},
    StepForm{"if, for lose", "The condition for a loss: {1}"},
    StepForm{"if, for recover", "The condition for a recovery: {1}"},
    StepForm{"if, for raise", "The condition for raising a formation: {1}"},
    StepForm{"if, for disband", "The condition for disbanding: {1}"},
    StepForm{"if, for take", "The condition for taking a place: {1}"},
    StepForm{"if, for again", "The condition for throwing again: {1}"},
    StepForm{"if, for tell", "The condition for the news: {1}"},
    StepForm{"if, for ", "The condition for a {0}: {1}"},
    StepForm{"if", "The condition: {1}"},
    StepForm{"throw on ", "The throw on {0}: {1}"},
    StepForm{"plus", "Added to the throw: {1}"},
    StepForm{"row of ", "That is row {1} of {0}"},
    StepForm{"card of ", "The card from {0} is that of row {1}"},
    StepForm{"shuffle ", "The deck {0} is shuffled: {1}"},
    StepForm{"add ", "The change in {0}: {1}"},
    StepForm{"make ", "The new {0}: {1}"},
    StepForm{"lose share", "The percentage lost: {1}"},
    StepForm{"lose casualties", "The casualties: {1}"},
    StepForm{"lose ", "The loss: {1}"},
    StepForm{"recover share", "The percentage recovered: {1}"},
    StepForm{"recover casualties", "The casualties recovered: {1}"},
    StepForm{"recover ", "The recovery: {1}"},
    StepForm{"retreat ", "The steps to fall back: {1}"},
    StepForm{"raise ", "The strength of {0}: {1}"},
    StepForm{"rumour strength", "The rumoured strength: {1}"},
    StepForm{"rumour", "A rumour: {1}"},
    StepForm{"text", "In the text: {1}"},
    StepForm{"win", "The {1} side wins"},
    StepForm{"defeat", "The {1} side is defeated"},
};

/// "d6 + fatigue, with fatigue 2 and a die of 3, gives 5"
std::string step_sum(const Working& step) {
    if (step.formula.empty()) {
        return step.result;
    }
    std::vector<std::string> given;
    if (!step.figures.empty()) {
        given.push_back(step.figures);
    }
    if (!step.dice.empty()) {
        std::vector<std::string> dice;
        std::ranges::transform(step.dice, std::back_inserter(dice), [](int die) { return std::to_string(die); });
        given.push_back((dice.size() == 1 ? "a die of " : "dice of ") + join(dice, ", "));
    }
    const std::string with = given.empty() ? "" : fmt::format(", with {},", list_of(given));
    if (step.purpose.starts_with("if")) {
        return fmt::format("{}{} is {}", step.formula, with, step.result == "yes" ? "met" : "not met");
    }
    return fmt::format("{}{} gives {}", step.formula, with, step.result);
}

std::string step_told(const Working& step) {
    for (const StepForm& each : step_forms) {
        if (step.purpose.starts_with(each.purpose)) {
            return fmt::format(fmt::runtime(each.form), step.purpose.substr(each.purpose.size()), step_sum(step));
        }
    }
    return step.purpose + ": " + step_sum(step);
}

} // namespace

std::string step_in_words(const Working& step) {
    return paragraph({step.purpose.empty() ? "" : sentence(step_told(step)),
                      step.warning.empty() ? "" : "Warning: " + step.warning});
}

} // namespace vedette
