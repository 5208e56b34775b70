#pragma once

#include "pipeline/reports/battle/cast.hpp"
#include "renderers/document/data.hpp"

namespace vedette::story {

/// The brigade game's tables as the settings have them: a list of cards, each with a `heading`, perhaps `columns` and
/// `rows` of `cells`, and `notes`.
document::List quick_reference(const Cast& cast);

} // namespace vedette::story
