#pragma once

#include "pipeline/formats/rulings/subjects.hpp"
#include "pipeline/model/ruling.hpp"

// Rulings on the umpire's own numbers and tables. Each throws Unknown if it cannot be read.

namespace vedette {

/// What a ruling does with its amount.
enum class Sum { set, add, take };

/// Whether the words have one of his numbers in them, as "will of French" and "the French will" do.
bool names_a_number(const Subjects& find, const std::string& typed);

/// "will of French", "80"
Ruling ruling_on_number(const Subjects& find, Sum sum, const std::string& whose_number, const std::string& amount);

/// "Rome", "5 gold". Nothing unless that is an amount of one of his numbers.
std::optional<Ruling> ruling_on_amount(const Subjects& find, Sum sum, const std::string& owner,
                                       const std::string& amount);

/// "Peasants for 2 Corps", and perhaps what he threw himself.
Ruling ruling_to_throw(const Subjects& find, const std::string& table, const std::optional<std::string>& thrown);

} // namespace vedette
