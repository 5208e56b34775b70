#pragma once

#include "pipeline/support/environment.hpp"

namespace vedette {

/// The clock, passwords and certificate, as the environment's variables give them.
Environment process_environment();
/// Takes up $VEDETTE_DATA, if it is set.
void heed_data_variable();

} // namespace vedette
