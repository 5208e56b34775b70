#include "pipeline/formats/orders/going.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

/// "2 Division", or "the artillery of 2 Division" if the rest of it could go there.
std::string those_barred(const Piece& piece, Underfoot ground, const Settings& settings) {
    std::vector<std::string> barred;
    bool are_all = true;
    for (const Unit& unit : piece.units) {
        if (unit.arm == Arm::command || unit.destroyed()) {
            continue;
        }
        if (Legs(pace_table(unit.arm, settings, piece.scope()).get()).bars(ground)) {
            insert_sorted(barred, replace_all(std::string(name_of(unit.arm)), "-", " "));
        } else {
            are_all = false;
        }
    }
    return are_all || barred.empty() ? piece.name : fmt::format("the {} of {}", list_of(barred), piece.name);
}

} // namespace

Going::Going(const View& view)
    : view_(view), has_forbidding_ground_(std::ranges::any_of(view.map().terrain, is_forbidding)) {}

const Ways& Going::ways() {
    if (!ways_) {
        ways_.emplace(Network(view_.theatre->map), view_.settings);
    }
    return *ways_;
}

bool Going::is_only_aimed_at(const Order& order, const Piece& piece) const {
    const auto is_enemy_there = [&](const auto& other) {
        return order.goal == other.at && view_.at_war(other.side, piece.side);
    };
    return order.verb == Verb::bombard || ((order.verb == Verb::attack || order.verb == Verb::besiege) &&
                                           (std::ranges::any_of(view_.pieces, is_enemy_there) ||
                                            std::ranges::any_of(view_.sightings, is_enemy_there)));
}

void Going::check_ground(Place place, const Piece& piece, const Pace& pace) {
    const Map& map = view_.map();
    std::optional<Underfoot> ground;
    for (const Place beside : map.geometry->neighbours(place)) {
        const std::optional<Link> link = ways().link(beside, place);
        if (link && (link->road || !pace.legs().value_or(Legs()).bars(link->ground))) {
            return;
        }
        ground = link ? link->ground : ground;
    }
    if (ground) {
        const std::string& name = map.ground_at(place).name;
        throw Unclear{fmt::format("{} is {}{}, which {} cannot enter{}.", map.full_name(place),
                                  name == "lake" ? "a " : "", name, those_barred(piece, *ground, view_.settings),
                                  is_water(map.terrain_at(place)) ? "" : " except by a road")};
    }
}

void Going::check(const Order& order, const Piece& piece, std::optional<Place> start) {
    std::vector<Place> stages = order.via;
    if (order.enter && !start) {
        stages.insert(stages.begin(), *order.enter);
    }
    if (order.goal && !is_only_aimed_at(order, piece)) {
        stages.push_back(*order.goal);
    }
    if (stages.empty() || piece.kind == PieceKind::convoy || piece.is_stationary()) {
        return;
    }
    const Pace pace = pace_of(piece, view_.settings);
    if (!has_forbidding_ground_ && !pace.has_table()) {
        return;
    }
    for (const Place stage : stages) {
        if (start != stage) {
            check_ground(stage, piece, pace);
        }
        if (start && !ways().going_at(pace).route(*start, stage, pace)) {
            throw Unclear{fmt::format("there is no way by which {} can march from {} to {}.", piece.name,
                                      view_.map().full_name(*start), view_.map().full_name(stage))};
        }
        start = stage;
    }
}

} // namespace vedette::orders
