#pragma once

#include "pipeline/support/long_work.hpp"

namespace vedette {

/// The job of the command that is being run, with a bar. While it has long work in hand, Ctrl-C or a request to
/// terminate asks it to stop where it safely can, and a second one stops it at once.
Job terminal_job();

/// Calls `when_ready`, and then waits for Ctrl-C or a request to terminate.
void wait_for_stop(const std::function<void()>& when_ready);

/// The signal that has asked for a stop, or 0.
int stop_signal();

} // namespace vedette
