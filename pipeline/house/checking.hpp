#pragma once

#include "pipeline/house/binding.hpp"

namespace vedette::house {

/// What a subject has, as far as can be told before play.
struct Means {
    Level level = Level::campaign;
    bool side = false;
    bool place = false;

    static Means of(Level level);
    auto operator<=>(const Means&) const = default;
};

/// What there is to be asked of, where a formula or an effect stands.
struct Context {
    Means subject;
    bool in_battle = false;
    /// The battle is being settled by the table that it stands in.
    bool settles_battle = false;
    bool has_old_holder = false;
    bool in_table = false;
    Takes target = Takes::nothing;

    auto operator<=>(const Context&) const = default;
};

/// Binds every name in the rules, and reports each mistake that can be found before play. `results_tables` are the
/// names that `combat.table` is ever given.
void bind_and_check(Rules& rules, const Names& names, std::span<const Assignment> results_tables,
                    Diagnostics& diagnostics);

/// Reports each fact or effect that cannot be had there.
void check(const Formula& formula, const Context& context, const Rules& rules, Diagnostics& diagnostics);
void check(const Table& table, const Context& context, const Rules& rules, Diagnostics& diagnostics);

} // namespace vedette::house
