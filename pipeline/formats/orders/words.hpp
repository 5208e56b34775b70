#pragma once

#include "pipeline/formats/orders/tokens.hpp"

// The words that give a sentence its shape. All others are in the vocabulary.

namespace vedette::orders::words {

inline constexpr Phrases pauses = ",|-|:|(|)|/|.|!|and";
/// Of the second thoughts, those that name what is not wanted.
inline constexpr Phrases cancelling = "cancel|ignore|forget|scrap|scratch|delete";
inline constexpr Phrases then = "then|thence|from there|after that|next";

inline constexpr Phrases formation_nouns =
    "corps|division|brigade|army|wing|column|battalion|regiment|battery|squadron|hq|garrison|convoy|tail";

} // namespace vedette::orders::words
