#pragma once

#include "tests/kit/kit.hpp"

namespace vedette {

/// A campaign in which the French can witness only what `seed` decides. All that `secrets` decides is hidden from
/// them and from the public: how many corps the Prussians have in their rear, and where, how strong, how fed and how
/// ordered those are; their depots, letters, rulings, house rules and notes; and the supplies, orders and exact
/// strength of a corps that the French can see. There is a battle on day 2.
void write_twin(const kit::FolderRef& folder, const std::string& settings, int seed, int secrets);

inline constexpr int twin_days = 2;

} // namespace vedette
