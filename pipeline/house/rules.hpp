#pragma once

#include "pipeline/house/expression.hpp"
#include "pipeline/model/house_events.hpp"
#include "pipeline/model/piece.hpp"

// An umpire's own rules, as campaign.xml gives them. docs/house-rules.md says what each thing means.

namespace vedette::house {

enum class KnownTo { own, all, umpire };
constexpr auto names_of(KnownTo /*value*/) {
    return std::array{"own", "all", "umpire"};
}

struct Number {
    std::string name;
    /// As formulas and the journal have it.
    std::string key;
    Level level = Level::campaign;
    int start = 0;
    std::optional<int> least;
    std::optional<int> most;
    KnownTo known_to = KnownTo::own;
    /// What 0, 1, 2... are called.
    std::vector<std::string> words;
    /// A formation's is divided when it splits and summed when it joins, as money is. Otherwise it is copied and
    /// averaged, as fatigue is.
    bool is_shared_out = false;
    Location where;

    int value_in(const NumberBook& book, const Owner& owner) const;
    /// Rounded down, and within its bounds.
    int stored(Fraction value) const;
    /// Its word, or else "1,200".
    std::string spelt(int value) const;
    /// One of its words, or a whole number.
    std::optional<int> read(std::string_view typed) const;
};

/// "National will" is "national_will".
std::string key_of(std::string_view name);

enum class Act {
    add,
    make,
    lose,
    recover,
    halt,
    retreat,
    raise,
    disband,
    take,
    throw_on,
    again,
    tell,
    rumour,
    win,
    defeat
};
constexpr auto names_of(Act /*value*/) {
    return std::array{"add",  "make",  "lose",  "recover", "halt",   "retreat", "raise", "disband",
                      "take", "throw", "again", "tell",    "rumour", "win",     "defeat"};
}

/// What a loss or a recovery is given in.
enum class Toll { share, men, casualties };
constexpr auto names_of(Toll /*value*/) {
    return std::array{"share", "men", "casualties"};
}

/// Some text, and then perhaps a formula.
struct Passage {
    std::string text;
    std::optional<Formula> formula;
};

using Wording = std::vector<Passage>;

struct Effect {
    Act act = Act::add;
    Location where;
    std::optional<Formula> condition;
    Who who;
    /// The number, the pattern or the table, as typed; and its place in its list. Supplies have none.
    std::string name;
    std::optional<std::size_t> index;
    /// Its `amount`, `value`, toll, `steps`, `strength` or `plus`.
    std::optional<Formula> amount;
    Toll toll = Toll::share;
    /// The one arm that loses or recovers.
    std::optional<Arm> arm;
    /// Its `at` or `place`, and its `side`. Each is that of `who` unless given.
    Who place;
    Who side;
    Hearers to = Hearers::own;
    Wording wording;
};

using Effects = std::vector<Effect>;

/// What a rule, a table and an order each have.
struct Heading {
    std::string name;
    Location where;
    /// It is left out of the players' rulebook, and they are never told its name.
    bool is_secret = false;
    /// The umpire's own account of it, for the rulebook.
    std::string about;

    std::string name_for_players() const { return is_secret ? "" : name; }
};

enum class Moment { dawn, night, capture, battle };
constexpr auto names_of(Moment /*value*/) {
    return std::array{"dawn", "night", "capture", "battle"};
}

struct Rule : Heading {
    Moment when = Moment::night;
    Level level = Level::formation;
    std::optional<Formula> condition;
    Effects effects;
};

struct Span {
    int low = 0;
    int high = 0;
};

struct Row {
    /// As typed.
    std::string on;
    /// In a deck, a card for each number.
    std::vector<Span> spans;
    Location where;
    Effects effects;
};

struct Table : Heading {
    /// A deck has none.
    std::optional<Formula> thrown;
    bool is_deck = false;
    std::vector<Row> rows;

    /// A throw beyond either end takes the end row. Null if it falls in a gap.
    const Row* row_for(long number) const;
    /// The numbers of a deck's cards.
    std::vector<int> cards() const;
};

enum class Takes { nothing, place, formation, amount };
constexpr auto names_of(Takes /*value*/) {
    return std::array{"nothing", "place", "formation", "amount"};
}

struct OwnOrder : Heading {
    /// The ways of saying it. Its name is the first.
    std::vector<std::string> words;
    Takes takes = Takes::nothing;
    /// A formation or a side.
    Level by = Level::formation;
    std::optional<Formula> condition;
    Wording otherwise;
    Effects effects;
};

struct Pattern {
    std::string name;
    Location where;
    /// Each key is a slash and the unit's name, to go after a formation's key.
    std::vector<Unit> units;
    /// With none, a full load.
    std::optional<int> supplies;
};

/// A name for part of a formula.
struct NamedFormula {
    std::string name;
    Location where;
    Formula formula;
};

/// A `<set>` or a `<pace>` with an `if`.
struct Conditional {
    Assignment assignment;
    Formula condition;
    /// The narrowest that its setting can be for.
    Level narrowest = Level::formation;
    /// Whom it is judged for: the widest that comes to the same.
    Level level = Level::campaign;
    /// Whether those whom it is for could judge it themselves.
    bool is_evident = false;
};

/// Each list is in the order written.
struct Rules {
    std::vector<Number> numbers;
    std::vector<NamedFormula> formulas;
    std::vector<Rule> rules;
    std::vector<Table> tables;
    std::vector<OwnOrder> orders;
    std::vector<Pattern> patterns;
    std::vector<Conditional> conditionals;

    bool is_empty() const;
    /// Each by its name, whatever the case; null if there is none.
    const Number* number(std::string_view name) const;
    const Table* table(std::string_view name) const;
    const OwnOrder* order(std::string_view name) const;
};

/// Those of the settings, or else rules with nothing in them.
const Rules& rules_in(const Settings& settings);

/// The item of a list that has that name, whatever the case; null if there is none.
template <class Item>
const Item* called(const std::vector<Item>& items, std::string_view name) {
    const std::string key = key_of(name);
    const auto found = std::ranges::find(items, key, [](const Item& item) { return key_of(item.name); });
    return found == items.end() ? nullptr : &*found;
}

template <class Item>
std::vector<std::string> names_among(const std::vector<Item>& items) {
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), &Item::name);
    return names;
}

} // namespace vedette::house
