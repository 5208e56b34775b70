#pragma once

#include "pipeline/reports/words/news.hpp"

namespace vedette {

/// The events that `supply_news` and `supply_clauses` have words for.
using SupplyNewsEvents = EventKinds<TaskEnded, BridgeSeen, DepotTaken, ConvoySent, ConvoyUnloaded, ConvoyTaken,
                                    Besieged, Stormed, GarrisonFell, MilitiaRose, Ambushed, WeatherThrown>;
using SupplyClauseEvents = EventKinds<TaskEnded, ConvoyUnloaded, ChanceTaken, SuppliesChanged, Besieged>;

/// What an event of the supply war comes to, for the day's summary and the terminal; nothing for any other event.
std::optional<News> supply_news(const View& view, const Happening& what);

/// What a piece did of that kind today, each as a clause to follow "It": "left 14 Infantry Brigade to hold Seehausen".
std::vector<std::string> supply_clauses(const View& view, const PieceKey& piece);

} // namespace vedette
