#pragma once

#include "pipeline/routes/ways.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

struct MarchForecast {
    /// In sentences.
    std::string words;
    /// From where it stands to where it would stop. Empty if no march is foreseen.
    std::vector<Place> way = {};
    /// Where on that it would be tonight.
    std::size_t tonight = 0;
    /// Until it arrives, counting the day that is being ordered.
    int days = 0;
};

/// Where a new order would take a piece tonight, and when it would arrive, so far as the view shows. It has no words
/// if it is no march, or the view does not show where it would begin or end. `ways` are as the view knows them.
MarchForecast march_forecast(const View& view, const Ways& ways, const PieceKey& key, const Order& order);
/// The same for a piece that is waiting to come on to the map. Its way begins where it would come on.
MarchForecast entry_forecast(const View& view, const Ways& ways, const Piece& piece, const Order& order);

} // namespace vedette
