#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::orders {

/// A word, a number or a mark of punctuation.
struct Token {
    /// Folded. Every kind of arrow is "to", "&" is "and", and "4th" is one word.
    std::string text;
    bool is_word = true;
    /// As typed: a part of the line, which must outlive the token.
    std::string_view typed;
};

using Tokens = std::span<const Token>;

/// Quotation marks, emphasis, smileys and the full stops of abbreviations are dropped.
std::vector<Token> tokenise(std::string_view line);

/// All that was typed from the first token to the last.
std::string typed_text(Tokens tokens);

/// The letters and figures of a name, in which "St. Amand", "Saint-Amand" and "st amand" are the same.
std::string squashed(Tokens tokens);
std::string squashed(std::string_view name);

/// "4", "4th", "4e", "fourth", "IV".
std::optional<int> number_in(std::string_view word);

/// Alternatives with "|" between, each of one or more tokens with spaces between: "move|fall back".
using Phrases = std::string_view;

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

private:
    std::size_t longest(Phrases phrases) const;

    Tokens rest_;
};

/// Thrown where words cannot be read. It never leaves this folder.
struct Unclear {
    std::string cause;
};

} // namespace vedette::orders
