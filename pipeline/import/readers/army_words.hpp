#pragma once

#include "pipeline/model/unit.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace vedette::intake {

inline constexpr std::string_view headquarters_words = "headquarters|hq|ghq|cinc|chief";

/// The arm that any word of the text stands for: "3rd Hussars" is cavalry.
std::optional<Arm> arm_meant(std::string_view text);
/// Whether it has a word that troops of any arm may go by, such as "light" or "guards".
bool is_kind_of_troops(std::string_view text);
/// As campaign.xml spells it, or empty: "Hvy Cav" is heavy.
std::string type_meant(std::string_view text, Arm arm);
/// "12" from "6 x 12-pdr", or empty.
std::string pounds_in(std::string_view text);

enum class Quality { militia, raw, line, veteran, elite };
std::optional<Quality> quality_meant(std::string_view text);

/// "Excellent" is gifted.
std::optional<Grade> grade_meant(std::string_view text);

/// Whether the word is one such as "General" or "Col.".
bool is_rank(std::string_view word);
/// Whether it says commander-in-chief, in any spelling, or headquarters.
bool speaks_of_chief(std::string_view text);

enum class Listed { unknown, side, army, corps, unit, headquarters, depot, entry };
/// By the last word that tells: "4 Corps Artillery" is a unit, and "1 Cavalry Corps" is not.
Listed kind_named(const std::string& name);

} // namespace vedette::intake
