#pragma once

#include "pipeline/formats/xml/node.hpp"

// Reads and plays the cases of tests/cases/recipes, whose README says how they are written.

namespace vedette::recipes {

struct Case {
    /// "outside/fatigue.xml:31"
    std::string where;
    std::string name;
    xml::Node campaign;
    xml::Node script;
};

std::vector<Case> cases_in(std::string_view text, const std::string& file);
std::vector<Case> all_cases();

/// A line for each thing that did not come out as expected.
std::vector<std::string> disappointments_of(const Case& recipe);

} // namespace vedette::recipes
