#pragma once

#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/stages/orders/order_phase.hpp"
#include "pipeline/stages/orders/sent.hpp"
#include "pipeline/stages/orders/submissions.hpp"

namespace vedette {

/// Whether nothing in it is, or looks like, an order or a letter.
bool is_idle(const Reading& reading);

/// A sentence for each part of the mail that is not read.
std::vector<std::string> left_unread(const Mail& mail);

/// The players whom a mail's address, or a text's "From:" line, could mean.
std::vector<Player> players_behind(const Submission& submission, const OrderPhase& phase);

/// A submission, read as its sender's.
struct Opened {
    /// Its lines are those of the submission's file.
    Reading reading;
    /// Why the umpire should look at it before it counts, each as a clause.
    std::vector<std::string> doubts;
    /// For each of the reading's problems, how many of its instructions were written before it.
    std::vector<std::size_t> orders_before;
};

/// What the same sender has sent earlier in the day.
struct SentSoFar {
    /// His last for each piece.
    std::vector<Instruction> orders;
    /// Of his last few mails, which he may be quoting.
    std::vector<std::string> bodies;
};

Opened open_submission(const Submission& submission, const View& sender, const SentSoFar& earlier,
                       const OrderPhase& phase);

} // namespace vedette
