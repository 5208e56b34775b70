#pragma once

#include "pipeline/model/event.hpp"
#include "pipeline/model/position.hpp"
#include "pipeline/routes/ways.hpp"

namespace vedette {

/// The bridges that are broken, so far as somebody knows; in order.
std::vector<Border> believed_broken(const Position& position, const Knowledge& knowledge);

/// The ways that a piece plans its march on.
Ways ways_known_to(const Position& position, const Settings& settings, const Ways& ways, const Piece& piece);

/// Breaks a whole bridge or mends a broken one. Everyone goes on believing what he did.
void change_bridge_unseen(Position& position, Border bridge);

/// The piece and its side learn how the bridge really is.
void notice_bridge(Position& position, const Piece& piece, Border bridge);

/// Everyone does.
void publish_bridge(Position& position, Border bridge);

/// Each piece notices the bridges within its sight; a headquarters, those that it stands at. The public learns of one
/// when every side has.
void look_at_bridges(Position& position, const Geometry& geometry, const Settings& settings, Events& events);

} // namespace vedette
