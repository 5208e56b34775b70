#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// Prints the view's events in brief, a line each. The reports tell them properly.
void tell_news(const View& view);

/// "Day 4, 4 May 1813"
std::string day_heading(const View& view);

/// "The French side wins. At the close..."
std::string verdict_text(const View& view, const Verdict& verdict);

} // namespace vedette
