#pragma once

#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/formats/orders/tokens.hpp"

namespace vedette::orders {

class Scene;

/// Whether the sentence begins as a call for supplies does: "Send three days supplies", "Send a convoy".
bool is_requisition(Tokens sentence);

/// Adds it, or its problem, to the reading.
void read_requisition(Tokens sentence, int line, const Scene& scene, Reading& reading);

} // namespace vedette::orders
