#pragma once

#include "pipeline/model/theatre.hpp"

namespace vedette {

/// Some of the reports' own words, in lower case, and what a campaign says for them.
struct PeriodPhrase {
    std::string usual;
    std::string own;
    /// For a word such as "corps", whose plural looks the same.
    std::string own_plural = {};
};

/// The longest first. An idiom that must not be taken word by word is listed as itself. Empty for a campaign that has
/// no words of its own.
std::vector<PeriodPhrase> period_phrases(const Theatre& theatre);

} // namespace vedette
