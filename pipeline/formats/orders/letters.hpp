#pragma once

#include "pipeline/formats/orders/lines.hpp"
#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/formats/orders/tokens.hpp"

#include <span>

namespace vedette::orders {

struct LetterTaken {
    /// 0 if there is no letter.
    std::size_t lines = 0;
    /// It was headed as a whole mail is, so the paragraphs after it may be for the same reader.
    bool may_run_on = false;
};

/// If the first line begins a letter, adds it or its problem to the reading.
LetterTaken take_letter(std::span<const Line> lines, const Scene& scene, Reading& reading);

/// Passes "To the umpire:", after which the sender speaks as he does anywhere.
void skip_address_to_umpire(Cursor& cursor);

} // namespace vedette::orders
