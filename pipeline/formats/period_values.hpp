#pragma once

#include "pipeline/model/theatre.hpp"
#include "pipeline/settings/declaration.hpp"

namespace vedette {

/// Whether it is the calendar's or one of the words, which cannot change in the course of a campaign.
bool is_of_the_period(std::string_view setting);

/// "legion", "phalanx, phalanxes". A plural that is not given is made in the usual way.
std::optional<Noun> parse_noun(std::string_view typed);

/// As standard_spelling and describe_values, for any setting, but knowing what the period's texts must be like.
std::optional<std::string> strict_spelling(const Declaration& setting, std::string_view typed);
std::string strict_values(const Declaration& setting);

} // namespace vedette
