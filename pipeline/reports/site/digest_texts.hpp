#pragma once

#include "pipeline/reports/site/digest.hpp"
#include "pipeline/reports/words/parlance.hpp"

namespace vedette {

/// A digest is put into the campaign's words when it is made, while its day's letters and tidings can be spared.
Digest in_own_words(Digest digest, const View& view);

/// For the pages that are made from a chronicle. It spares what the digests say.
Parlance parlance_of(const Chronicle& chronicle);

} // namespace vedette
