#include "pipeline/rules/movement/stride.hpp"

#include "pipeline/knowledge/occupancy.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/rules/armies.hpp"
#include "pipeline/rules/combat/attack.hpp"
#include "pipeline/rules/combat/gunfire.hpp"
#include "pipeline/rules/combat/pickets.hpp"
#include "pipeline/rules/contact.hpp"
#include "pipeline/rules/movement/columns.hpp"
#include "pipeline/rules/movement/company.hpp"
#include "pipeline/rules/movement/digging.hpp"
#include "pipeline/rules/movement/entry.hpp"
#include "pipeline/rules/movement/headquarters.hpp"
#include "pipeline/rules/movement/known_forces.hpp"
#include "pipeline/rules/movement/planning.hpp"
#include "pipeline/rules/movement/provisos.hpp"
#include "pipeline/rules/movement/room.hpp"
#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/rules/movement/slowing.hpp"
#include "pipeline/rules/movement/stations.hpp"
#include "pipeline/rules/movement/turn_plan.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

class Strider {
public:
    Strider(const Game& game, Piece& piece, const Fellows& fellows)
        : game_(game), piece_(piece), fellows_(fellows), night_(is_night_turn(game)),
          for_the_place_(fights_for_the_place(game.settings)),
          pace_(night_ ? pace_of(piece, game.settings)
                             .at_most(steps_allowed(setting::night_pace, game.settings, piece.scope()))
                       : pace_of(piece, game.settings)),
          start_(piece.at), companion_(companion_of(game, piece)) {}

    Stride make() {
        purse_.fill();
        const bool was_strung_out = gather_tail(game_, piece_);
        stride_.riders = riders_with(game_, piece_);
        std::optional<Hindrance> stop = grounds();
        while (!stop) {
            stop = piece_.at ? go_on() : come_on();
        }
        stride_.result = *stop;
        if (stop->outcome == Outcome::stood && !night_) {
            piece_.saved_points.clear();
        }
        record_marches();
        if (leaves_) {
            leave_the_map();
        } else if (!trails() && was_strung_out) {
            game_.record(ColumnChanged{piece_.key}, seen_by(piece_));
        }
        if (path_.empty()) {
            stride_.riders.clear();
        }
        return stride_;
    }

private:
    const Piece& head_of(const Piece& other) const {
        return other.kind == PieceKind::tail ? game_.piece(other.parent.value()) : other;
    }

    Hindrance stopped_by(Outcome why, const Piece& other) const { return {why, head_of(other).key}; }

    Hindrance done() const { return {path_.empty() ? Outcome::stood : Outcome::arrived}; }
    bool attacks() const { return piece_.order.verb == Verb::attack && piece_.is_corps() && !piece_.is_support(); }

    std::optional<Hindrance> grounds() const {
        const Order& order = piece_.order;
        const bool has_task = destination_of(game_, piece_) || order.verb == Verb::move || order.verb == Verb::leave;
        if (!piece_.at && (game_.today() < piece_.muster.from_day || !(has_task || is_due(game_, piece_)))) {
            return Hindrance{Outcome::not_entered};
        }
        if (const auto reason = reason_to_stay(game_, piece_)) {
            return Hindrance{*reason};
        }
        const Hours hours = order.hours.value_or(Hours::day);
        const bool has_no_guns = order.verb == Verb::bombard && range_of(piece_, game_.settings) == 0;
        if (hours == (night_ ? Hours::day : Hours::night) || has_no_guns ||
            game_.settings.get(setting::garrison, piece_.scope())) {
            return Hindrance{piece_.at ? Outcome::stood : Outcome::not_entered};
        }
        if (has_task && lacks_orders(piece_)) {
            return Hindrance{Outcome::no_orders};
        }
        if (attacks() && !may_attack(game_, piece_)) {
            return Hindrance{Outcome::may_not_attack};
        }
        return std::nullopt;
    }

    /// A waypoint that somebody else holds counts as passed, once it is beside it.
    std::optional<Place> next_goal() {
        if (companion_ != nullptr) {
            return companion_->at;
        }
        std::vector<Place>& via = piece_.order.via;
        const auto is_passed = [&](Place waypoint) {
            const Piece* other = piece_.at && game_.geometry().distance(*piece_.at, waypoint) == 1
                                     ? in_the_way(game_, piece_, waypoint)
                                     : nullptr;
            return waypoint == piece_.at || (other != nullptr && !game_.at_war(other->side, piece_.side) &&
                                             (other->side != piece_.side || !is_marching(game_, fellows_, *other)));
        };
        while (!via.empty() && is_passed(via.front())) {
            via.erase(via.begin());
        }
        return via.empty() ? goal_of(game_, piece_) : via.front();
    }

    std::optional<Hindrance> come_on() {
        const std::vector<Place> entry = ways_in(game_, piece_, [&](Place place) {
            const Piece* other = game_.position.relations.treaties.empty() ? nullptr : in_the_way(game_, piece_, place);
            return defender_of(game_, place, piece_.side) != nullptr ||
                   (other != nullptr && !game_.position.are_friends(other->side, piece_.side));
        });
        const auto goal = next_goal();
        if (entry.empty() || (companion_ != nullptr && !goal)) {
            return Hindrance{entry.empty() ? Outcome::no_route : Outcome::not_entered};
        }
        const Place place = std::ranges::min(entry, {}, [&](Place each) {
            const auto roads =
                std::ranges::count_if(game_.ways.steps_from(each), [](const Step& step) { return step.link.road; });
            return std::tuple(roads == 0, goal ? game_.geometry().distance(each, *goal) : 0,
                              in_the_way(game_, piece_, each) != nullptr);
        });
        return try_step(place, pace_.has_table() ? link_on_to(game_.ways, place) : Pace::road);
    }

    std::optional<Hindrance> go_on() {
        const auto goal = next_goal();
        const bool is_last = companion_ != nullptr || piece_.order.via.empty();
        if (!goal || goal == piece_.at) {
            return piece_.order.verb == Verb::leave && companion_ == nullptr ? make_for_the_edge() : done();
        }
        const int distance = game_.geometry().distance(*piece_.at, *goal);
        if (is_last && companion_ == nullptr && bombards(game_, piece_) &&
            distance <= range_of(piece_, game_.settings)) {
            return done();
        }
        if (distance == 1 && would_attack(*goal)) {
            return attack(*goal);
        }
        const auto way = plan_march(game_, fellows_, piece_, pace_, *goal, attacks());
        if (!way) {
            return Hindrance{Outcome::no_route};
        }
        const Step& step = way->front();
        if (would_attack(step.to)) {
            return attack(step.to);
        }
        if (const auto enemy = too_near_for(game_, piece_, step)) {
            const Piece* there = defender_of(game_, *enemy, piece_.side);
            return Hindrance{Outcome::enemy_in_the_way,
                             enemy_believed_at(game_, piece_, *enemy, there != nullptr ? &head_of(*there) : nullptr)};
        }
        if (passes_through(*way)) {
            return std::nullopt;
        }
        clears_pickets_from(step.to);
        auto stop = try_step(step.to, step.link);
        if (stop && stop->by && step.to == goal && is_last) {
            return companion_ != nullptr ? done() : Hindrance{Outcome::goal_occupied, stop->by};
        }
        return stop;
    }

    Hindrance make_for_the_edge() {
        if (!game_.geometry().on_edge(*piece_.at)) {
            return {Outcome::no_route};
        }
        leaves_ = purse_.affords_an_effort();
        return {leaves_ ? Outcome::arrived : Outcome::under_way};
    }

    /// Where battle is for the place, one who accepts it attacks an enemy whom he cannot go round.
    bool would_attack(Place place) const {
        const bool marches_in = for_the_place_ && piece_.willing == true && piece_.order.verb == Verb::move &&
                                piece_.is_corps() && !piece_.is_support() && may_attack(game_, piece_);
        return (attacks() || marches_in) && defender_of(game_, place, piece_.side) != nullptr &&
               can_strike_at(game_, piece_, place);
    }

    /// If there was only a picket there, it marches in.
    std::optional<Hindrance> attack(Place place) {
        const auto link = for_the_place_ ? game_.ways.link(*piece_.at, place) : std::nullopt;
        if (link && clears_pickets_from(place) && defender_of(game_, place, piece_.side) == nullptr) {
            return try_step(place, *link);
        }
        if (link && !purse_.affords(*link)) {
            return short_of(*link);
        }
        if (night_ || (!link && !purse_.affords_an_effort())) {
            return Hindrance{Outcome::under_way};
        }
        link ? purse_.pay(*link) : purse_.pay_for_an_effort();
        stride_.attacks = place;
        return Hindrance{Outcome::fought};
    }

    bool clears_pickets_from(Place place) {
        const auto link = for_the_place_ && !night_ ? game_.ways.link(*piece_.at, place) : std::nullopt;
        return link && purse_.affords(*link) && brush_pickets_out_of(game_, piece_, place);
    }

    Hindrance short_of(const Link& link) {
        Purse next_turn = purse_;
        next_turn.save_towards(link);
        piece_.saved_points = next_turn.savings();
        return {Outcome::under_way};
    }

    bool lets_go_first(const Piece& other) const {
        return other.side == piece_.side &&
               fellows_.give_way_to(other.kind == PieceKind::tail ? game_.piece(other.parent.value()) : other);
    }

    /// Through friends who leave it no room, if it can reach the place beyond. Says whether anyone moved.
    bool passes_through(const std::vector<Step>& way) {
        const RoomAt room = [&](Place place) {
            const std::vector<Piece*> there = pieces_on(game_, place);
            return room_among(game_, piece_, std::vector<const Piece*>(there.begin(), there.end()));
        };
        const std::span<const Step> bound = first_bound(way, room);
        if (bound.size() == 1) {
            return false;
        }
        const Piece* other = in_the_way(game_, piece_, bound.front().to);
        if (other != nullptr && !screens(*other, piece_) && lets_go_first(*other)) {
            return true;
        }
        Purse left = purse_;
        const bool can_pay = std::ranges::all_of(bound, [&](const Step& step) {
            const bool affords = left.affords(step.link);
            left.pay(step.link);
            return affords;
        });
        const Place end = bound.back().to;
        if (!can_pay || in_the_way(game_, piece_, end) != nullptr || new_contact_at(end) != nullptr ||
            too_near_for(game_, piece_, bound.back())) {
            return false;
        }
        for (const Step& step : bound) {
            take_step(step.to, step.link);
        }
        heed_what_is_seen();
        return true;
    }

    /// By night, an enemy beside that place who was not beside the one where it began.
    const Piece* new_contact_at(Place place) const {
        if (!night_ || for_the_place_) {
            return nullptr;
        }
        for (const Piece* enemy : Occupancy(game_.position, game_.geometry()).enemies_within(place, 1, piece_.side)) {
            if (!start_ || game_.geometry().distance(*start_, *enemy->at) > 1) {
                return enemy;
            }
        }
        return nullptr;
    }

    std::optional<Hindrance> try_step(Place to, const Link& link) {
        const Piece* other = in_the_way(game_, piece_, to);
        if (other != nullptr && purse_.affords(link) && lets_go_first(*other)) {
            return std::nullopt;
        }
        if (!purse_.affords(link)) {
            return short_of(link);
        }
        if (other = other == nullptr ? new_contact_at(to) : other; other != nullptr) {
            return stopped_by(game_.at_war(other->side, piece_.side) ? Outcome::enemy_in_the_way : Outcome::held_up,
                              *other);
        }
        take_step(to, link);
        heed_what_is_seen();
        return std::nullopt;
    }

    void heed_what_is_seen() {
        if (fellows_.look_out(piece_)) {
            companion_ = nullptr;
        }
    }

    void take_step(Place to, const Link& link) {
        purse_.pay(link);
        path_.push_back(to);
        std::erase_if(stride_.riders, [&](const Piece* rider) { return rider->at != piece_.at || !rider->in_play(); });
        game_.step(piece_, to);
        for (Piece* rider : stride_.riders) {
            game_.step(*rider, to);
            rider->order.via = piece_.order.verb == rider->order.verb ? piece_.order.via : rider->order.via;
        }
        const auto may_be_news = [&](const Piece* piece) {
            return step_may_be_news(game_.position, game_.geometry(), game_.settings, *piece);
        };
        const bool must_look = may_be_news(&piece_) || std::ranges::any_of(stride_.riders, may_be_news);
        if (std::ranges::any_of(pieces_on(game_, to), &Piece::is_headquarters)) {
            scatter_headquarters(game_);
        }
        if (must_look) {
            game_.look_round();
        }
    }

    void record_marches() const {
        if (path_.empty()) {
            return;
        }
        std::vector<Place> path = path_;
        if (start_) {
            path.insert(path.begin(), *start_);
        }
        const MarchKind kind = start_ ? MarchKind::march : MarchKind::entry;
        game_.record(Marched{piece_.key, kind, path}, seen_by(piece_));
        for (const Piece* rider : stride_.riders) {
            game_.record(Marched{rider->key, kind, path}, seen_by(*rider));
        }
    }

    /// Leaves a tail, if it has spent its whole move.
    bool trails() const {
        const auto behind = path_.empty() ? std::nullopt : piece_.today.came_from;
        return piece_.is_corps() && behind && !purse_.affords_an_effort() &&
               has_room_for_tail(game_, piece_, *behind) && string_out(game_, piece_, *behind);
    }

    void leave_the_map() {
        std::vector<Piece*> leaving = riders_with(game_, piece_);
        leaving.push_back(&piece_);
        for (Piece* piece : leaving) {
            piece->departure.broke_through = !is_exhausted(game_, *piece);
            game_.remove(*piece, Presence::left, known_to_all());
        }
    }

    const Game& game_;
    Piece& piece_;
    const Fellows& fellows_;
    bool night_;
    bool for_the_place_;
    Pace pace_;
    std::optional<Place> start_;
    const Piece* companion_;
    Purse purse_{pace_};
    std::vector<Place> path_;
    bool leaves_ = false;
    Stride stride_;
};

} // namespace

Stride make_stride(const Game& game, Piece& piece, const Fellows& fellows) {
    return Strider(game, piece, fellows).make();
}

} // namespace vedette
