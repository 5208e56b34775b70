#include "pipeline/import/readers/table_headings.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/house/table_checks.hpp"
#include "pipeline/import/readers/choices.hpp"
#include "pipeline/support/text.hpp"

#include <numeric>

namespace vedette::intake {
namespace {

using house::Act;

constexpr std::size_t longest_table_heading = 200;

bool has_dice(const formula::Syntax& syntax) {
    return syntax.kind == formula::Syntax::Kind::dice || std::ranges::any_of(syntax.arguments, has_dice);
}

struct EffectForm {
    std::string_view headings;
    Act act = Act::tell;
    std::string_view detail;
};

constexpr std::array effect_forms{
    EffectForm{"tell|text|event|result|news|effect|outcome|message|description|what-happens", Act::tell},
    EffectForm{"tell-own|tell-owner", Act::tell, "own"},
    EffectForm{"tell-all|tell-everyone", Act::tell, "all"},
    EffectForm{"tell-enemy", Act::tell, "enemy"},
    EffectForm{"tell-umpire|umpire", Act::tell, "umpire"},
    EffectForm{"supplies|food", Act::add, "supplies"},
    EffectForm{"casualties", Act::lose, "casualties"},
    EffectForm{"halt|halts", Act::halt},
    EffectForm{"retreat|retreats|retreat-steps|retreats-steps|falls-back|fall-back", Act::retreat},
    EffectForm{"disband|disbands|eliminated", Act::disband},
    EffectForm{"again|throw-again|roll-again|reroll|re-roll", Act::again},
    EffectForm{"throw-on|roll-on|next-table", Act::throw_on},
    EffectForm{"raise|raises", Act::raise},
    EffectForm{"winner|win|wins|victor", Act::win}};

/// "Morale", "Set weather", "Morale change"
std::optional<EffectColumn> number_headed(std::vector<std::string> words, const OwnNumbers& numbers) {
    const house::Number* number = house::called(numbers, join(words, " "));
    std::string verb;
    if (number == nullptr && words.size() > 1) {
        const auto its = orders::is_one_of(words.back(), "change|changes|becomes") ? words.end() - 1 : words.begin();
        verb = *its;
        words.erase(its);
        number = orders::is_one_of(verb, "add|change|changes|set|make|becomes|new")
                     ? house::called(numbers, join(words, " "))
                     : nullptr;
    }
    if (number == nullptr) {
        return std::nullopt;
    }
    const bool is_made = orders::is_one_of(verb, "set|make|becomes|new");
    return EffectColumn{.act = is_made ? Act::make : Act::add, .detail = number->name, .words = number->words};
}

std::optional<EffectColumn> toll_headed(const std::vector<std::string>& words) {
    EffectColumn column;
    bool has_verb = false;
    for (const std::string& word : words) {
        if (orders::is_one_of(word, "lose|loses|loss|losses|lost|recover|recovers|recovered")) {
            column.act = word.starts_with('l') ? Act::lose : Act::recover;
            has_verb = true;
        } else if (orders::is_one_of(word, "share|percent|percentage|men|figures|points|casualties")) {
            column.detail = word == "casualties"                            ? word
                            : orders::is_one_of(word, "men|figures|points") ? "men"
                                                                            : "share";
        } else if (word != "in") {
            return std::nullopt;
        }
    }
    return has_verb ? std::optional(column) : std::nullopt;
}

std::optional<EffectColumn> plain_effect_headed(const std::vector<std::string>& words, const OwnNumbers& numbers) {
    if (auto column = number_headed(words, numbers)) {
        return column;
    }
    for (const EffectForm& form : effect_forms) {
        if (orders::is_one_of(join(words, "-"), form.headings)) {
            return EffectColumn{.act = form.act, .detail = std::string(form.detail)};
        }
    }
    return toll_headed(words);
}

/// A spreadsheet may have taken "1:2" for a time, and written "01:02:00".
std::optional<GridColumn> odds_headed(const std::string& folded) {
    std::string text = replace_all(replace_all(folded, " to ", ":"), " ", "");
    for (const std::string_view rest : {"ormore", "orless", "orbetter", "orworse", "+", "am", "<=", ">=", "≤", "≥"}) {
        text = replace_all(text, rest, "");
    }
    std::vector<std::string> terms = split(text, ":-");
    if (terms.size() == 3 && terms.back() == "00") {
        terms.pop_back();
    }
    constexpr long greatest = 100 * millionths;
    const long one = terms.size() == 2 ? parse_decimal(terms[0]).value_or(0) : 0;
    const long other = terms.size() == 2 ? parse_decimal(terms[1]).value_or(0) : 0;
    if (one <= 0 || other <= 0 || one > greatest || other > greatest) {
        return std::nullopt;
    }
    return GridColumn{.attackers = one / std::gcd(one, other), .defenders = other / std::gcd(one, other)};
}

/// "December-February" is 12, 1 and 2.
std::optional<GridColumn> months_headed(const std::string& folded) {
    const auto month_of = [](const std::string& word) {
        constexpr std::array<std::string_view, 12> names{"january",   "february", "march",    "april",
                                                         "may",       "june",     "july",     "august",
                                                         "september", "october",  "november", "december"};
        const auto found =
            std::ranges::find_if(names, [&](auto name) { return word.size() > 2 && name.starts_with(word); });
        return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
    };
    std::vector<std::string> months;
    for (const std::string& item : split(replace_all(replace_all(folded, " to ", "-"), " and ", ","), ",;/&")) {
        const std::vector<std::string> ends = split(item, "-.");
        if (ends.empty() || ends.size() > 2 || month_of(ends.front()) == 0 || month_of(ends.back()) == 0) {
            return std::nullopt;
        }
        for (int month = month_of(ends.front()); month != month_of(ends.back()); month = month % 12 + 1) {
            months.push_back(std::to_string(month));
        }
        months.push_back(std::to_string(month_of(ends.back())));
    }
    return months.empty() ? std::nullopt : std::optional(GridColumn{"month", join(months, ", ")});
}

} // namespace

std::string throws_in(const std::string& cell) {
    std::string text = replace_all(fold(cell), "−", "-");
    for (const auto& [sign, words] :
         {std::pair(std::string_view("<="), " or less"), {"≤", " or less"}, {">=", " or more"}, {"≥", " or more"}}) {
        text = text.starts_with(sign) ? std::string(trim(text.substr(sign.size()))) + words : text;
    }
    for (const std::string_view noughts : {".0", ".00", ",00"}) {
        text.erase(text.size() - (text.ends_with(noughts) ? noughts.size() : 0));
    }
    return house::spans_in(text).empty() ? "" : replace_all(text, " - ", "-");
}

std::optional<Throwing> throwing_headed(const std::string& heading) {
    if (heading.size() > longest_table_heading) {
        return std::nullopt;
    }
    std::string text = heading.substr(0, heading.find('\\'));
    if (const std::size_t cut = text.rfind('/');
        cut != std::string::npos && orders::is_one_of(slug(text.substr(cut)), "odds|ratio|month")) {
        text.resize(cut);
    }
    if (orders::is_one_of(slug(text), "card|cards|card-no|card-number")) {
        return Throwing{.is_deck = true};
    }
    bool is_so_called = false;
    const auto is_its_name = [&](const std::string& word) {
        const bool is_so = orders::is_one_of(fold(word), "throw|roll|die|dice|score|modified");
        is_so_called = is_so_called || is_so;
        return is_so;
    };
    const std::size_t bracket = std::min(text.find('('), text.size());
    std::vector<std::string> words = split(text.substr(0, bracket), " :");
    std::erase_if(words, is_its_name);
    const bool is_bracketed = is_so_called && words.empty() && trim(text).ends_with(')') && bracket < text.size();
    text = is_bracketed ? text.substr(bracket + 1, text.rfind(')') - bracket - 1)
                        : join(words, " ") + text.substr(bracket);
    const auto parsed = formula::parse(text);
    const auto* syntax = std::get_if<formula::Syntax>(&parsed);
    if (syntax != nullptr && (has_dice(*syntax) || is_bracketed)) {
        return Throwing{text};
    }
    return is_so_called && text.empty() ? std::optional(Throwing{}) : std::nullopt;
}

std::optional<EffectColumn> effect_headed(const std::string& heading, const OwnNumbers& numbers) {
    std::vector<std::string> words =
        split(replace_all(replace_all(heading.size() > longest_table_heading ? "" : fold(heading), "'s ", " "), "%",
                          " share "),
              " ()[]:,_-?");
    auto column = words.empty() ? std::nullopt : plain_effect_headed(words, numbers);
    if (!column && !words.empty() && orders::is_one_of(words.front(), "attacker|defender|winner|loser")) {
        const std::string who = words.front();
        words.erase(words.begin());
        if (words.empty() || words.front() == "share") {
            words.emplace_back("loses");
        }
        column = plain_effect_headed(words, numbers);
        if (column) {
            column->who = who;
        }
    }
    if (column) {
        column->heading = heading;
    }
    return column;
}

std::optional<GridColumn> grid_column_headed(const std::string& heading, const OwnNumbers& numbers) {
    const std::string folded = heading.size() > longest_table_heading ? "" : fold(heading);
    if (auto column = odds_headed(folded)) {
        return column;
    }
    for (const house::Number& number : numbers) {
        const std::string name = fold(number.name) + ' ';
        const std::string rest = folded.starts_with(name) ? folded.substr(name.size()) : folded;
        if (const auto value = parse_int(rest) ? std::nullopt : number.read(rest)) {
            return GridColumn{number.key, std::to_string(*value)};
        }
        if (folded.starts_with(name) && !throws_in(rest).empty()) {
            return GridColumn{number.key, throws_in(rest)};
        }
    }
    return months_headed(folded);
}

} // namespace vedette::intake
