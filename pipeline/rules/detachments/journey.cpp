#include "pipeline/rules/detachments/journey.hpp"

#include "pipeline/knowledge/bridges.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/footing.hpp"
#include "pipeline/rules/hardships.hpp"
#include "pipeline/support/lists.hpp"

#include <algorithm>

namespace vedette {

std::optional<std::vector<Step>> convoy_way(const Ways& ways, bool afloat, Place from, Place goal,
                                            const StepFilter& clear) {
    const Ways going = afloat ? ways.travelling(Travel::by_water) : ways;
    const StepFilter open = [&](const Step& step) { return (afloat || step.link.road) && (!clear || clear(step)); };
    if (auto way = going.route(from, goal, {}, open)) {
        return way;
    }
    std::vector<Place> beside;
    std::ranges::transform(ways.steps_from(goal), std::back_inserter(beside), &Step::to);
    return going.nearest(from, beside, open);
}

Ways ways_of_detachment(const Game& game, const Piece& piece) {
    return game.ways.going_on(legs_of(piece, game.settings));
}

Journey::Journey(const Game& game, Piece& piece, Place goal, int steps)
    : game_(game), piece_(piece), ways_(ways_of_detachment(game, piece)), steps_left_(steps - steps_lost_to_rain(game)),
      march_{piece.key, MarchKind::march, {*piece.at}} {
    if (piece.pending.held_until >= game.today()) {
        const Outcome held = piece.pending.held_by_rule ? Outcome::held_by_rule : Outcome::held_by_ruling;
        outcome_ = goal != piece.at ? held : outcome_;
        return;
    }
    std::vector<Place> enemies = known_enemies(game.position, game.settings, piece);
    std::ranges::copy(known_garrisons(game.position, game.settings, piece), std::back_inserter(enemies));
    const Ways ways = ways_known_to(game.position, game.settings, ways_, piece);
    const auto way_to = [&](Place from, Place to, const StepFilter& clear) {
        return piece.kind == PieceKind::convoy ? convoy_way(ways, piece.detachment.afloat, from, to, clear)
                                               : ways.route(from, to, {}, clear);
    };
    std::vector<Place> stops = piece.order.via;
    stops.push_back(goal);
    for (const Place stop : stops) {
        const Place from = ahead_.empty() ? *piece.at : ahead_.back().to;
        auto leg = way_to(from, stop, [&](const Step& step) { return !contains(enemies, step.to); });
        leg = leg ? leg : way_to(from, stop, {});
        if (!leg) {
            outcome_ = Outcome::no_route;
            break;
        }
        std::ranges::copy(*leg, std::back_inserter(ahead_));
    }
    std::ranges::reverse(ahead_);
}

bool Journey::step(const Occupancy& occupancy) {
    if (ahead_.empty() || steps_left_ <= 0) {
        return false;
    }
    const Step next = ahead_.back();
    if (!piece_.detachment.afloat && !ways_.is_legal(next)) {
        return false;
    }
    if (occupancy.enemy_at(next.to, piece_.side) != nullptr) {
        outcome_ = Outcome::enemy_in_the_way;
        return false;
    }
    ahead_.pop_back();
    --steps_left_;
    game_.step(piece_, next.to);
    march_.path.push_back(next.to);
    if (std::vector<Place>& via = piece_.order.via;
        !via.empty() && game_.geometry().distance(via.front(), next.to) <= 1) {
        via.erase(via.begin());
    }
    return true;
}

void Journey::end() const {
    if (march_.path.size() > 1) {
        game_.record(march_, seen_by(piece_));
    }
    if (piece_.at) {
        const Outcome there = march_.path.size() > 1 ? Outcome::arrived : Outcome::stood;
        game_.record(
            OrderOutcome{piece_.key, piece_.order, ahead_.empty() && outcome_ == Outcome::under_way ? there : outcome_},
            seen_by(piece_));
    }
}

} // namespace vedette
