#pragma once

#include "pipeline/house/changes.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/model/theatre.hpp"

namespace vedette::house {

/// Whom the rules are explained to.
struct Readership {
    /// Otherwise it is the umpire, from whom nothing is kept.
    bool are_players = true;
    /// The key of their side. With none, it is every side's copy.
    std::string side;
    int day = 1;
    /// The name of the table that settles battles, if one does.
    std::string results_table;
};

struct ExplainedRow {
    /// "2 to 4"; in a deck, how many cards are like it.
    std::string on;
    std::string what;
};

/// One number, formula, rule, order, table or pattern, in plain text.
struct Explained {
    std::string name;
    Location where;
    bool is_secret = false;
    std::string about;
    /// Whole sentences. The last ends with a colon if there are `effects`.
    std::string text;
    std::vector<std::string> effects;
    /// What stands over the rows' `on`.
    std::string heading;
    std::vector<ExplainedRow> rows;
    /// A sentence to follow.
    std::string afterword;
};

struct ExplainedSetting {
    Assignment assignment;
    /// As it was typed, and as "the weather is rain".
    std::string formula;
    std::string condition;
};

struct Explanation {
    std::vector<Explained> numbers;
    std::vector<Explained> formulas;
    std::vector<Explained> rules;
    std::vector<Explained> orders;
    std::vector<Explained> tables;
    std::vector<Explained> patterns;
    std::vector<ExplainedSetting> settings;
    /// The `<formula>`s whose meaning it gives, by name or written out.
    std::vector<std::string> open_formulas;
};

/// Players are told nothing of what is secret, of tables and patterns that only secret things use, of numbers that only
/// the umpire knows, of what is told to him alone, or of settings that they could not judge or are for somebody else.
Explanation explain(const Rules& rules, const Theatre& theatre, const Readership& readers);

/// Adds all that `explain` keeps from those readers.
void note_omissions(const Rules& rules, const Theatre& theatre, const Readership& readers, Omissions& omitted);

} // namespace vedette::house
