#include "pipeline/rules/movement/simultaneous.hpp"

#include "pipeline/rules/detachments/sieges.hpp"
#include "pipeline/rules/hardship_settings.hpp"
#include "pipeline/rules/hardships.hpp"
#include "pipeline/rules/movement/headquarters.hpp"
#include "pipeline/rules/movement/known_forces.hpp"
#include "pipeline/rules/movement/meetings.hpp"
#include "pipeline/rules/movement/provisos.hpp"
#include "pipeline/rules/movement/right_of_way.hpp"
#include "pipeline/rules/movement/room.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/rules/movement/stations.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/support/lists.hpp"

#include <set>

namespace vedette {
namespace {

class March {
public:
    March(const Game& game, const Activation& activation)
        : game_(game), periods_(periods_in_a_day(game.settings)), occupancy_(game.position, game.geometry()),
          meetings_(game, occupancy_, marchers_), watch_(game) {
        for (auto& [key, piece] : game.position.pieces) {
            if (piece.in_play() && !piece.is_detachment()) {
                marchers_.emplace(key, Marcher{.piece = &piece,
                                               .pace = pace_of(piece, game.settings),
                                               .grounded = grounds_of(game, piece)});
            }
        }
        for (const PieceKey& key : activation.pieces) {
            if (Marcher* marcher = find_in(marchers_, key)) {
                marcher->acting = true;
            }
        }
    }

    void play() {
        heed_provisos();
        // Rain takes the same share of the day, however many periods the paces have cut it into.
        const int usual = game_.settings.get(setting::periods);
        const int daylight = periods_ * (usual - steps_lost_to_rain(game_)) / usual;
        for (int period = 1; period <= daylight; ++period) {
            play_period(period);
        }
        meetings_.give_battle(daylight);
        storm_towns(daylight);
        save_points();
        force_marches(daylight);
        report();
    }

private:
    void play_period(int period) {
        meetings_.give_battle(period - 1);
        storm_towns(period - 1);
        meetings_.corner_or_withdraw(period - 1);
        step_corps(period);
        meetings_.force_entries(period);
        step_headquarters();
        game_.look_round();
        heed_provisos();
    }

    void heed_provisos() {
        const std::vector<PieceKey> roused = watch_.look_out();
        for (auto& [key, marcher] : marchers_) {
            if (contains(roused, key) || (marcher.acting && end_wait(game_, *marcher.piece))) {
                marcher.grounded = grounds_of(game_, *marcher.piece);
                marcher.wish.reset();
                marcher.hindrance.reset();
                // One who halts on sight of the enemy is no longer coming on, and so brings on no battle.
                marcher.stepped = marcher.stepped && marcher.piece->order.verb != Verb::halt;
            }
        }
    }

    /// One who is only held up keeps what he had saved, and one who has stopped loses it.
    void save_points() {
        Intentions intentions(game_, occupancy_);
        for (auto& [key, marcher] : marchers_) {
            if (!marcher.acting || !marcher.pace.has_table()) {
                continue;
            }
            Marcher tomorrow = marcher;
            if (marcher.stepped && marcher.can_march()) {
                intentions.choose(tomorrow);
            }
            if (tomorrow.wish) {
                tomorrow.purse.save_towards(tomorrow.wish->link);
                marcher.piece->saved_points = tomorrow.purse.savings();
            } else if (!tomorrow.hindrance) {
                marcher.piece->saved_points.clear();
            }
        }
    }

    /// Those who force their march go on into the night, when no battle is joined.
    void force_marches(int daylight) {
        const int steps = game_.settings.get(setting::forced_steps);
        if (steps == 0) {
            return;
        }
        for (auto& [key, marcher] : marchers_) {
            marcher.in_camp = !marcher.piece->order.forced || !marcher.piece->is_corps();
        }
        std::set<PieceKey> footsore;
        for (int step = 1; step <= steps; ++step) {
            for (auto& [key, marcher] : marchers_) {
                marcher.purse.fill_for_a_road(periods_);
                marcher.wish.reset();
            }
            step_corps(daylight + step);
            step_headquarters();
            game_.look_round();
            for (const auto& [key, marcher] : marchers_) {
                if (marcher.stepped && !marcher.in_camp) {
                    footsore.insert(key);
                    note_forced_step(game_, *marcher.piece);
                }
            }
            heed_provisos();
        }
        for (const PieceKey& key : footsore) {
            pay_for_forced_march(game_, game_.piece(key));
        }
    }

    void storm_towns(int period) {
        for (auto& [key, marcher] : marchers_) {
            if (const Piece* garrison =
                    marcher.can_march() ? garrison_to_storm(game_, occupancy_, *marcher.piece) : nullptr) {
                storm(game_, occupancy_, *marcher.piece, *garrison, period);
                occupancy_ = Occupancy(game_.position, game_.geometry());
            }
        }
    }

    /// One who goes by a table keeps the day's points in hand while he is free to move, so that he can give ground.
    static bool stands_idle(const Marcher& marcher) {
        return !marcher.wish && !marcher.hindrance && !marcher.piece->is_headquarters() &&
               (!marcher.pace.has_table() || marcher.grounded == Outcome::waiting);
    }

    void step_corps(int period) {
        for (auto& [key, marcher] : marchers_) {
            marcher.purse.earn(period, periods_);
            if (!marcher.in_camp) {
                marcher.hindrance.reset();
            }
            marcher.stepped = false;
            marcher.thrust.reset();
        }
        Intentions(game_, occupancy_).choose_for_corps(marchers_);
        settle_right_of_way(game_, occupancy_, marchers_, period);
        barred_to_headquarters_.clear();
        for (auto& [key, marcher] : marchers_) {
            if (marcher.piece->at) {
                barred_to_headquarters_.emplace(*marcher.piece->at, marcher.piece->side);
            }
            if (marcher.ready()) {
                marcher.take_step(game_);
                barred_to_headquarters_.emplace(*marcher.piece->at, marcher.piece->side);
            } else if (stands_idle(marcher)) {
                marcher.purse.empty();
            }
        }
        occupancy_ = Occupancy(game_.position, game_.geometry());
    }

    /// A headquarters that is with the corps it follows goes wherever that goes.
    bool rides_along(Marcher& marcher) {
        const Piece& piece = *marcher.piece;
        const Marcher* escort = piece.order.target ? find_in(marchers_, *piece.order.target) : nullptr;
        if (escort == nullptr || escort->piece->is_headquarters() || !escort->stepped || !escort->wish ||
            !game_.position.are_friends(escort->piece->side, piece.side) || reason_to_stay(game_, piece)) {
            return false;
        }
        const std::vector<Step>& through = escort->wish->through;
        if ((through.empty() ? escort->piece->today.came_from : through.front().from) != piece.at) {
            return false;
        }
        marcher.wish = Wish{*escort->piece->at, {}, piece.at ? MarchKind::march : MarchKind::entry, through};
        marcher.take_step(game_);
        return true;
    }

    void step_headquarters() {
        Intentions intentions(game_, occupancy_);
        std::vector<Marcher*> riding;
        for (auto& [key, marcher] : marchers_) {
            if (!marcher.piece->is_headquarters() || marcher.piece->engaged || rides_along(marcher)) {
                continue;
            }
            if (marcher.can_march()) {
                intentions.choose(marcher);
            }
            if (marcher.ready()) {
                riding.push_back(&marcher);
                barred_to_headquarters_.emplace(marcher.wish->to, marcher.piece->side);
            } else if (!marcher.wish) {
                marcher.purse.empty();
            }
        }
        for (Marcher* marcher : riding) {
            const auto [first, last] = barred_to_headquarters_.equal_range(marcher->wish->to);
            if (occupancy_.enemy_at(marcher->wish->to, marcher->piece->side) != nullptr ||
                std::any_of(first, last,
                            [&](const auto& there) { return game_.at_war(there.second, marcher->piece->side); })) {
                marcher->wait(Outcome::enemy_in_the_way, nullptr);
            } else {
                marcher->take_step(game_);
            }
        }
        add_legs(marchers_, rout_headquarters(game_));
    }

    Hindrance outcome_of(const Marcher& marcher) const {
        const Piece& piece = *marcher.piece;
        if (piece.engaged || piece.today.fought) {
            return {Outcome::fought};
        }
        if (meetings_.was_brushed_aside(piece)) {
            return {Outcome::brushed_aside};
        }
        if (!marcher.legs.empty() && std::ranges::any_of(marcher.legs, [](const Marched& leg) {
                return leg.kind == MarchKind::withdrawal || leg.kind == MarchKind::flight;
            })) {
            return {Outcome::withdrew};
        }
        if (marcher.grounded) {
            return {*marcher.grounded};
        }
        if (!piece.at) {
            return marcher.hindrance.value_or(Hindrance{Outcome::not_entered});
        }
        const Place goal = goal_of(game_, piece).value_or(*piece.at);
        if (goal == *piece.at && piece.order.via.empty()) {
            return {marcher.legs.empty() ? Outcome::stood : Outcome::arrived};
        }
        const auto link = game_.ways.link(*piece.at, goal);
        const Piece* holder = occupancy_.is_free(goal) ? nullptr : kept_out_by(game_, occupancy_, piece, goal);
        if (!piece.is_headquarters() && piece.order.via.empty() && link &&
            game_.ways.is_legal({*piece.at, goal, *link}, marcher.pace) && holder != nullptr) {
            return {Outcome::goal_occupied, holder->key};
        }
        if (piece.order.verb == Verb::besiege && link && occupancy_.enemy_at(goal, piece.side) != nullptr) {
            return {marcher.legs.empty() ? Outcome::stood : Outcome::arrived};
        }
        return marcher.hindrance.value_or(Hindrance{Outcome::under_way});
    }

    void report() {
        for (const auto& [key, marcher] : marchers_) {
            const Piece& piece = *marcher.piece;
            for (const Marched& leg : marcher.legs) {
                game_.record(leg, seen_by(piece));
            }
            if (marcher.acting) {
                const Hindrance result = outcome_of(marcher);
                game_.record(OrderOutcome{key, piece.order, result.outcome, as_known_to(game_, piece, result.by)},
                             seen_by(piece));
            }
        }
        game_.look_round();
    }

    const Game& game_;
    int periods_;
    Occupancy occupancy_;
    Marchers marchers_;
    Meetings meetings_;
    Watch watch_;
    /// Where anyone stood before this period's step or stands after it, and for which side.
    std::multimap<Place, SideKey> barred_to_headquarters_;
};

} // namespace

void march_together(const Game& game, const Activation& activation) {
    March(game, activation).play();
}

} // namespace vedette
