#include "pipeline/formats/rulings/number_rulings.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

using Phrase = std::span<const std::string>;

const house::Rules& house_rules_of(const Subjects& find) {
    return house::rules_in(find.view().settings);
}

Phrase after_any(Phrase words, std::string_view leaders) {
    return words.size() > 1 && orders::is_one_of(fold(words.front()), leaders) ? words.subspan(1) : words;
}

/// "Rome's" and "Romans'" lose their endings.
std::string without_possessive(std::string name) {
    for (const std::string_view ending : {"'s", "’s", "'", "’"}) {
        if (name.ends_with(ending)) {
            name.erase(name.size() - ending.size());
            break;
        }
    }
    return name;
}

struct NumberNamed {
    const house::Number* number = nullptr;
    /// Empty if none was given.
    std::string owner;
};

/// The longest name comes first, so "national will" is never the will of a side called National.
NumberNamed number_among(const house::Rules& rules, const std::string& typed) {
    const std::vector<std::string> all = split(typed, " ");
    for (std::size_t count = all.size(); count > 0; --count) {
        for (const Phrase words : {Phrase(all), after_any(all, "the")}) {
            if (count > words.size()) {
                continue;
            }
            const Phrase rest = words.subspan(count);
            const Phrase owner = after_any(rest, "of|for|at|in");
            if (const auto* number = rules.number(join(words.first(count), " "));
                number != nullptr && (rest.empty() || owner.size() < rest.size())) {
                return {number, join(owner, " ")};
            }
        }
        if (const auto* number = rules.number(join(Phrase(all).last(count), " "))) {
            return {number, without_possessive(join(Phrase(all).first(all.size() - count), " "))};
        }
    }
    return {};
}

/// Any run of the words may be the name that was misspelt.
std::string hint_among(const std::string& typed, const std::vector<std::string>& names) {
    const std::vector<std::string> words = split(typed, " ");
    for (std::size_t count = words.size(); count > 0; --count) {
        for (std::size_t first = 0; first + count <= words.size(); ++first) {
            if (const std::string run = join(Phrase(words).subspan(first, count), " "); nearest(run, names)) {
                return suggest(run, names);
            }
        }
    }
    return choices_of(names);
}

bool keeps_numbers(const Piece& piece) {
    return piece.is_corps();
}

std::string example_of_owner(const View& view, Level level) {
    if (level == Level::side) {
        return view.theatre->sides.front().name;
    }
    if (level == Level::place) {
        return view.map().towns.empty() ? "B2" : view.map().towns.front().name;
    }
    const auto first = std::ranges::find_if(view.pieces, keeps_numbers);
    return first == view.pieces.end() ? "FORMATION" : first->name;
}

void name_owner(const Subjects& find, const house::Number& number, const std::string& typed, Ruling& ruling) {
    const std::string whose = fmt::format("{} is kept for each {}", number.name, name_of(number.level));
    if (number.level == Level::campaign) {
        if (!typed.empty() && !orders::is_one_of(slug(typed), "campaign|the-campaign")) {
            throw Unknown{
                fmt::format("there is one {} for the whole campaign, so leave out \"{}\".", number.name, typed)};
        }
        return;
    }
    if (typed.empty()) {
        throw Unknown{fmt::format("{}. Say which, as in \"{} of {}\".", whose, number.name,
                                  example_of_owner(find.view(), number.level))};
    }
    try {
        if (number.level == Level::side) {
            ruling.side = find.side(typed);
        } else if (number.level == Level::place) {
            ruling.places = {find.place(typed)};
        } else {
            ruling.pieces = find.pieces(typed, keeps_numbers);
        }
    } catch (const Unknown& unknown) {
        throw Unknown{fmt::format("{}, and {}", whose, unknown.cause)};
    }
}

std::optional<int> whole_number_in(const std::string& typed) {
    const std::string word = fold(replace_all(typed, "−", "-"));
    const auto value = word == "no" || word == "zero" ? 0 : parse_int(word);
    return value ? value : orders::number_in(word);
}

int amount_for(const house::Number& number, Sum sum, const std::string& typed) {
    const auto named = sum == Sum::set ? number.read(typed) : std::nullopt;
    if (const auto value = named ? named : whole_number_in(typed); value && *value > std::numeric_limits<int>::min()) {
        if (sum == Sum::take && *value < 0) {
            throw Unknown{
                fmt::format("to take away {} would add {}. Leave out the minus sign, or use \"add\".", typed, -*value)};
        }
        return sum == Sum::take ? -*value : *value;
    }
    throw Unknown{sum == Sum::set && !number.words.empty()
                      ? fmt::format("{} cannot be \"{}\". {}", number.name, typed, suggest(typed, number.words))
                      : fmt::format("\"{}\" is not a whole number.", typed)};
}

Ruling ruling_for(const Subjects& find, Sum sum, const NumberNamed& named, const std::string& amount) {
    Ruling ruling{.kind = sum == Sum::set ? RulingKind::set_number : RulingKind::add_number, .name = named.number->key};
    name_owner(find, *named.number, named.owner, ruling);
    ruling.number = amount_for(*named.number, sum, amount);
    return ruling;
}

/// A side comes before a place of its name, and both before a formation that only has that name in its own.
void name_subject(const Subjects& find, const std::string& typed, Ruling& ruling) {
    const View& view = find.view();
    const auto place = view.map().find(typed);
    if (std::ranges::none_of(view.pieces, [&](const Piece& each) { return fold(each.name) == fold(typed); })) {
        try {
            ruling.side = find.side(typed);
            if (place) {
                find.doubt(fmt::format(R"(this is for the side. For the place, write "at {}".)", typed));
            }
            return;
        } catch (const Unknown&) {
            ruling.side.reset();
        }
        if (place) {
            ruling.places = {*place};
            return;
        }
    }
    try {
        ruling.pieces = {find.piece(typed).key};
    } catch (const Unknown&) {
        std::vector<std::string> names = view.theatre->side_names();
        std::ranges::transform(view.map().towns, std::back_inserter(names), &Town::name);
        if (!nearest(typed, names)) {
            throw;
        }
        throw Unknown{fmt::format("\"{}\" is not a side, a formation or a place. {}", typed, suggest(typed, names))};
    }
}

/// "Weather", "the Weather table", "the Chance deck"
const house::Table* table_called(const house::Rules& rules, Phrase words) {
    for (const Phrase name : {words, after_any(words, "the")}) {
        const bool has_noun = name.size() > 1 && orders::is_one_of(fold(name.back()), "table|deck");
        for (const Phrase each : {name, name.first(name.size() - (has_noun ? 1 : 0))}) {
            if (const house::Table* table = rules.table(join(each, " "))) {
                return table;
            }
        }
    }
    return nullptr;
}

} // namespace

bool names_a_number(const Subjects& find, const std::string& typed) {
    return number_among(house_rules_of(find), typed).number != nullptr;
}

Ruling ruling_on_number(const Subjects& find, Sum sum, const std::string& whose_number, const std::string& amount) {
    const house::Rules& rules = house_rules_of(find);
    if (rules.numbers.empty()) {
        throw Unknown{"this campaign has no numbers of your own. A <number> in campaign.xml makes one, and a <set> "
                      "there changes a setting."};
    }
    const NumberNamed named = number_among(rules, whose_number);
    if (named.number == nullptr) {
        throw Unknown{fmt::format("\"{}\" is not one of your numbers. {}", whose_number,
                                  hint_among(whose_number, house::names_among(rules.numbers)))};
    }
    return ruling_for(find, sum, named, amount);
}

std::optional<Ruling> ruling_on_amount(const Subjects& find, Sum sum, const std::string& owner,
                                       const std::string& amount) {
    const std::vector<std::string> words = split(amount, " ");
    for (std::size_t count = 1; count < words.size(); ++count) {
        const std::string figure = join(Phrase(words).first(count), " ");
        const house::Number* number = house_rules_of(find).number(join(Phrase(words).subspan(count), " "));
        if (number != nullptr && whole_number_in(figure)) {
            return ruling_for(find, sum, {number, owner}, figure);
        }
    }
    return std::nullopt;
}

Ruling ruling_to_throw(const Subjects& find, const std::string& table, const std::optional<std::string>& thrown) {
    const house::Rules& rules = house_rules_of(find);
    if (rules.tables.empty()) {
        throw Unknown{"this campaign has no tables of your own. A <table> in campaign.xml makes one."};
    }
    Ruling ruling{.kind = RulingKind::throw_on, .is_thrown = thrown.has_value()};
    if (const auto number = thrown ? whole_number_in(*thrown) : 0) {
        ruling.number = *number;
    } else {
        throw Unknown{fmt::format("\"{}\" is not a throw. Give what yours came to, as a whole number, or leave it out "
                                  "to have the dice thrown for you.",
                                  thrown.value_or(""))};
    }
    const std::vector<std::string> words = split(table, " ");
    for (std::size_t count = words.size(); count > 0; --count) {
        const Phrase rest = Phrase(words).subspan(count);
        const Phrase subject = after_any(rest, "for|at|in");
        const house::Table* found = table_called(rules, Phrase(words).first(count));
        if (found == nullptr || (!rest.empty() && subject.size() == rest.size())) {
            continue;
        }
        ruling.name = found->name;
        if (!rest.empty() && fold(rest.front()) == "for") {
            name_subject(find, join(subject, " "), ruling);
        } else if (!rest.empty()) {
            ruling.places = {find.place(join(subject, " "))};
        }
        return ruling;
    }
    const std::string name = table.substr(0, table.find(" for "));
    throw Unknown{
        fmt::format("\"{}\" is not one of your tables. {}", name, hint_among(name, house::names_among(rules.tables)))};
}

} // namespace vedette
