#pragma once

#include "pipeline/settings/declaration.hpp"

#include <array>

namespace vedette::setting {

inline constexpr NumbersSetting men_per_figure{
    "sheet.men-per-figure",
    "0",
    0,
    0,
    9999,
    "The men that a figure stands for on the table sheet. A second number is for cavalry. With 0, a brigade of 4,000 "
    "foot or 1,000 horse has the figures of brigade.figures, and others in proportion."};
inline constexpr NumberSetting guns_per_model{
    "sheet.guns-per-model", "0", 0, 999,
    "The guns that a model stands for on the table sheet. With 0, there is a model for each 1,000 gunners."};
inline constexpr NumberSetting sheet_width{
    "sheet.table-width", "0", 0, 600,
    "The inches from west to east of your own table, which the table sheet fits the ground to. With 0, as laid."};
inline constexpr NumberSetting sheet_depth{"sheet.table-depth", "0", 0, 600,
                                           "The same from north to south. With 0, the table is square."};
inline constexpr FlagSetting sheet_tables{
    "sheet.combat-tables", "yes",
    "Whether the table sheet has the brigade game's tables and casualty boxes. Say no if you play other rules."};

inline constexpr std::array<const Declaration*, 5> sheet_settings{&men_per_figure, &guns_per_model, &sheet_width,
                                                                  &sheet_depth, &sheet_tables};

} // namespace vedette::setting
