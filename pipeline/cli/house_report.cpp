#include "pipeline/cli/house_report.hpp"

#include "pipeline/cli/command.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// "7", "3.5", "0.33"
std::string short_figure(double value) {
    std::string text = fmt::format("{:.2f}", value);
    text.erase(text.find_last_not_of('0') + 1);
    text.erase(text.find_last_not_of('.') + 1);
    return text == "-0" ? "0" : text;
}

std::string chances_in_words(const app::FormulaChances& chances, bool is_a_question) {
    if (chances.values.size() == 1) {
        return "It comes to that however the dice fall.";
    }
    if (is_a_question) {
        const std::string share = short_figure(100 * chances.holds);
        return fmt::format("Its chance is {}%.", share == "0" ? "under 0.01" : share == "100" ? "over 99.99" : share);
    }
    return fmt::format("It can be from {} to {}, and is {} on average.", short_figure(chances.values.front().first),
                       short_figure(chances.values.back().first), short_figure(chances.mean));
}

void say_beneath(std::string_view line) {
    if (!line.empty()) {
        say(fmt::format("      {}", line));
    }
}

void say_workings(const app::FormulaAnswer& answer, bool is_a_question) {
    if (!answer.figures.empty()) {
        say(fmt::format("  Figures: {}.", answer.figures));
    }
    if (!answer.dice.empty()) {
        std::vector<std::string> dice(answer.dice.size());
        std::ranges::transform(answer.dice, dice.begin(), [](int die) { return std::to_string(die); });
        const std::string uncounted = answer.value ? " They can fall in too many ways to count." : "";
        say(fmt::format("  Trial dice: {}.{}", join(dice, ", "),
                        answer.chances ? ' ' + chances_in_words(*answer.chances, is_a_question) : uncounted));
    }
    if (!answer.warning.empty()) {
        say("  " + answer.warning);
    }
}

} // namespace

void say_house_rules(const std::vector<app::RuleInEnglish>& rules) {
    if (!rules.empty()) {
        say("\nHouse rules");
    }
    for (const app::RuleInEnglish& each : rules) {
        say(fmt::format("  {} {}    ({}{}:{})", each.kind, each.name, each.is_secret ? "secret; " : "", each.where.file,
                        each.where.line));
        say_beneath(each.about);
        say_beneath(each.text);
        for (const std::string& effect : each.effects) {
            say_beneath("- " + effect);
        }
        for (const auto& [on, what] : each.rows) {
            say_beneath(fmt::format("{}: {}", on, what));
        }
    }
}

void say_trial(const app::FormulaTrial& trial, bool names_subjects) {
    for (const app::FormulaAnswer& answer : trial.answers) {
        say(fmt::format("{}{}{}", names_subjects && !answer.subject.empty() ? answer.subject + ": " : "", answer.text,
                        !trial.is_a_question ? ""
                        : answer.text == "0" ? " (no)"
                                             : " (yes)"));
        say_workings(answer, trial.is_a_question);
    }
    remark(fmt::format("That is {}, on day {}. Nothing was changed.", trial.in_english, trial.day));
}

void say_ready_rules(const std::vector<app::ReadyRule>& ready) {
    for (const app::ReadyRule& each : ready) {
        say(fmt::format("{}{}{}", each.name, each.title.empty() ? "" : ": ", each.title));
        say_beneath(each.about);
        say_beneath(each.credit);
    }
}

} // namespace vedette
