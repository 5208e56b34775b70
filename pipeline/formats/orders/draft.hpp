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
    /// Those of its clauses that are standing instructions or detachments, and so no part of `order`.
    int folded_clauses = 0;
    std::vector<Proviso> provisos;
    /// "Cancel standing instructions"
    bool lifts_all = false;
    /// "Cancel the orders for day 3"
    std::vector<int> cancelled_days;
    /// "Hold for two days": the day of its wait was counted from today, and is to be counted from `for_day`.
    bool waits_some_days = false;
    /// Each has the new formation for its subject.
    std::vector<Draft> detachments;
    /// Its subject was named only in the condition of a standing instruction.
    bool is_subject_inferred = false;
    /// The later day that it is to be kept for, or 0.
    int for_day = 0;
    /// The last word was "then", so a second place comes after the first and not instead of it.
    bool then = false;
    /// "Carry on", "no change".
    bool as_before = false;
    /// Which of "today" and "tomorrow" was said of it, if either.
    std::optional<Sense> dated;
    /// The day of the heading that it stands under.
    std::optional<int> day;
    /// That heading had orders after it on an earlier line, and may have been meant for those alone.
    bool is_day_unsure = false;
    /// The day that is given with its formation's name.
    std::optional<int> labelled_day;
    /// Its waypoints were given as a whole route.
    bool has_route = false;
    /// Where the sender says that it is.
    std::optional<Place> from;
    /// Where its last task is to be done, if that is not where it stands.
    std::optional<Place> work_site;
    /// A side's own orders. The draft then has no subject.
    std::vector<SideCall> side_calls;
    /// The name of one that lacks what it takes.
    std::string side_order_unfinished;
    /// Sentences of its `words` that qualify it, and are no part of `order`.
    std::vector<std::string> left_out;

    std::vector<std::string> notes;
    /// Why it cannot be read; empty while it can.
    std::string fault;
    /// Why the order that it has is only a guess; empty while it is sure.
    std::string doubt;
    bool is_likely_talk = false;
    /// Its only doubt is that it has a formation and a place, and no verb.
    bool is_bare = false;
    /// It only heads the orders after it, and is a problem of its own if there are none.
    bool is_heading = false;

    /// The first doubt is the one that is kept.
    void doubt_that(std::string cause);

    /// Whether it says anything of its subject's own order.
    bool has_own_order() const { return clauses > folded_clauses; }
    /// Whether its verb still lacks a place.
    bool wants_place() const;
};

} // namespace vedette::orders
