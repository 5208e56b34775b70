#pragma once

#include "pipeline/house/expression.hpp"

#include <span>

// All that a formula can name, besides the umpire's own numbers. Reading, checking and the reference come from these.

namespace vedette::house {

/// What a subject must be, or be in, to have a fact.
enum class Needs { nothing, side, formation, troops, place, somebody, battle, camp, table, target };

/// What goes in a fact's brackets.
enum class Asks { nothing, steps, name, ground, order, places, side, any_side, side_and_places, side_and_number };

/// Who could know it.
enum class Sight { anyone, its_commander, umpire };

struct FactDeclaration {
    Fact fact = Fact::day;
    std::string_view name;
    Needs needs = Needs::nothing;
    Asks asks = Asks::nothing;
    Sight sight = Sight::umpire;
    /// As it would be typed.
    std::string_view example;
    std::string_view meaning;
    bool is_text = false;
};

std::span<const FactDeclaration> declared_facts();
/// Any but `Fact::number`.
const FactDeclaration& declaration_of(Fact fact);

struct FunctionDeclaration {
    Operation operation = Operation::choose;
    std::string_view name;
    std::size_t fewest = 1;
    std::size_t most = 1;
    std::string_view example;
    std::string_view meaning;
};

std::span<const FunctionDeclaration> declared_functions();

/// Whether a number or a formula of the umpire's may not have that key.
bool is_reserved(std::string_view key);

} // namespace vedette::house
