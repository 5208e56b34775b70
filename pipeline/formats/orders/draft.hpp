#pragma once

#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/formats/orders/scene.hpp"

namespace vedette::orders {

/// One order while it is being read. It may take several sentences.
struct Draft {
    Subject subject;
    int line = 0;
    std::string words;

    Order order;
    int verbs = 0;
    int clauses = 0;
    /// The last word was "then", so a second place comes after the first and not instead of it.
    bool then = false;
    /// "Carry on", "no change".
    bool as_before = false;
    /// "Today" or "tomorrow" was said.
    bool dated = false;
    /// Where the sender says that it is.
    std::optional<Place> from;
    /// Where its last task is to be done, if that is not where it stands.
    std::optional<Place> work_site;
    std::vector<std::string> notes;
    /// Why it cannot be read; empty while it can.
    std::string fault;

    /// Whether its verb still lacks a place.
    bool wants_place() const;
};

/// Turns drafts into instructions and problems. `earlier` is the sender's orders from before this text.
void finish(const std::vector<Draft>& drafts, const View& view, const std::vector<Instruction>& earlier,
            Reading& reading);

} // namespace vedette::orders
