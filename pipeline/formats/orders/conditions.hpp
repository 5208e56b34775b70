#pragma once

#include "pipeline/formats/orders/scene.hpp"

// The closed list of conditions that the rules carry out. Words that say more or less than one of them are not taken.

namespace vedette::orders {

/// One standing instruction, as it was typed.
struct Standing {
    /// Nothing for "cancel standing instructions", or if it has a `cancelled_day`.
    std::optional<Proviso> proviso;
    /// "Cancel the orders for day 3"
    std::optional<int> cancelled_day;
    /// "Hold Brook until day 3"
    std::optional<Place> waits_at;
    /// The formation, where it is named inside: "If attacked, 4 Corps falls back".
    Tokens subject;
    /// It is named only as the one to whom something happens: "If 4 Corps is attacked, fall back".
    bool is_subject_inferred = false;
    /// It ends with what is to be done if something happens, so that what follows might hang on that too.
    bool ends_with_response = false;
    /// It is a wait that says when an order is to be obeyed: "when 5 Corps arrives".
    bool says_when = false;
    /// It is a wait whose day is counted from today: "for two days".
    bool is_for_some_days = false;
    std::vector<std::string> notes;
    /// Why it is only a guess.
    std::string doubt;
    /// Why it cannot be obeyed, though it has the shape of one.
    std::string fault;

    bool is_wait() const { return proviso && !proviso->lifted && occasion_of(proviso->kind) == Occasion::setting_out; }
};

std::optional<Standing> take_standing(Cursor& cursor, const Scene& scene);

/// Whether a standing instruction could be among the words. It is far quicker than looking for one.
bool may_have_standing(Tokens tokens);

} // namespace vedette::orders
