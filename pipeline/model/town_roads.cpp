#include "pipeline/model/town_roads.hpp"

#include "pipeline/model/plane.hpp"
#include "pipeline/support/lists.hpp"

#include <cstdlib>
#include <utility>

namespace vedette {
namespace {

std::vector<Place> places_among(const auto& traces) {
    std::vector<Place> places;
    places.reserve(traces.size());
    for (const auto& [place, trace] : traces) {
        places.push_back(place);
    }
    return places;
}

} // namespace

TownRoads::TownRoads(std::vector<Terminus> termini, std::vector<Leg> legs, int step_miles, Point extent)
    : termini_(std::move(termini)), extent_(extent), steps_(termini_.size()), steps_known_(termini_.size()) {
    for (const Terminus& terminus : termini_) {
        by_spelling_.emplace(spellings_of(terminus.name).front(), Place{size()});
        sites_.push_back({terminus.at});
    }
    for (Place place; place.index() < termini_.size(); ++place.number) {
        for (const std::string& called : {termini_[place.index()].first_name(), termini_[place.index()].name}) {
            for (const std::string& spelling : spellings_of(called)) {
                by_spelling_.emplace(spelling, place);
            }
        }
    }
    std::ranges::sort(legs, {}, [](const Leg& leg) { return std::pair(!leg.afloat, leg.ends); });
    for (const Leg& leg : legs) {
        cut(leg, step_miles);
    }
}

void TownRoads::cut(const Leg& leg, int step_miles) {
    const auto [entry, is_new] = legs_.emplace(std::pair(leg.afloat, leg.ends), CutLeg{leg, {leg.ends.low}});
    if (!is_new) {
        return;
    }
    std::vector<Place>& places = entry->second.places;
    std::vector<Point> line = leg.bends;
    line.insert(line.begin(), centre(leg.ends.low));
    line.push_back(centre(leg.ends.high));
    const int steps = (leg.miles + step_miles - 1) / step_miles;
    for (int step = 1; step < steps; ++step) {
        places.push_back({size()});
        sites_.push_back({point_along(line, step, steps), &entry->second, step});
    }
    places.push_back(leg.ends.high);
    for (std::size_t next = 1; next < places.size(); ++next) {
        insert_sorted(sites_[places[next - 1].index()].neighbours, places[next]);
        insert_sorted(sites_[places[next].index()].neighbours, places[next - 1]);
    }
}

int TownRoads::CutLeg::miles_at(int step) const {
    return static_cast<int>(rounded_quotient(long{miles} * step, steps()));
}

const TownRoads::CutLeg* TownRoads::leg_between(Place a, Place b, bool afloat) const {
    return find_in(legs_, std::pair(afloat, Border::between(a, b)));
}

/// Where a road and a river each join two termini in one step, it is the road.
const TownRoads::CutLeg& TownRoads::leg_of_step(Place from, Place to) const {
    if (const CutLeg* leg = sites_.at(std::max(from, to).index()).leg) {
        return *leg;
    }
    const CutLeg* road = leg_between(from, to, false);
    return road != nullptr && road->steps() == 1 ? *road : legs_.at({true, Border::between(from, to)});
}

std::vector<Place> TownRoads::along(Place from, Place to, bool afloat) const {
    const CutLeg* leg = leg_between(from, to, afloat);
    if (leg == nullptr) {
        return {};
    }
    return from < to ? leg->places : std::vector(leg->places.rbegin(), leg->places.rend());
}

std::optional<Milestone> TownRoads::milestone(Place place) const {
    const Site& site = sites_.at(place.index());
    if (site.leg == nullptr) {
        return std::nullopt;
    }
    const int gone = site.leg->miles_at(site.step);
    return Milestone{site.leg->ends.low, site.leg->ends.high, gone, site.leg->miles - gone, site.leg->afloat};
}

std::optional<int> TownRoads::miles(Place from, Place to) const {
    if (!contains(sites_.at(from.index()).neighbours, to)) {
        return std::nullopt;
    }
    const CutLeg& leg = leg_of_step(from, to);
    const auto miles_to = [&](Place place) {
        return place == leg.ends.high ? leg.miles : leg.miles_at(sites_[place.index()].step);
    };
    return std::abs(miles_to(to) - miles_to(from));
}

bool TownRoads::only_by_water(Place from, Place to) const {
    return leg_of_step(from, to).afloat;
}

std::map<Place, TownRoads::Trace> TownRoads::spread(Place middle, int radius, bool by_road) const {
    std::map<Place, Trace> reached{{middle, {0, middle}}};
    std::vector<Place> front{middle};
    for (int steps = 1; steps <= radius && !front.empty(); ++steps) {
        for (const Place from : std::exchange(front, {})) {
            for (const Place to : sites_[from.index()].neighbours) {
                if (!(by_road && only_by_water(from, to)) && reached.emplace(to, Trace{steps, from}).second) {
                    front.push_back(to);
                }
            }
        }
    }
    return reached;
}

const std::vector<int>& TownRoads::steps_from_terminus(Place terminus) const {
    std::vector<int>& steps = steps_[terminus.index()];
    std::call_once(steps_known_[terminus.index()], [&] {
        steps.assign(sites_.size(), out_of_reach);
        steps[terminus.index()] = 0;
        std::vector<Place> queue{terminus};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const std::size_t from = queue[next].index();
            for (const Place to : sites_[from].neighbours) {
                if (steps[to.index()] == out_of_reach) {
                    steps[to.index()] = steps[from] + 1;
                    queue.push_back(to);
                }
            }
        }
        steps.resize(termini_.size());
        steps.shrink_to_fit();
    });
    return steps;
}

int TownRoads::distance(Place a, Place b) const {
    const auto ways_out = [&](Place place) {
        const Site& site = sites_.at(place.index());
        return site.leg == nullptr ? std::array{std::pair(place, 0), std::pair(place, 0)}
                                   : std::array{std::pair(site.leg->ends.low, site.step),
                                                std::pair(site.leg->ends.high, site.leg->steps() - site.step)};
    };
    const Site& one = sites_.at(a.index());
    const Site& other = sites_.at(b.index());
    int least = one.leg != nullptr && one.leg == other.leg ? std::abs(one.step - other.step) : out_of_reach;
    for (const auto& [first, out] : ways_out(a)) {
        for (const auto& [last, in] : ways_out(b)) {
            least = std::min(least, out + steps_from_terminus(first)[last.index()] + in);
        }
    }
    return least;
}

std::vector<Place> TownRoads::within(Place middle, int radius) const {
    return places_among(spread(middle, radius, false));
}

std::vector<Place> TownRoads::run(Place from, Place to) const {
    const std::map<Place, Trace> reached = spread(to, out_of_reach, true);
    if (!reached.contains(from)) {
        return {};
    }
    std::vector<Place> chain{from};
    while (chain.back() != to) {
        chain.push_back(reached.at(chain.back()).before);
    }
    return chain;
}

std::vector<std::vector<Place>> TownRoads::battlefields(Place attacker, Place defender, int width) const {
    const std::map<Place, Trace> table = spread(defender, width - 1, true);
    if (!table.contains(attacker)) {
        return {};
    }
    return {places_among(table)};
}

bool TownRoads::on_edge(Place place) const {
    const Site& site = sites_.at(place.index());
    const int margin = Point::step + std::min(extent_.x, extent_.y) / 8;
    return site.leg == nullptr && (site.neighbours.size() == 1 || std::min({site.at.x, site.at.y, extent_.x - site.at.x,
                                                                            extent_.y - site.at.y}) <= margin);
}

} // namespace vedette
