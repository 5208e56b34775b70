#pragma once

#include "pipeline/formats/orders/draft.hpp"

// Those of other sides whom an order names, and who are not enemies known by name.

namespace vedette::orders {

/// Passes what a sighting without a name is called, and gives its place. Throws Unclear if there are several.
std::optional<Place> take_nameless_force(Cursor& cursor, Draft& draft, const Scene& scene);

/// Throws Unclear if an ally or a neutral comes next, or the name of such a side.
void refuse_to_attack_a_friend(Cursor cursor, const SideKey& side, const Scene& scene);

/// Throws Unclear if the words give an order to a formation of an ally's, or of a neutral's.
void refuse_to_order_a_foreigner(Cursor cursor, const Scene& scene);

/// For an attack on a place where the sender knows of none but an ally or a neutral, or that one holds. Else empty.
std::string note_on_attacking(Place place, const SideKey& side, const View& view);

} // namespace vedette::orders
