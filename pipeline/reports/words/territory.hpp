#pragma once

#include "pipeline/reports/words/news.hpp"

// Places that can be held, but that the campaign is not for. There may be hundreds.

namespace vedette {

bool is_objective(const Theatre& theatre, Place place);

/// Towns by name and then ground in blocks: "Aussig, Prague and A8-B9". Beyond `most` of those, the rest are counted.
std::string places_in_words(const Map& map, std::vector<Place> places, std::size_t most = 6);

/// What the reader believes that the side holds, besides objectives.
std::vector<Place> territory_of(const View& view, const SideKey& side);

/// "Elsewhere, the French hold A8-B9."; empty if nobody is known to hold any.
std::string territory_in_words(const View& view);

/// Whether it is told with its side's other gains: it is no objective, and no town that anybody marched into.
bool is_minor_gain(const View& view, const PlaceTaken& taken);
std::map<SideKey, std::vector<Place>> minor_gains(const View& view);
std::vector<News> territory_news(const View& view);

} // namespace vedette
