#include "pipeline/rules/house/truth.hpp"

#include "pipeline/knowledge/house_view.hpp"
#include "pipeline/rules/night/supply.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

bool costs_no_more(const std::vector<Step>& way, const Gait& gait, house::Fraction points) {
    long cost = 0;
    for (const Step& step : way) {
        cost += gait.cost_of(step.link);
    }
    formula::Mishaps none;
    return house::Fraction(cost * gait.table->halves).over(2 * gait.turn, none) <= points;
}

/// Whether it can get there by steps that each bring it nearer. Most lines are so, and this is cheaper than a search.
bool leads_straight(const Ways& ways, Place from, Place to, const StepFilter& clear) {
    const Geometry& geometry = *ways.map().geometry;
    while (from != to) {
        const int left = geometry.distance(from, to);
        const std::vector<Step> steps = ways.steps_from(from);
        const auto next = std::ranges::find_if(
            steps, [&](const Step& step) { return geometry.distance(step.to, to) < left && clear(step); });
        if (next == steps.end()) {
            return false;
        }
        from = next->to;
    }
    return true;
}

bool has_line_home(const Game& game, const Piece& piece, house::Fraction length) {
    const Place from = piece.at.value();
    const auto table = pace_table(Arm::transport, game.settings, piece.scope());
    const long most_steps = table ? 2 * length.ceil() : length.floor(); // No step costs less than half a point.
    const Geometry& geometry = game.geometry();
    const auto steps_to = [&](Place place) { return geometry.distance(from, place); };
    const auto is_near = [&](Place place) { return steps_to(place) <= most_steps; };
    std::vector<Place> homes;
    for (const auto& [place, depot] : game.position.depots) {
        if (is_near(place) && may_draw_on(game, depot, piece.side)) {
            homes.push_back(place);
        }
    }
    if (homes.empty()) {
        return false;
    }
    std::vector<Place> barred;
    for (const auto& [key, other] : game.position.pieces) {
        const bool bars_its_place =
            other.is_corps() || other.kind == PieceKind::tail || other.kind == PieceKind::garrison;
        if (other.at && bars_its_place && is_near(*other.at) && game.at_war(other.side, piece.side)) {
            barred.push_back(*other.at);
        }
    }
    const StepFilter clear = [&](const Step& step) { return is_near(step.to) && !contains(barred, step.to); };
    if (!table) {
        const Ways ways = supply_ways(game, piece.side);
        if (leads_straight(ways, from, std::ranges::min(homes, {}, steps_to), clear)) {
            return true;
        }
        const auto way = ways.nearest(from, homes, clear);
        return way && std::ssize(*way) <= most_steps;
    }
    const Pace pace({Gait::of_table(table, Arm::transport, 0)}, Legs(table.get()));
    return std::ranges::any_of(homes, [&](Place home) {
        const auto way = game.ways.route(from, home, pace, clear);
        return way && costs_no_more(*way, pace.gaits().front(), length);
    });
}

} // namespace

house::Board board_over(const Game& game) {
    house::Board board = board_over(game.theatre, game.settings, game.position, game.today());
    board.has_line_home = [&game](const Piece& piece, house::Fraction length) {
        return has_line_home(game, piece, length);
    };
    return board;
}

std::span<const int> dice_given_for(const Game& game, std::string_view name, std::string_view subject) {
    const auto given = std::ranges::find_if(game.given_dice, [&](const GivenDice& each) {
        return house::key_of(each.rule) == house::key_of(name) && (each.subject.empty() || each.subject == subject);
    });
    return given != game.given_dice.end() ? std::span(given->dice) : std::span<const int>();
}

} // namespace vedette
