#pragma once

#include "pipeline/support/long_work.hpp"

#include <chrono>

namespace vedette {

/// "Drawing maps [#####---------------] 25%, about 3 min left", no wider than `columns`.
std::string progress_line(const std::string& title, double share_done, std::chrono::seconds so_far,
                          std::size_t columns);

/// If work lasts, and standard error is a terminal, shows a bar. Of several works at once, it shows the first.
void show_headway(const Headway& headway);
/// Takes any bar off the screen, so that a line can be printed. It comes back at the next step.
void wipe_progress_bar();

} // namespace vedette
