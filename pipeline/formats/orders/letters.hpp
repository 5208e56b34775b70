#pragma once

#include "pipeline/formats/orders/lines.hpp"
#include "pipeline/formats/orders/reader.hpp"

#include <span>

namespace vedette::orders {

/// If the first line begins a letter, adds it or its problem to the reading. Returns how many lines it took.
std::size_t take_letter(std::span<const Line> lines, const Scene& scene, Reading& reading);

} // namespace vedette::orders
