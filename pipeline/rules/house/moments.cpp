#include "pipeline/rules/house/moments.hpp"

#include "pipeline/house/conditions.hpp"
#include "pipeline/house/mentions.hpp"
#include "pipeline/rules/house/effects.hpp"
#include "pipeline/rules/house/fates.hpp"
#include "pipeline/rules/house/truth.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <deque>
#include <set>
#include <utility>

namespace vedette {
namespace {

using house::Moment;
using house::Scene;
using house::Subject;

/// The same side, formation or place, as a subject of another level.
Subject taken_as(Level level, const Subject& formation) {
    return {level, level == Level::campaign ? std::nullopt : formation.side,
            level == Level::formation ? formation.piece : std::nullopt, formation.place};
}

std::vector<Scene> scenes_after(const Battle& battle, Level level, const house::Board& board) {
    const Subject field = Subject::of({.place = battle.combatant(battle.defender).at}, board);
    std::map<std::string, Subject> subjects;
    for (const Combatant& each : battle.combatants) {
        const Piece* piece = board.piece(each.key);
        if (level != Level::formation) {
            const Subject subject =
                level == Level::place ? field : taken_as(level, {.side = each.side, .place = field.place});
            subjects.emplace(subject.key(*board.theatre.map), subject);
        } else if (piece != nullptr && piece->at && !piece->is_headquarters()) {
            subjects.emplace(each.key.text, Subject::of(*piece));
        }
    }
    std::vector<Scene> scenes;
    scenes.reserve(subjects.size());
    for (const auto& [key, subject] : subjects) {
        scenes.push_back({.subject = subject, .battle = &battle, .winner = battle.result.value().winner});
    }
    return scenes;
}

/// Plain ground is a subject only of the rules that name a number that it keeps, so no rule wakes another there.
std::vector<Scene> scenes_of(const house::Rule& rule, const Game& game, const house::Board& board) {
    const auto named =
        rule.level == Level::place ? numbers_named_by(rule, board.rules) : std::set<const house::Number*>();
    const auto is_in_question = [&](Place place) {
        const auto is_kept = [&](const house::Number* number) {
            return board.numbers.places.at(place).values.contains(number->key);
        };
        return game.theatre.can_be_held(place) || game.map().town_at(place) != nullptr ||
               std::ranges::any_of(named, is_kept);
    };
    std::vector<Subject> subjects = house::subjects_at(rule.level, board);
    std::vector<Scene> scenes;
    scenes.reserve(subjects.size());
    for (Subject& subject : subjects) {
        if (rule.level == Level::place ? is_in_question(subject.place.value())
                                       : rule.level != Level::side || !is_out(game.position, subject.side.value())) {
            scenes.push_back({std::move(subject)});
        }
    }
    return scenes;
}

/// The real formation behind the key that a side knows it by. Null if there is none on the map.
const Piece* formation_meant(const Position& position, const PieceKey& key, const SideKey& side) {
    const Knowledge* known = find_in(position.side_knowledge, side);
    const Sighting* seen = known != nullptr ? find_in(known->sightings, key) : nullptr;
    const Piece* piece =
        find_in(position.pieces, seen != nullptr && seen->provenance ? seen->provenance->piece.value_or(key) : key);
    return piece != nullptr && piece->at ? piece : nullptr;
}

} // namespace

/// One rule, order or table for one subject, with its own dice.
class HouseKeeper::Turn {
public:
    Turn(HouseKeeper& keeper, const house::Heading& heading, Scene scene, std::string purpose)
        : keeper_(keeper), heading_(heading), scene_(std::move(scene)), purpose_(std::move(purpose)),
          thrower_([this] { return keeper_.game_.dice.dice_for(purpose_); },
                   dice_given_for(keeper.game_, heading.name,
                                  keeper.game_.given_dice.empty() ? "" : scene_.subject.key(keeper.game_.map()))),
          reckoner_(keeper.board_, thrower_), hands_(keeper.game_, heading, reckoner_) {}

    bool holds(const std::optional<house::Formula>& condition) { return reckoner_.holds(condition, scene_); }
    std::string text_of(const house::Wording& wording) { return reckoner_.text_of(wording, scene_); }

    /// Does the work, and puts its workings before whatever it changed.
    void account_for(const auto& work) {
        Events& events = keeper_.game_.events;
        const auto first = std::ssize(events);
        house::Agent agent(keeper_.board_, reckoner_, hands_, keeper_.allowance_);
        work(agent, scene_, hands_);
        if (std::ssize(events) == first && reckoner_.dice().empty() && !reckoner_.has_warned() &&
            !hands_.has_acted_unseen() && before_.empty()) {
            return;
        }
        RuleWorked worked{.rule = heading_.name,
                          .subject = scene_.subject.owner_at(scene_.subject.level).value_or(Owner{}),
                          .steps = std::move(before_)};
        worked.subject.place = is_capture_ ? scene_.subject.place : worked.subject.place;
        worked.battle = scene_.battle != nullptr ? std::optional(scene_.battle->id) : std::nullopt;
        std::ranges::move(reckoner_.workings(), std::back_inserter(worked.steps));
        events.insert(events.begin() + first, {std::move(worked), {}, keeper_.game_.position.clock.turn});
    }

    void act(const house::Effects& effects) {
        if (effects.empty() && reckoner_.dice().empty() && !reckoner_.has_warned()) {
            return;
        }
        // An earlier subject's effects may have moved this one, or taken it off the map.
        const Piece* piece =
            scene_.subject.piece && !is_capture_ ? keeper_.board_.piece(*scene_.subject.piece) : nullptr;
        scene_.subject.place = piece != nullptr ? piece->at : scene_.subject.place;
        account_for([&](house::Agent& agent, Scene& scene, house::Hands& /*hands*/) {
            if (piece == nullptr || piece->at) {
                agent.act(effects, scene);
            }
        });
    }

    void stay_at_the_capture() { is_capture_ = true; }
    void begin_with(std::vector<Working> workings) { before_ = std::move(workings); }

private:
    HouseKeeper& keeper_;
    const house::Heading& heading_;
    Scene scene_;
    std::string purpose_;
    house::StreamThrower thrower_;
    house::Reckoner reckoner_;
    GameHands hands_;
    std::vector<Working> before_;
    bool is_capture_ = false;
};

HouseKeeper::HouseKeeper(const Game& game)
    : game_(game), rules_(house::rules_in(game.settings)), board_(board_over(game)) {
    board_.day = game.dice.day;
}

std::string HouseKeeper::stream_for(const std::string& purpose) {
    const int count = ++streams_[purpose];
    return count == 1 ? purpose : fmt::format("{} {}", purpose, count);
}

void HouseKeeper::run(const house::Rule& rule, const std::vector<Scene>& scenes, const std::string& occasion) {
    std::deque<Turn> turns;
    std::vector<bool> holds;
    for (const Scene& scene : scenes) {
        Turn& turn = turns.emplace_back(*this, rule, scene,
                                        "rule " + rule.name + ' ' + scene.subject.key(game_.map()) + occasion);
        if (rule.when == Moment::capture) {
            turn.stay_at_the_capture();
        }
        holds.push_back(turn.holds(rule.condition));
    }
    static const house::Effects nothing;
    for (std::size_t index = 0; index < turns.size(); ++index) {
        turns[index].act(holds[index] ? rule.effects : nothing);
    }
}

void HouseKeeper::run_all(Moment moment) {
    for (const house::Rule& rule : rules_.rules) {
        if (rule.when == moment) {
            run(rule, scenes_of(rule, game_, board_));
            after_captures();
        }
    }
}

void HouseKeeper::judge_settings() {
    std::vector<HeldSetting> held;
    for (const house::Conditional& conditional : rules_.conditionals) {
        const house::Heading heading{.name = conditional.assignment.name};
        const std::optional condition = conditional.condition;
        for (const Subject& subject : house::subjects_of(conditional, board_)) {
            // Two that have one condition share its dice, so that they hold together.
            Turn turn(*this, heading, {subject},
                      "setting " + conditional.condition.text + ' ' + subject.key(game_.map()));
            if (turn.holds(condition)) {
                held.push_back(house::held_for(conditional, subject, board_));
            }
            turn.account_for([](auto&... /*nothing*/) {});
        }
    }
    game_.position.house.settings = std::move(held);
}

void HouseKeeper::at_dawn(const std::map<PieceKey, Piece::Today>& yesterday) {
    board_.yesterday = &yesterday;
    after_captures();
    run_all(Moment::dawn);
    judge_settings();
    board_.yesterday = nullptr;
}

void HouseKeeper::note_orders() const {
    if (game_.settings.house) {
        for (auto& [key, piece] : game_.position.pieces) {
            if (piece.is_corps() && piece.in_play() && (piece.today.order.empty() || piece.today.ordered) &&
                !piece.today.fought) {
                piece.today.order =
                    piece.order.house ? piece.order.house->name : std::string(name_of(piece.order.verb));
            }
        }
    }
}

void HouseKeeper::after_captures() {
    bool has_moved_troops = false;
    while (game_.settings.house && events_passed_ < game_.events.size()) {
        const auto* event = std::get_if<PlaceTaken>(&game_.events[events_passed_++].what);
        if (event == nullptr || event->by.text.empty()) {
            continue;
        }
        const PlaceTaken taken = *event;
        const auto first = std::ssize(game_.events);
        const std::string occasion =
            stream_for(fmt::format(" at {} in turn {}", game_.geometry().key(taken.place), game_.position.clock.turn));
        for (const house::Rule& rule : rules_.rules) {
            if (rule.when == Moment::capture) {
                run(rule,
                    {{.subject = taken_as(rule.level, {Level::formation, taken.side, taken.by, taken.place}),
                      .old_holder = taken.from}},
                    occasion);
            }
        }
        has_moved_troops = has_moved_troops ||
                           std::any_of(game_.events.begin() + first, game_.events.end(),
                                       [](const Event& each) { return std::holds_alternative<RuleFelt>(each.what); });
    }
    if (has_moved_troops) {
        game_.look_round();
    }
}

void HouseKeeper::after_battle(const Battle& battle, const house::Settlement* settlement) {
    const house::Table* table = settlement != nullptr ? rules_.table(battle.results_table) : nullptr;
    if (table != nullptr) {
        Turn turn(*this, *table, {.battle = &battle}, "after battle " + battle.id.text);
        turn.begin_with(settlement->workings);
        turn.account_for([&](house::Agent& /*agent*/, Scene& /*scene*/, house::Hands& hands) {
            std::ranges::for_each(settlement->deeds, [&](const house::Deed& deed) { hands.carry_out(deed); });
        });
    }
    for (const house::Rule& rule : rules_.rules) {
        if (rule.when == Moment::battle) {
            run(rule, scenes_after(battle, rule.level, board_), " in " + battle.id.text);
        }
    }
}

void HouseKeeper::carry_out(const HouseOrder& order, const Subject& subject) {
    HouseOrderEnded ended{.by = subject.owner_at(subject.level).value(), .order = order};
    const Witnesses told = subject.piece ? seen_by(game_.piece(*subject.piece)) : known_to(subject.side.value());
    const house::OwnOrder* own = rules_.order(order.name);
    if (own == nullptr || own->by != subject.level) { // The umpire has changed his rules since it was given.
        return game_.record(std::move(ended), told);
    }
    Scene scene{.subject = subject, .amount = order.amount};
    scene.subject.place = subject.place ? subject.place : order.place;
    if (order.place && own->takes != house::Takes::formation) {
        scene.target = Subject::of({.place = order.place}, board_);
    } else if (const Piece* target = order.formation
                                         ? formation_meant(game_.position, *order.formation, subject.side.value())
                                         : nullptr) {
        scene.target = Subject::of(*target);
    }
    const bool has_its_target =
        scene.target || (own->takes != house::Takes::place && own->takes != house::Takes::formation);
    Turn turn(*this, *own, scene, stream_for("order " + own->name + ' ' + subject.key(game_.map())));
    ended.is_done = has_its_target && turn.holds(own->condition);
    ended.excuse = ended.is_done ? "" : turn.text_of(own->otherwise);
    turn.account_for([&](house::Agent& agent, Scene& now, house::Hands& /*hands*/) {
        game_.record(ended, told);
        if (ended.is_done) {
            agent.act(own->effects, now);
        }
    });
    after_captures();
}

void HouseKeeper::at_night() {
    after_captures();
    const bool has_meals = !game_.settings.house || night_has(game_.settings, NightPart::eat);
    std::vector<PieceKey> ordered;
    for (auto& [key, piece] : game_.position.pieces) {
        piece.today.hungry = piece.today.hungry && has_meals;
        ordered.insert(ordered.end(), piece.order.house ? 1 : 0, key);
    }
    for (const PieceKey& key : ordered) {
        Piece& piece = game_.piece(key);
        if (piece.order.house && piece.at && !piece.engaged &&
            piece.order.house->place.value_or(*piece.at) == *piece.at) {
            carry_out(std::exchange(piece.order.house, std::nullopt).value(), Subject::of(piece));
        }
    }
    for (const SideOrder& each : std::exchange(game_.position.house.orders, {})) {
        if (find_by(game_.theatre.sides, &Side::key, each.side) != nullptr && !is_out(game_.position, each.side)) {
            carry_out(each.order, {Level::side, each.side});
        }
    }
    run_all(Moment::night);
}

void HouseKeeper::throw_by_hand(const house::Table& table, const Owner& subject, std::optional<int> given) {
    const int count = ++game_.position.house.throws_by_hand;
    Turn turn(*this, table, {Subject::of(subject, board_)}, fmt::format("throw {} on {}", count, table.name));
    turn.account_for(
        [&](house::Agent& agent, Scene& scene, house::Hands& /*hands*/) { agent.throw_on(table, scene, {}, given); });
}

} // namespace vedette
