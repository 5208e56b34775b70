#pragma once

#include "tests/kit/sandbox/sandbox.hpp"

#include <gmock/gmock.h>

namespace vedette::trial {

/// A small campaign whose house rules begin on line 2. The Prussians' 1 Corps is at A2, two steps by road from Aussig,
/// and their 2 Corps in the woods at A6. The Austrians hold Aussig and Prague, and their 3 Corps is far off at N9.
std::string campaign_with(std::string_view rules);

inline kit::Sandbox game_with(std::string_view rules) {
    return kit::Sandbox(campaign_with(rules));
}

/// What `check` says of it; empty if it has no errors.
std::string mistakes_in(std::string_view rules);

/// The text of each `<tell>` of the day that has reached an audience.
std::vector<std::string> told(const kit::Sandbox& game, const Audience& audience = Audience::umpire());
std::vector<std::string> warnings_of(const kit::Sandbox& game);

/// Its 1 Corps attacks the 3 Corps at E2, and the computer fights the battle.
void fight_near_aussig(kit::Sandbox& game);

inline const Audience prussians = Audience::of(SideKey{"Prussian"});
inline const Audience austrians = Audience::of(SideKey{"Austrian"});

} // namespace vedette::trial
