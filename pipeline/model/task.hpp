#pragma once

#include "pipeline/model/keys.hpp"
#include "pipeline/support/enums.hpp"

#include <array>
#include <optional>

namespace vedette {

enum class TaskKind { garrison, pick_up, depot, blow_bridge, mend_bridge };

constexpr auto names_of(TaskKind /*value*/) {
    return std::array{"garrison", "pick-up", "depot", "blow-bridge", "mend-bridge"};
}

/// Work that a corps is to do where its march starts, or where it ends.
struct Task {
    TaskKind kind = TaskKind::garrison;
    bool on_arrival = false;
    /// The brigade to leave. With none, the corps chooses.
    std::optional<UnitKey> unit;
    /// The far end of the bridge. With none, it is every bridge that leads from the place.
    std::optional<Place> across;

    bool operator==(const Task&) const = default;

    static void fields(auto& self, auto&& field) {
        field("kind", self.kind);
        field("on-arrival", self.on_arrival);
        field("unit", self.unit);
        field("across", self.across);
    }
};

/// An order to a depot, to send supplies to a piece or else to a place.
struct Requisition {
    Place depot;
    std::optional<PieceKey> target;
    std::optional<Place> goal;
    bool by_water = false;
    /// Nobody is the umpire.
    std::optional<PlayerKey> from;
    int days = 0;

    auto operator<=>(const Requisition&) const = default;

    static void fields(auto& self, auto&& field) {
        field("depot", self.depot);
        field("target", self.target);
        field("goal", self.goal);
        field("by-water", self.by_water);
        field("from", self.from);
        field("days", self.days);
    }
};

} // namespace vedette
