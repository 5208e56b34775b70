#pragma once

#include "pipeline/view/view.hpp"

#include <initializer_list>

namespace vedette {

/// A side as the subject of a sentence: "the Prussians", "the French", "the Allies", "Blue".
struct Nation {
    std::string name;
    bool plural = false;

    /// says("cross", "crosses") is "the French cross", or "Blue crosses".
    std::string says(std::string_view many, std::string_view one) const;
};

Nation nation_called(const std::string& side_name);
Nation nation_of(const View& view, const SideKey& side);

/// For a list or a table: "4 French Corps", "Davout's headquarters". A sentence takes `in_prose`.
std::string subject_of(const Identity& piece);

/// What a piece is listed under: "Prussian Army", "Blue Army: 1 Division".
std::string army_heading(const View& view, const Identity& piece);

/// A map of towns and roads has no references that a player would use.
bool has_references(const Map& map);
std::string with_reference(const Map& map, std::string_view text, Place place);
/// "Seehausen (E5)", or for open country "F5".
std::string landmark(const Map& map, Place place);
/// "at Seehausen (E5)", "in the woods five miles east of Seehausen (F5)": from the nearest town, unless one is given.
std::string whereabouts(const Map& map, Place place, const Town* from = nullptr);
/// "at Seehausen", "near Seehausen"
std::string locality(const Map& map, Place place);
/// "five miles", "15 miles"
std::string miles_of(const Map& map, int steps);
/// "one square", "three hexes"
std::string steps_of(const Map& map, int steps);

/// "today", "yesterday", "three days ago"
std::string days_ago(int days);
/// "no food", "food for three days"
std::string food_for(int days);

/// The text with a capital and a full stop.
std::string sentence(std::string_view text);
/// The sentences that are not empty, as one paragraph.
std::string paragraph(std::vector<std::string> sentences);
/// "a, and b"; "a, b, and c": for clauses that may have an "and" of their own.
std::string clauses_joined(std::vector<std::string> clauses);
/// As list_of, but beyond `most` names the rest are counted: "A, B and five others". Corps that differ
/// only in number share their name: "2 and 3 Prussian Corps".
std::string some_of(std::vector<std::string> names, std::size_t most = 4);

/// One of several ways to say a thing. The choice depends on `topic` and `turn` alone, and the next turn's differs.
std::string_view one_of(std::string_view topic, int turn, std::initializer_list<std::string_view> ways);

/// The umpire's plain text, cut into paragraphs at its blank lines.
std::vector<std::string> paragraphs_of(std::string_view text);

} // namespace vedette
