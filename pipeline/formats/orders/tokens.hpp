#pragma once

#include "pipeline/formats/orders/senses.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::orders {

/// A word, a number or a mark of punctuation.
struct Token {
    /// Folded. Every kind of arrow is "to", "&" is "and", "we'll" is "we will", and "4th" is one word.
    std::string text;
    bool is_word = true;
    /// As typed: a part of the line, which must outlive the token.
    std::string_view typed;
    /// Of the longest phrase that begins here. Empty until a Vocabulary has marked it.
    std::vector<Meaning> meanings;
    /// The words that it was folded from, if it stands for several.
    std::vector<Token> inner;

    bool is_capitalised() const;
    bool is_possessive() const;
};

using Tokens = std::span<const Token>;

/// Quotation marks, emphasis, smileys and the full stops of abbreviations are dropped.
std::vector<Token> tokenise(std::string_view line);

/// One token, of that sense alone, in place of some that are to be read together.
Token folded_token(Sense sense, Tokens words);

/// All that was typed from the first token to the last.
std::string typed_text(Tokens tokens);

/// The letters and figures of a name, in which "St. Amand", "Saint-Amand" and "st amand" are the same.
std::string squashed(Tokens tokens);
std::string squashed(std::string_view name);

/// "4", "4th", "4e", "fourth", "IV".
std::optional<int> number_in(std::string_view word);

/// "March", "marches", "marching", with some that are no words, which do no harm.
std::vector<std::string> forms_of(const std::string& verb);
/// Short words are too like one another for any slip but two letters swapped, or one left out of the middle.
bool is_slip_for(const std::string& typed, const std::string& word);

/// Alternatives with "|" between, each of one or more tokens with spaces between: "move|fall back".
using Phrases = std::string_view;

using Senses = std::initializer_list<Sense>;

bool is_one_of(std::string_view word, Phrases phrases);

/// A place in a run of tokens. Copy it to look ahead.
class Cursor {
public:
    explicit Cursor(Tokens tokens) : rest_(tokens) {}

    bool done() const { return rest_.empty(); }
    Tokens rest() const { return rest_; }
    /// The tokens passed since this was at `earlier`.
    Tokens since(const Cursor& earlier) const { return earlier.rest_.first(earlier.rest_.size() - rest_.size()); }
    void skip(std::size_t count = 1) { rest_ = rest_.subspan(std::min(count, rest_.size())); }

    bool sees(Phrases phrases) const { return longest(phrases) > 0; }
    /// Whether one comes here or anywhere later.
    bool finds(Phrases phrases) const;
    /// Passes the longest that comes next, if any does.
    bool take(Phrases phrases);
    /// Passes as many as come next.
    void take_all(Phrases phrases);

    /// Null unless the phrase that comes next has that sense.
    const Meaning* meaning(Sense sense) const;
    bool sees(Sense sense) const { return meaning(sense) != nullptr; }
    bool sees_any(Senses senses) const;
    bool finds(Sense sense) const;
    bool take(Sense sense);
    bool take_any(Senses senses);
    void take_all(Senses senses);
    /// The size of the phrase that comes next, or 0 if it has no meaning.
    std::size_t phrase_size() const;
    /// Passes that phrase, or else one token.
    void skip_phrase() { skip(std::max<std::size_t>(phrase_size(), 1)); }

private:
    std::size_t longest(Phrases phrases) const;

    Tokens rest_;
};

/// Thrown where words cannot be read. It never leaves this folder.
struct Unclear {
    enum class Kind {
        /// The words are what they seem, and something is wrong with them.
        mistake,
        /// The word that began a clause must have some other sense here, as "take" has in "take care".
        other_sense,
        /// There is a doubt in them that leaves no order likely.
        hedge,
    };

    std::string cause;
    Kind kind = Kind::mistake;
};

} // namespace vedette::orders
