#include "pipeline/support/text.hpp"

#include "pipeline/support/english.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <charconv>
#include <memory>

namespace vedette {
namespace {

/// What a character that does not decompose is compared as; null if it stands for itself.
const char* plain_form(gunichar letter) {
    switch (letter) {
    case U'‘':
    case U'’':
    case U'`': return "'";
    case U'“':
    case U'”':
    case U'„': return "\"";
    case U'‐':
    case U'‒':
    case U'–':
    case U'—':
    case U'−': return "-";
    case U'ł': return "l";
    case U'ø': return "o";
    case U'đ': return "d";
    case U'æ': return "ae";
    case U'œ': return "oe";
    default: return nullptr;
    }
}

void append_letter(std::string& text, gunichar letter) {
    char bytes[6];
    text.append(bytes, static_cast<std::size_t>(g_unichar_to_utf8(letter, bytes)));
}

/// Most text is plain ASCII, and this is many times quicker than Unicode's tables.
std::optional<std::string> fold_if_plain(std::string_view text) {
    std::string folded;
    for (const char letter : text) {
        if (letter < ' ' || letter > '~' || letter == '`') {
            return std::nullopt;
        }
        if (letter != ' ' || (!folded.empty() && folded.back() != ' ')) {
            folded += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
    }
    folded.resize(folded.size() - (folded.ends_with(' ') ? 1 : 0));
    return folded;
}

std::string without_separators(std::string_view digits) {
    const std::vector<std::string> groups = split(digits, ",. '");
    const bool grouped = groups.size() > 1 && groups.front().size() <= 3 && g_ascii_isdigit(digits.front()) &&
                         std::all_of(groups.begin() + 1, groups.end(), [](auto& group) { return group.size() == 3; });
    return grouped ? join(groups, "") : std::string(digits);
}

} // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const auto end = static_cast<std::size_t>(std::ranges::find_first_of(text, separators) - text.begin());
        if (const std::string_view part = trim(text.substr(0, end)); !part.empty()) {
            parts.emplace_back(part);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

std::string join(std::span<const std::string> parts, std::string_view between) {
    std::string whole;
    for (const std::string& part : parts) {
        if (&part != parts.data()) {
            whole += between;
        }
        whole += part;
    }
    return whole;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    std::string replaced;
    std::size_t done = 0;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
        replaced.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    return done == 0 ? std::move(text) : std::move(replaced.append(text, done));
}

std::string fold(std::string_view text) {
    if (auto folded = fold_if_plain(text)) {
        return std::move(*folded);
    }
    using Owned = std::unique_ptr<gchar, decltype(&g_free)>;
    const Owned valid(g_utf8_make_valid(text.data(), static_cast<gssize>(text.size())), g_free);
    const Owned apart(g_utf8_normalize(valid.get(), -1, G_NORMALIZE_NFKD), g_free);
    const Owned lower(g_utf8_casefold(apart.get(), -1), g_free);
    std::string folded;
    for (const gchar* at = lower.get(); *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isspace(letter) != 0) {
            folded += folded.empty() || folded.back() == ' ' ? "" : " ";
        } else if (const char* plain = plain_form(letter)) {
            folded += plain;
        } else if (g_unichar_type(letter) != G_UNICODE_NON_SPACING_MARK && g_unichar_type(letter) != G_UNICODE_FORMAT) {
            append_letter(folded, letter);
        }
    }
    return std::string(trim(folded));
}

std::string slug(std::string_view name) {
    const std::string folded = fold(name);
    std::string spaced;
    for (const gchar* at = folded.c_str(); *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        append_letter(spaced, g_unichar_isalnum(letter) != 0 ? letter : U' ');
    }
    const std::string joined = join(split(spaced, " "), "-");
    return joined.empty() ? "unnamed" : joined;
}

std::optional<int> parse_int(std::string_view text) {
    std::string number = fold(text);
    const bool negative = number.starts_with('-');
    if (negative || number.starts_with('+')) {
        number.erase(0, 1);
    }
    number = without_separators(number);
    int value = 0;
    const char* end = number.data() + number.size();
    const auto [stop, error] = std::from_chars(number.data(), end, value);
    if (error != std::errc() || stop != end || number.starts_with('-')) {
        return std::nullopt;
    }
    return negative ? -value : value;
}

std::optional<long> parse_decimal(std::string_view text) {
    const std::string typed = replace_all(std::string(trim(text)), "−", "-");
    std::string_view rest = typed;
    const bool negative = rest.starts_with('-');
    rest.remove_prefix(negative || rest.starts_with('+') ? 1 : 0);
    const std::size_t point = std::min(rest.find_first_of(".,"), rest.size());
    const std::string fraction(rest.substr(std::min(point + 1, rest.size())));
    const std::string figures = std::string(rest.substr(0, point)) + fraction;
    if (figures.empty() || point > 7 || figures.find_first_not_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    const long value = std::stol((figures + "000000").substr(0, point + 6));
    return negative ? -value : value;
}

int edit_distance(std::string_view a, std::string_view b) {
    std::vector<int> two_back(b.size() + 1);
    std::vector<int> previous(b.size() + 1);
    std::vector<int> row(b.size() + 1);
    for (std::size_t j = 0; j <= b.size(); ++j) {
        row[j] = static_cast<int>(j);
    }
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_back.swap(previous);
        previous.swap(row);
        row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], two_back[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::optional<std::string> nearest(std::string_view typed, std::span<const std::string> candidates) {
    const std::string wanted = fold(typed);
    std::optional<std::string> best;
    int least = std::max(2, static_cast<int>(wanted.size()) / 3) + 1;
    for (const std::string& candidate : candidates) {
        const int distance = edit_distance(wanted, fold(candidate));
        if (distance < least && distance < static_cast<int>(candidate.size())) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

std::string suggest(std::string_view typed, std::span<const std::string> candidates) {
    const auto best = nearest(typed, candidates);
    return best ? fmt::format("Did you mean \"{}\"?", *best) : choices_of(candidates);
}

std::string choices_of(std::span<const std::string> candidates) {
    constexpr std::size_t most_listed = 14;
    if (candidates.empty()) {
        return "There are none to choose from.";
    }
    if (candidates.size() > most_listed) {
        return fmt::format("The choices include {}.", list_of(candidates.first(most_listed)));
    }
    return fmt::format("Use {}.", list_of(candidates, "or"));
}

} // namespace vedette
