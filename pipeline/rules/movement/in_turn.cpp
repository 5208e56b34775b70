#include "pipeline/rules/movement/in_turn.hpp"

#include "pipeline/rules/combat/gunfire.hpp"
#include "pipeline/rules/contact.hpp"
#include "pipeline/rules/movement/company.hpp"
#include "pipeline/rules/movement/digging.hpp"
#include "pipeline/rules/movement/known_forces.hpp"
#include "pipeline/rules/movement/provisos.hpp"
#include "pipeline/rules/movement/stride.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/support/lists.hpp"

#include <limits>

namespace vedette {
namespace {

class Procession {
public:
    Procession(const Game& game, const Activation& activation)
        : game_(game), name_(activation.name), watch_(game),
          fellows_{[this](const Piece& other) { return move(other.key); },
                   [this](const Piece& other) { return contains(waiting_, other.key); },
                   [this](const Piece& piece) { return look_out(piece); }} {
        for (const PieceKey& key : activation.pieces) {
            const Piece* piece = find_in(game.position.pieces, key);
            if (piece != nullptr && piece->in_play() && (piece->is_corps() || piece->is_headquarters())) {
                waiting_.push_back(key);
            }
        }
        std::ranges::stable_sort(waiting_, {}, [&](const PieceKey& key) { return place_in_column(game.piece(key)); });
    }

    void play() {
        const bool fights_after_each = game_.settings.get(setting::fight_after) == FightAfter::each;
        roused_ = watch_.look_out();
        while (!waiting_.empty() && (!fights_after_each || attacks_.empty())) {
            move(PieceKey(waiting_.front()));
        }
        for (Piece* battery : batteries_) {
            bombard(game_, *battery);
        }
        if (!fights_for_the_place(game_.settings)) {
            rouse_garrisons();
        }
        if (!waiting_.empty()) {
            attacks_.push_back({name_, waiting_});
        }
        std::vector<Activation>& to_act = game_.position.clock.to_act;
        to_act.insert(to_act.begin(), attacks_.begin(), attacks_.end());
        game_.look_round();
    }

private:
    /// Those on the map before those off it, the nearest to its goal first, and followers last.
    std::tuple<bool, bool, int> place_in_column(const Piece& piece) const {
        const auto goal = piece.order.via.empty() ? destination_of(game_, piece) : piece.order.via.front();
        return {companion_of(game_, piece) != nullptr || piece.order.verb == Verb::screen, !piece.at,
                goal && piece.at ? game_.geometry().distance(*piece.at, *goal) : 0};
    }

    bool look_out(const Piece& mover) {
        const std::vector<PieceKey> roused = watch_.look_out();
        roused_.insert(roused_.end(), roused.begin(), roused.end());
        return contains(roused, mover.key);
    }

    /// Whether it had yet to.
    bool move(const PieceKey& key) {
        if (std::erase(waiting_, key) == 0) {
            return false;
        }
        Piece& piece = game_.piece(key);
        if (!piece.in_play()) {
            return true;
        }
        if (piece.engaged) {
            report(piece, piece.order, {Outcome::fought});
            return true;
        }
        if (const Proviso* wait = piece.proviso_for(Occasion::setting_out)) {
            if (wait->awaited) {
                move(PieceKey(*wait->awaited));
            }
            end_wait(game_, piece);
        }
        if (const Piece* companion = companion_of(game_, piece)) {
            fellows_.give_way_to(*companion);
        }
        const Order order = piece.order;
        const Stride stride = piece.in_play() && !contains(marched_, &piece) ? make_stride(game_, piece, fellows_)
                                                                             : Stride{{Outcome::arrived}};
        note(piece, piece.in_play() && contains(roused_, key) ? piece.order : order, stride);
        return true;
    }

    void note(Piece& piece, const Order& order, const Stride& stride) {
        if (stride.attacks) {
            attacks_.push_back({piece.name, {piece.key}, Duty::attack, stride.attacks});
        } else {
            report(piece, order, stride.result);
        }
        if (piece.today.moved && piece.today.busy_turn == game_.position.clock.turn) {
            marched_.push_back(&piece);
        }
        std::ranges::copy(stride.riders, std::back_inserter(marched_));
        if (bombards(game_, piece) && !is_night_turn(game_) && stride.result.outcome != Outcome::no_orders &&
            stride.result.outcome != Outcome::waiting) {
            batteries_.push_back(&piece);
        }
    }

    /// Standing still is news only once a day.
    void report(const Piece& piece, const Order& order, const Hindrance& result) const {
        const bool is_idle = result.outcome == Outcome::stood || result.outcome == Outcome::not_entered ||
                             result.outcome == Outcome::waiting || result.outcome == Outcome::held_by_ruling ||
                             result.outcome == Outcome::held_by_rule;
        if (!is_idle || game_.position.clock.turn == 1) {
            game_.record(OrderOutcome{piece.key, order, result.outcome, as_known_to(game_, piece, result.by)},
                         seen_by(piece));
        }
    }

    /// A garrison's attacks come before all others.
    void rouse_garrisons() {
        for (const auto& [key, garrison] : game_.position.pieces) {
            if (!garrison.at || !garrison.is_corps() || is_night_turn(game_) ||
                !game_.settings.get(setting::garrison, garrison.scope())) {
                continue;
            }
            for (const Place beside : game_.geometry().neighbours(*garrison.at)) {
                if (const Piece* enemy = defender_of(game_, beside, garrison.side); contains(marched_, enemy)) {
                    attacks_.insert(attacks_.begin(), {garrison.name, {key}, Duty::attack, beside});
                }
            }
        }
    }

    const Game& game_;
    std::string name_;
    Watch watch_;
    /// Those whom the sight of an enemy has given new orders.
    std::vector<PieceKey> roused_;
    Fellows fellows_;
    std::vector<PieceKey> waiting_;
    std::vector<const Piece*> marched_;
    std::vector<Piece*> batteries_;
    std::vector<Activation> attacks_;
};

} // namespace

void march_in_turn(const Game& game, const Activation& activation) {
    Procession(game, activation).play();
}

} // namespace vedette
