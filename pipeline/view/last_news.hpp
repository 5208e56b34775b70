#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// Where a reader believes a formation to be, and how strong. Pages, maps and charts have these from here alone.
struct LastNews {
    /// Nothing if it is off the map, or has never been heard of.
    std::optional<Place> at;
    /// The day that the news is of.
    int day = 0;
    /// It is known in full, is in sight, or cannot have marched since it left today's battlefield.
    bool is_current = false;
    /// Zero if it is not known.
    int strength = 0;
    /// The strength is a scout's round figure, and was not counted.
    bool is_rough = false;
    std::optional<int> supplies;
    Arm arm = Arm::infantry;

    /// "16,900", "about 15,000"; empty if it is not known.
    std::string figure() const;
    /// "16,900 men", "about 15,000 men"; empty if it is not known.
    std::string strength_in(Measure measure) const;
};

/// A piece that is known in full is as it is. One that fought today has the men who left the field, unless it is in
/// sight and can be counted afresh. Any other is as it was last seen or reported.
LastNews last_news(const View& view, const PieceKey& piece);

/// What one sighting says by itself.
LastNews news_in(const View& view, const Sighting& seen);

/// Those that are not known in full, but from a sighting or a battle.
std::vector<const Identity*> pieces_heard_of(const View& view);

} // namespace vedette
