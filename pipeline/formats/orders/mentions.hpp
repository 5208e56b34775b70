#pragma once

#include "pipeline/formats/orders/scene.hpp"

#include <set>

namespace vedette::orders {

/// What some words have in them anywhere, whatever their grammar.
struct Mentions {
    std::set<Sense> senses;
    std::vector<Place> places;
    /// Any formation or unit by its name, and those of the sender's side that are meant.
    bool formation = false;
    std::vector<const Piece*> pieces;
    /// One that is sure.
    bool verb = false;
    /// "My men", "where they are"
    bool troops = false;
    bool number = false;
    bool past_tense = false;
    /// Words that have no meaning: all of them, and those that are written like names.
    int unknown_words = 0;
    int unknown_names = 0;

    bool has(Sense sense) const { return senses.contains(sense); }
    bool has_any(Senses some) const;
    /// Whether they name a place or a formation, or speak of marching or fighting.
    bool is_of_the_war() const;
    /// Why words with a doubt in them are for the umpire to read. Empty if these have none.
    std::string hedge() const;
};

Mentions mentions_in(Tokens tokens, const Scene& scene);

/// Why words with a doubt of that sense are for the umpire to read.
std::string cause_for(Sense doubt);
/// The same for words that are not understood.
std::string may_change_it(Tokens words);

} // namespace vedette::orders
