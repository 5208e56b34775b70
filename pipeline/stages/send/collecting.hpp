#pragma once

#include "pipeline/stages/evening.hpp"
#include "pipeline/stages/post/postings.hpp"

namespace vedette {

/// The recent mail in the umpire's mailbox that is from a player or about orders. If the server fails part of the way
/// through, that is an error in `diagnostics`, and what had come by then is still returned.
std::vector<Posting> collect_mail(const Evening& evening, Diagnostics& diagnostics);

} // namespace vedette
