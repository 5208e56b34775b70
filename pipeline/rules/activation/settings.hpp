#pragma once

#include "pipeline/settings/declaration.hpp"

#include <array>

namespace vedette {

enum class CupVersion { preview, revised };
constexpr auto names_of(CupVersion /*value*/) {
    return std::array{"preview", "revised"};
}

/// What a leader may move on the miscellaneous chit.
enum class Leads { nothing, formation, corps };
constexpr auto names_of(Leads /*value*/) {
    return std::array{"nothing", "formation", "corps"};
}

namespace setting {

inline constexpr FlagSetting initiative_by_hand{
    "initiative.by-hand", "no", "Whether each turn waits for the umpire to throw the dice for initiative or command."};
inline constexpr FlagSetting initiative_rolled{
    "initiative.rolled", "yes", "Whether armies throw for the order of play each turn, and do not just take turns."};
inline constexpr FlagSetting opens{
    "initiative.opens", "no",
    "Whether a side goes first on the campaign's first turn. If none does, it is the side that is listed first.",
    Reach::side};
inline constexpr FlagSetting wins_ties{"initiative.wins-ties", "no",
                                       "Whether a commander's army wins its ties for initiative, while he is in play.",
                                       Reach::formation};

inline constexpr ChoiceSetting<CupVersion> cup_version{
    "cup.version", "preview",
    "Whether a side's die gains one for each army leader, and a chit may move a whole corps (preview); or the die is "
    "unmodified, and a chit moves one formation (revised)."};
inline constexpr NumberSetting cup_radius{"cup.radius",    "2", 0, 99, "The steps over which a leader commands.",
                                          Reach::formation};
inline constexpr FlagSetting cup_whole_corps{
    "cup.whole-corps", "yes", "Whether one chit may move a whole corps. If not, each of its formations needs its own.",
    Reach::formation};
inline constexpr ChoiceSetting<Leads> cup_leads{
    "cup.leads", "nothing",
    "In the revised version, what a leader may move on the miscellaneous chit, if he is with it.", Reach::formation};

} // namespace setting

} // namespace vedette
