#pragma once

#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/stages/evening.hpp"
#include "pipeline/stages/post/postings.hpp"
#include "pipeline/stages/post/sent.hpp"

namespace vedette {

/// The players whom a mail's address, or a text's "From:" line, could mean.
std::vector<Player> players_behind(const Posting& posting, const Evening& evening);

/// A posting, read as its sender's.
struct Opened {
    /// Its lines are those of the posting's file.
    Reading reading;
    /// Why the umpire should look at it before it counts, each as a clause.
    std::vector<std::string> doubts;
};

Opened open_posting(const Posting& posting, const View& sender, const std::vector<Instruction>& earlier,
                    const Evening& evening);

} // namespace vedette
