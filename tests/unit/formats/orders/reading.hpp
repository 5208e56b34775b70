#pragma once

#include "pipeline/formats/orders/reader.hpp"

namespace vedette::reading_test {

/// What a player knows at the start of one of tests/cases; or the umpire, for no player.
View view_of_case(const std::string& name, const std::string& player = {});
View view_of_text(const std::string& campaign, const std::string& player = {});
/// That of a commander-in-chief of a whole side, at the start of a bundled campaign.
View view_of_chief(const std::string& bundled, const std::string& side);

/// The French commander-in-chief's view of tests/cases/squares.
const View& french();

/// A line for each thing in the reading: "4 French Corps: move E5", "problem: ...", "passed over: ...".
std::string understood(std::string_view text, const View& view = french(), const ReadingContext& context = {});

} // namespace vedette::reading_test
