#include "pipeline/reports/words/territory.hpp"

#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

/// The far corner of a block of `places` that starts at their first: down its column, and then across.
Place far_corner(const Geometry& grid, const std::set<Place>& places) {
    const Place first = *places.begin();
    const auto block_size = [&](Place corner) {
        const std::vector<Place> block = grid.block(first, corner);
        return std::ranges::all_of(block, [&](Place each) { return places.contains(each); }) ? block.size() : 0;
    };
    Place corner = first;
    for (std::size_t size = 1, before = 0; size != before;) {
        before = size;
        for (const Place next : grid.neighbours(corner)) {
            if (const std::size_t grown = next > corner && places.contains(next) ? block_size(next) : 0; grown > size) {
                corner = next;
                size = grown;
                break;
            }
        }
    }
    return corner;
}

/// Takes the first place or block off the list, and names it.
std::string take_first_tract(const Map& map, std::set<Place>& places) {
    const Place first = *places.begin();
    const Place corner = has_references(map) ? far_corner(*map.geometry, places) : first;
    places.erase(first);
    if (corner == first) {
        return map.reference(first);
    }
    for (const Place place : map.geometry->block(first, corner)) {
        places.erase(place);
    }
    return map.reference(first) + '-' + map.reference(corner);
}

} // namespace

bool is_objective(const Theatre& theatre, Place place) {
    return contains(theatre.victory.hold, place);
}

std::string places_in_words(const Map& map, std::vector<Place> places, std::size_t most) {
    std::set<Place> left(places.begin(), places.end());
    places.assign(left.begin(), left.end());
    std::vector<std::string> names;
    std::set<Place> unnamed;
    for (const Place place : places) {
        if (const Town* town = map.town_at(place)) {
            left.erase(place);
            if (names.size() < most) {
                names.push_back(town->name);
            } else {
                unnamed.insert(place);
            }
        }
    }
    while (!left.empty() && names.size() < most) {
        names.push_back(take_first_tract(map, left));
    }
    unnamed.merge(left);
    if (!unnamed.empty()) {
        names.push_back(unnamed.size() == 1 ? map.name(*unnamed.begin())
                                            : count_in_words(std::ssize(unnamed), "other place"));
    }
    return list_of(names);
}

std::vector<Place> territory_of(const View& view, const SideKey& side) {
    std::vector<Place> places;
    for (const auto& [place, holder] : view.holdings) {
        if (holder == side && !is_objective(*view.theatre, place)) {
            places.push_back(place);
        }
    }
    return places;
}

std::string territory_in_words(const View& view) {
    std::vector<std::string> clauses;
    for (const Side& side : view.theatre->sides) {
        if (const std::vector<Place> places = territory_of(view, side.key); !places.empty()) {
            clauses.push_back(nation_called(side.name).says("hold ", "holds ") + places_in_words(view.map(), places));
        }
    }
    if (clauses.empty()) {
        return "";
    }
    const std::string_view lead = !view.theatre->victory.hold.empty() ? "elsewhere, "
                                  : view.whole                        ? ""
                                                                      : "so far as is known, ";
    return sentence(std::string(lead) + clauses_joined(clauses));
}

bool is_minor_gain(const View& view, const PlaceTaken& taken) {
    return !is_objective(*view.theatre, taken.place) &&
           (taken.by.text.empty() || view.map().town_at(taken.place) == nullptr);
}

std::map<SideKey, std::vector<Place>> minor_gains(const View& view) {
    std::map<SideKey, std::vector<Place>> gains;
    for (const PlaceTaken* taken : events_of<PlaceTaken>(view.events)) {
        if (is_minor_gain(view, *taken)) {
            insert_sorted(gains[taken->side], taken->place);
        }
    }
    return gains;
}

std::vector<News> territory_news(const View& view) {
    const Map& map = view.map();
    std::vector<News> news;
    for (const auto& [side, places] : minor_gains(view)) {
        const Nation nation = nation_of(view, side);
        const auto town = std::ranges::find_if(places, [&](Place place) { return map.town_at(place) != nullptr; });
        const bool has_town = town != places.end();
        news.push_back(
            {has_town ? Weight::capture : Weight::march,
             nation.says("gain ", "gains ") + (has_town ? map.name(*town) : "ground"),
             sentence(fmt::format("{} gained possession of {}", nation.name, places_in_words(map, places)))});
    }
    return news;
}

} // namespace vedette
