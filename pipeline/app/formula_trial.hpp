#pragma once

#include "pipeline/app/workspace.hpp"

#include <optional>

namespace vedette::app {

/// A formula cannot be tried for whom it was asked, but could be for somebody who is named.
struct NeedsASubject : Failure {
    NeedsASubject(const std::string& cause, std::string one) : Failure(cause), example(std::move(one)) {}

    std::string example;
};

struct FormulaRequest {
    std::string formula;
    /// A side, a formation, a place or a battle. With none, it is tried for each that the formula could be asked of.
    std::optional<std::string> subject;
    /// A side, a player or "public", with only what he knows.
    std::optional<std::string> reader;
};

/// What a formula with dice can come to.
struct FormulaChances {
    /// Each value and its chance, in order.
    std::vector<std::pair<double, double>> values;
    double mean = 0;
    /// That it is not 0, which is that it holds as an `if`.
    double holds = 0;
};

struct FormulaAnswer {
    /// Empty for the campaign.
    std::string subject;
    /// Nothing, if it is text.
    std::optional<double> value;
    /// "7", "2.5", "rain"
    std::string text;
    /// "marched 3, fatigue 1"
    std::string figures;
    std::vector<int> dice;
    std::string warning;
    /// Nothing if it has no dice, or too many to count.
    std::optional<FormulaChances> chances;
};

struct FormulaTrial {
    std::string formula;
    std::string in_english;
    int day = 0;
    /// It comes to 1 for yes, or 0 for no.
    bool is_a_question = false;
    /// "campaign", "side", "formation", "place" or "battle".
    std::string asked_of;
    std::vector<FormulaAnswer> answers;
};

/// Works it out on the latest position, with campaign.xml as it is now. Its dice owe nothing to the campaign's seed.
/// Throws BadInput for a mistake in it, and Failure if the reader could not know the answer.
FormulaTrial try_formula(Workspace& workspace, const FormulaRequest& request);

} // namespace vedette::app
