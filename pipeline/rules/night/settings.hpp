#pragma once

#include "pipeline/settings/declaration.hpp"

namespace vedette::setting {

inline constexpr NumberSetting supply_carried{
    "supply.carried", "4", 0, 999, "The days' supplies that a corps can carry.", Reach::formation};
inline constexpr NumberSetting supply_range{
    "supply.range", "3", 0, 99, "A corps can draw from a depot this many legal steps away.", Reach::formation};
inline constexpr NumberSetting supply_by_water{
    "supply.by-water",
    "6",
    0,
    999,
    "A depot on a navigable river reaches as if it stood anywhere within this many steps along it.",
    Reach::side};
inline constexpr NumberSetting hunger{
    "supply.hunger", "1", 0, 10, "The casualties that a corps takes for a night without food.", Reach::formation};
inline constexpr NumberSetting supply_collected{
    "supply.collected", "1", 0, 99, "The days' supplies that a depot gathers each night, if no enemy is next to it.",
    Reach::side};
inline constexpr NumberSetting supply_stock{"supply.stock",
                                            "5",
                                            0,
                                            999,
                                            "While its main supply route is open, a side's supplies, carried and "
                                            "stored, are made up to this many days for each corps.",
                                            Reach::side};
inline constexpr FlagSetting supply_needs_order{
    "supply.needs-order", "no", "Whether a corps draws supplies only when its orders say \"resupply\"."};
inline constexpr NumberSetting regroup_returns{
    "regroup.returns", "1", 0, 99, "The casualties that a corps gets back for a night's rest near a depot.",
    Reach::formation};
inline constexpr NumberSetting regroup_lasting{"regroup.lasting", "1", 0, 99,
                                               "The casualties that a unit never gets back, once it has them."};

} // namespace vedette::setting
