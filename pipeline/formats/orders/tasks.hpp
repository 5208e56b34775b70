#pragma once

#include "pipeline/formats/orders/draft.hpp"
#include "pipeline/formats/orders/tokens.hpp"

namespace vedette::orders {

// The clauses of the supply war. Each `read` is a Clause::read.

class Scene;

void read_leave(Cursor& cursor, Draft& draft, const Scene& scene);
void read_garrison(Cursor& cursor, Draft& draft, const Scene& scene);
void read_pick_up(Cursor& cursor, Draft& draft, const Scene& scene);
void read_open_depot(Cursor& cursor, Draft& draft, const Scene& scene);
void read_blow_bridge(Cursor& cursor, Draft& draft, const Scene& scene);
void read_mend_bridge(Cursor& cursor, Draft& draft, const Scene& scene);
void read_besiege(Cursor& cursor, Draft& draft, const Scene& scene);
void read_forced_march(Cursor& cursor, Draft& draft, const Scene& scene);

/// Throws Unclear for an order that a piece of that kind cannot obey, or a task in the middle of a march.
void check_tasks(const Draft& draft, const Piece& piece);

} // namespace vedette::orders
