#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// Whether a name says whose the troops are: "Anson's Screen".
bool has_possessive(std::string_view name);

/// A formation's name within a sentence: "the Army of Estremadura", "the Guard"; but "I Corps", "Anson's Screen".
std::string in_prose(const std::string& name);
/// The same, and "Davout's headquarters".
std::string in_prose(const Identity& piece);
/// The same, and "an enemy force" for one that the reader does not know.
std::string in_prose(const View& view, const PieceKey& key);
/// Likewise, but a headquarters is its general: "Davout".
std::string named_in_prose(const View& view, const PieceKey& key);

/// "Victor's I Corps", unless the name already says whose it is.
std::string with_commander(const Identity& piece);

} // namespace vedette
