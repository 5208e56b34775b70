#include "pipeline/formats/period_values.hpp"

#include "pipeline/settings/period.hpp"
#include "pipeline/support/calendar.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace vedette {
namespace {

constexpr std::size_t longest_noun = 30;

bool is_a_noun_setting(const Declaration& setting) {
    return setting.type == SettingType::text && setting.name.starts_with(setting::words_prefix);
}

/// It goes into pages as it is, so it has nothing that is markup in any of them.
bool is_plain_noun(const std::string& noun) {
    const auto is_letter = [](unsigned char byte) { return byte >= 0x80 || std::isalpha(byte) != 0; };
    return noun.size() <= longest_noun && is_letter(static_cast<unsigned char>(noun.front())) &&
           std::ranges::all_of(
               noun, [&](unsigned char byte) { return is_letter(byte) || byte == ' ' || byte == '-' || byte == '\''; });
}

std::string usual_plural(const std::string& one) {
    if (one == "km" || one == "li" || one.ends_with("corps") || one.ends_with("quarters")) {
        return one;
    }
    if (one.ends_with("man") && one.size() > 5) {
        return one.substr(0, one.size() - 2) + "en";
    }
    if (one.ends_with('y') && one.size() > 1 &&
        std::string_view("aeiou").find(one[one.size() - 2]) == std::string::npos) {
        return one.substr(0, one.size() - 1) + "ies";
    }
    return one + (one.ends_with('s') || one.ends_with('x') || one.ends_with("ch") || one.ends_with("sh") ? "es" : "s");
}

} // namespace

bool is_of_the_period(std::string_view setting) {
    return setting == setting::calendar_step.name || setting.starts_with(setting::words_prefix);
}

std::optional<Noun> parse_noun(std::string_view typed) {
    const std::vector<std::string> forms = split(typed, ",");
    if (forms.empty() || forms.size() > 2 || !std::ranges::all_of(forms, is_plain_noun)) {
        return std::nullopt;
    }
    return Noun{forms[0], forms.size() == 2 ? forms[1] : usual_plural(forms[0])};
}

std::optional<std::string> strict_spelling(const Declaration& setting, std::string_view typed) {
    if (setting.name == setting::calendar_step.name) {
        const auto length = parse_turn_length(typed);
        return length ? std::optional(turn_length_text(*length)) : std::nullopt;
    }
    if (is_a_noun_setting(setting) && !trim(typed).empty() && !parse_noun(typed)) {
        return std::nullopt;
    }
    return standard_spelling(setting, typed);
}

std::string strict_values(const Declaration& setting) {
    if (setting.name == setting::calendar_step.name) {
        return fmt::format(R"(from 1 to {} days, weeks, months or years, as in "2 weeks")", longest_turn);
    }
    if (is_a_noun_setting(setting)) {
        return fmt::format(R"(a noun of up to {} letters, and its plural if need be, as in "phalanx, phalanxes")",
                           longest_noun);
    }
    return describe_values(setting);
}

} // namespace vedette
