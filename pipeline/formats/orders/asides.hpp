#pragma once

#include "pipeline/formats/orders/scene.hpp"

// Words that are no part of the grammar. Manner and purpose go by, and whatever might change the order is a doubt.

namespace vedette::orders {

/// How far a sentence has got with its order.
enum class Reached {
    no_verb,
    /// A march or an attack, with nowhere to go as yet.
    verb,
    /// An order that is whole without a place.
    standing,
    place,
};

/// What stands just before the words.
enum class Joint {
    none,
    /// A place or a name, which the next word might qualify: "the Brook road".
    name,
    pause,
    /// "Then" or "but", after which anything may matter.
    turn,
};

struct Aside {
    Tokens words;
    Reached reached = Reached::no_verb;
    Joint joint = Joint::none;
    /// They say what a whole order is for: "to cover the flank".
    bool is_purpose = false;
    /// No pause parts them from what follows, which may be a verb.
    bool runs_on = false;
    bool precedes_verb = false;
    bool is_last = false;
    /// "Is requested" does not tell of the past.
    bool is_passive = false;
    /// The sentence began with its formation, or with "I" or "we".
    bool has_subject = false;
    /// "I" is a headquarters, so that what follows a pause may well be for somebody else.
    bool is_for_the_sender = false;
    /// They follow "the", "my" or "Soult's", and so name something.
    bool names_a_thing = false;
    /// The order so far is an attack, which any circumstance may be the condition of.
    bool follows_attack = false;
    /// It has a word that belongs to the campaign, so "stay" and "wait" are not those of everyday life.
    bool is_of_the_war = false;
};

/// At least one token, and then as far as a pause or whatever the order still lacks.
Aside take_aside(Cursor& cursor, Reached reached, Joint joint, const Scene& scene);

/// Why the order is only a guess with these words in it, or empty if they change nothing. Throws Unclear if they leave
/// no order likely.
std::string doubt_in(const Aside& aside, const Scene& scene);

} // namespace vedette::orders
