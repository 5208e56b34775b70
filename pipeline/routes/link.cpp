#include "pipeline/routes/link.hpp"

#include <algorithm>
#include <set>

namespace vedette {
namespace {

bool is_difficult(Terrain terrain) {
    switch (terrain) {
    case Terrain::woods:
    case Terrain::hills:
    case Terrain::broken:
    case Terrain::mountains:
    case Terrain::desert:
    case Terrain::sea:
    case Terrain::lake:
    case Terrain::marsh: return true;
    case Terrain::open:
    case Terrain::farms:
    case Terrain::town:
    case Terrain::walled_town:
    case Terrain::earthworks:
    case Terrain::bridge:
    case Terrain::ford: break;
    }
    return false;
}

/// A map's roads and rivers, arranged for looking up a border.
class Features {
public:
    explicit Features(const Map& map) : map_(map), wet_(static_cast<std::size_t>(map.geometry->size())), marked_(wet_) {
        for (const Road& road : map.roads) {
            for (std::size_t leg = 1; leg < road.path.size(); ++leg) {
                Link& link = mark(Border::between(road.path[leg - 1], road.path[leg]));
                link.road = true;
                link.main_road = link.main_road || road.road_class == RoadClass::main;
            }
        }
        for (const River& river : map.rivers) {
            for (const Border& border : river.borders) {
                mark(border).river = true;
            }
            for (const Place place : river.through) {
                wet_[place.index()] = true;
            }
            if (river.navigable) {
                mark_navigable(river);
            }
        }
        for (const Border& ford : map.fords) {
            mark(ford).ford = true;
        }
    }

    Link link(Place from, Place to) const {
        Link link = marks(from, to);
        link.river = link.river || wet_[to.index()];
        if (const auto corners = map_.geometry->corners(from, to)) {
            link.diagonal = true;
            link.flanks = {underfoot(corners->front()), underfoot(corners->back())};
            link.river = link.river || std::ranges::all_of(*corners, [&](Place corner) {
                             return wet_[corner.index()] || marks(from, corner).river || marks(corner, to).river;
                         });
        }
        link.only_by_water = link.navigable && map_.geometry->only_by_water(from, to);
        link.miles = map_.geometry->miles(from, to).value_or(0);
        link.difficult = is_difficult(map_.terrain_at(to));
        link.ground = underfoot(to);
        return link;
    }

private:
    Underfoot underfoot(Place place) const {
        const Terrain terrain = map_.terrain_at(place);
        return {static_cast<std::uint8_t>(map_.ground_number(place)), is_forbidding(terrain)};
    }

    /// A barge on a river that runs along borders is counted as being in a place on either bank.
    void mark_navigable(const River& river) {
        for (const std::vector<Place>* chain : {&river.through, &river.channel}) {
            for (std::size_t leg = 1; leg < chain->size(); ++leg) {
                mark(Border::between((*chain)[leg - 1], (*chain)[leg])).navigable = true;
            }
        }
        if (!river.course.empty()) {
            return;
        }
        std::set<Place> banks;
        for (const Border& border : river.borders) {
            banks.insert({border.low, border.high});
        }
        for (const Place bank : banks) {
            for (const Place next : map_.geometry->neighbours(bank)) {
                if (banks.contains(next)) {
                    mark(Border::between(bank, next)).navigable = true;
                }
            }
        }
    }

    Link& mark(Border border) {
        marked_[border.low.index()] = true;
        marked_[border.high.index()] = true;
        return borders_[border];
    }

    Link marks(Place a, Place b) const {
        const auto found =
            marked_[a.index()] && marked_[b.index()] ? borders_.find(Border::between(a, b)) : borders_.end();
        return found == borders_.end() ? Link{} : found->second;
    }

    const Map& map_;
    std::vector<bool> wet_;
    /// Most places have neither road nor river, and this saves searching for them.
    std::vector<bool> marked_;
    std::map<Border, Link> borders_;
};

} // namespace

std::vector<Step> survey(const Map& map) {
    const Features features(map);
    std::vector<Step> steps;
    for (Place from; from.number < map.geometry->size(); ++from.number) {
        for (const Place to : map.geometry->neighbours(from)) {
            steps.push_back({from, to, features.link(from, to)});
        }
    }
    return steps;
}

} // namespace vedette
