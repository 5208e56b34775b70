#pragma once

#include "pipeline/formats/mail/compose.hpp"

namespace vedette {

/// Makes a mail's pictures smaller, the heaviest first, until they add no more than `room` bytes to it. False if they
/// still do when all are as small as is any use.
bool shrink_to_fit(std::vector<InlinePicture>& pictures, long room);

} // namespace vedette
