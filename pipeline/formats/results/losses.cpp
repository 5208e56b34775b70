#include "pipeline/formats/results/losses.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using orders::is_one_of;

enum class Counted { casualties, percent, men };

std::optional<Morale> morale_called(std::string_view word) {
    if (is_one_of(word, "routed|rout|routs|routing|broken")) {
        return Morale::routed;
    }
    if (word == "shaken") {
        return Morale::shaken;
    }
    return is_one_of(word, "formed|steady|rallied|ok|disordered") ? std::optional(Morale::formed) : std::nullopt;
}

/// The number that the text starts with, which may have thousands separators, and the rest of the text.
std::pair<std::optional<int>, std::string> leading_number(const std::string& text) {
    std::size_t end = text.find_first_not_of("0123456789,. '");
    end = text.find_last_of("0123456789", end);
    if (end == std::string::npos) {
        return {std::nullopt, text};
    }
    const auto number = parse_int(text.substr(0, end + 1));
    return {number, number ? text.substr(end + 1) : text};
}

std::variant<int, std::string> as_casualties(int number, Counted counted, const Unit& unit) {
    const int whole = counted == Counted::percent ? 100 : unit.full;
    for (int casualties = 0; casualties <= unit.steps; ++casualties) {
        if (number == (counted == Counted::casualties ? casualties : long{whole} * casualties / unit.steps)) {
            return casualties;
        }
    }
    if (counted == Counted::casualties) {
        return fmt::format("{} destroy it, so it cannot have {}.{}", count_of(unit.steps, "casualty", "casualties"),
                           with_commas(number),
                           unit.full > unit.steps ? fmt::format(" If you mean men, write \"{} men\".", number) : "");
    }
    const std::string_view sign = counted == Counted::percent ? "%" : " men";
    if (number > whole) {
        return fmt::format("it cannot lose {}{}, which is more than the whole of it.", with_commas(number), sign);
    }
    const long below = long{number} * unit.steps / whole;
    return fmt::format("{0}{1} is not a whole number of casualties. Give {2}{1} or {3}{1}.", with_commas(number), sign,
                       with_commas(whole * below / unit.steps), with_commas(whole * (below + 1) / unit.steps));
}

} // namespace

std::variant<Losses, std::string> read_losses(std::string_view text, const Unit& unit) {
    std::string words = fold(text);
    if (const std::size_t first = words.find_first_of("0123456789");
        first != std::string::npos && first > 0 && words[first - 1] != '-') {
        words = words.substr(first) + ' ' + words.substr(0, first); // "routed, 2"
    }
    auto [number, rest] = leading_number(words);
    Counted counted = Counted::casualties;
    Losses losses;
    for (const std::string& word : split(replace_all(rest == "-" ? "none" : rest, "%", " % "), " ,;.()/")) {
        if (const auto morale = morale_called(word); morale && !losses.morale) {
            losses.morale = morale;
        } else if (word == "%" || is_one_of(word, "percent|pc|per|cent")) {
            counted = Counted::percent;
        } else if (is_one_of(word, "men|man")) {
            counted = Counted::men;
        } else if (!number && is_one_of(word, "destroyed|eliminated|wiped|captured|surrendered")) {
            number = unit.steps;
        } else if (!number && (is_one_of(word, "none|nil|no|zero") || orders::number_in(word))) {
            number = orders::number_in(word).value_or(0);
        } else if (word != "-" && !is_one_of(word, "casualty|casualties|cas|hit|hits|loss|losses|lost|figure|figures|"
                                                   "point|points|sp|and|out|in|is|has")) {
            return fmt::format(
                "\"{}\" cannot be read. Give its total, as in 2, 20% or 800 men, and then shaken or routed if it is.",
                trim(text));
        }
    }
    if (number) {
        auto casualties = as_casualties(*number, counted, unit);
        if (auto* trouble = std::get_if<std::string>(&casualties)) {
            return std::move(*trouble);
        }
        losses.casualties = std::get<int>(casualties);
    }
    return losses;
}

} // namespace vedette
