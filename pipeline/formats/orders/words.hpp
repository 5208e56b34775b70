#pragma once

#include "pipeline/formats/orders/tokens.hpp"

// The words that more than one part of the grammar must know.

namespace vedette::orders::words {

/// They add nothing, wherever they stand.
inline constexpr Phrases padding =
    ",|-|:|(|)|.|!|and|please|pls|plz|thanks|thank you|now|also|just|still|again|the|immediately|at once|asap|directly|"
    "direct|straight|quickly|at dawn|at first light|with all speed|with all haste|at full speed|at best speed|by road|"
    "by the road|via the road|by the main road|along the road|along the main road|await orders|await further orders|"
    "until further orders|until further notice|for now|instead|orders|order";

/// Between a formation and its verb.
inline constexpr Phrases auxiliaries =
    "will|shall|should|must|is to|are to|am to|is ordered to|are ordered to|is going to|are going to|needs to|need to|"
    "has to|have to|is|are|am|be|both|all|each|they|theyll|it|itll|he|you";

/// Before a formation.
inline constexpr Phrases lead_in =
    ",|-|:|(|.|and|please|the|my|our|both|meanwhile|also|ok|okay|so|ps|p . s|orders|order|orders for|orders to|for|"
    "i want|i would like|id like|i order|i am ordering|have|let|get|no|nr|general|gen|marshal|marechal|"
    "field marshal|fm|correction";

inline constexpr Phrases times = "today|tomorrow";

inline constexpr Phrases conditions =
    "if|unless|otherwise|else|provided|providing|when|whenever|once|until|till|in case|in the event|as soon as|"
    "as long as|so long as|depending|assuming|permitting|after|before|should the|should they|should he|should "
    "it|except";

inline constexpr Phrases negations =
    "not|no|never|dont|doesnt|wont|cant|cannot|mustnt|shouldnt|shant|isnt|neither|nor|without|rather than|instead of";

inline constexpr Phrases doubts = "?|or|either|maybe|perhaps|possibly|probably|might|could";

inline constexpr Phrases formation_nouns =
    "corps|division|brigade|army|wing|column|battalion|regiment|battery|squadron|hq|garrison|convoy|tail";

} // namespace vedette::orders::words
