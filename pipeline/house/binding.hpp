#pragma once

#include "pipeline/house/rules.hpp"
#include "pipeline/model/theatre.hpp"

namespace vedette::house {

/// What the names in quotes may be of.
struct Names {
    const Theatre& theatre;
    std::span<const Piece> pieces;

    /// A side, a formation or a place.
    std::optional<Owner> find(std::string_view typed) const;
    std::vector<std::string> of_owners() const;
};

/// Parses a formula, whose names have yet to be bound. Nothing, and a diagnostic, if it cannot be read.
std::optional<Formula> read_formula(std::string attribute, std::string text, Location where, Diagnostics& diagnostics);

/// The same for text with formulas in braces. "{{" and "}}" are the braces themselves.
Wording read_wording(const std::string& text, const Location& where, Diagnostics& diagnostics);

/// Where a formula stands, which says what it may come to.
struct Wanted {
    bool may_be_text = false;
    /// The number that it is for, whose words it may use.
    const Number* number = nullptr;
};

/// Gives each name its meaning, and reports those that have none. Such a name is then 0.
void bind(Formula& formula, const Rules& rules, const Names& names, Diagnostics& diagnostics, Wanted wanted = {});

/// The role or the name that was typed. Nothing, if it is neither.
std::optional<Who> who_is(const std::string& typed, const Names& names);
std::string why_nobody(const std::string& typed, const Names& names);

} // namespace vedette::house
