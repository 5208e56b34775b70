#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// The view's events in brief, a line each under a heading; empty if there are none.
/// The reports tell them properly.
std::string bulletin_of(const View& view);

/// "Day 4, 4 May 1813"
std::string day_heading(const View& view);

/// "The French side wins. At the close..."
std::string verdict_text(const View& view, const Verdict& verdict);

} // namespace vedette
