#include "pipeline/rules/clock.hpp"

#include "pipeline/house/conditions.hpp"
#include "pipeline/knowledge/couriers.hpp"
#include "pipeline/knowledge/rumours.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/model/orders_taken.hpp"
#include "pipeline/rules/activation/activation.hpp"
#include "pipeline/rules/armies.hpp"
#include "pipeline/rules/combat/attack.hpp"
#include "pipeline/rules/combat/fighting.hpp"
#include "pipeline/rules/detaching.hpp"
#include "pipeline/rules/detachments/convoys.hpp"
#include "pipeline/rules/detachments/prizes.hpp"
#include "pipeline/rules/detachments/works.hpp"
#include "pipeline/rules/hardships.hpp"
#include "pipeline/rules/house/moments.hpp"
#include "pipeline/rules/laurels.hpp"
#include "pipeline/rules/movement/columns.hpp"
#include "pipeline/rules/movement/digging.hpp"
#include "pipeline/rules/movement/in_turn.hpp"
#include "pipeline/rules/movement/provisos.hpp"
#include "pipeline/rules/movement/simultaneous.hpp"
#include "pipeline/rules/muster.hpp"
#include "pipeline/rules/night/night.hpp"
#include "pipeline/rules/orders.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/rules/rulings.hpp"
#include "pipeline/rules/victory.hpp"
#include "pipeline/rules/visibility.hpp"

#include <utility>

namespace vedette {
namespace {

bool turns_remain(const Game& game) {
    const Clock& clock = game.position.clock;
    return !clock.to_act.empty() || clock.turn < game.settings.get(setting::turns);
}

/// A battle from an earlier day holds up the night, but not the day's marching.
Stage next_stage(const Game& game) {
    if (!game.position.clock.open) {
        return last_day_is_over(game) && !open_battles(game.position).empty() ? Stage::fight : Stage::move;
    }
    const auto waiting = waiting_battles(game.position);
    if (std::ranges::any_of(waiting, [&](const Battle* battle) { return battle->day == game.today(); })) {
        return Stage::fight;
    }
    if (turns_remain(game)) {
        return Stage::move;
    }
    return waiting.empty() ? Stage::night : Stage::fight;
}

/// The game, whose settings change when house rules say so.
struct Sitting {
    const Campaign& campaign;
    const Network& network;
    Settings& settings;
    Game& game;
    HouseKeeper keeper{game};

    void take_up_held_settings() const {
        if (settings.house) {
            settings = house::settings_in_force(campaign.rules, game.today(), game.position.house.settings);
            game.ways = Ways(network, settings, game.position.broken_bridges);
        }
    }
};

void dawn(Sitting& sitting) {
    const Game& game = sitting.game;
    Position& position = game.position;
    position.clock = {.day = position.clock.day + 1, .open = true};
    std::erase_if(position.battles, [](const Battle& battle) { return battle.result.has_value(); });
    std::map<PieceKey, Piece::Today> yesterday;
    for (auto& [key, piece] : position.pieces) {
        Piece::Today done = std::exchange(piece.today, {});
        if (game.settings.house) {
            piece.today.hungry = done.hungry;
            yesterday.emplace(key, std::move(done));
        }
    }
    muster(game, sitting.campaign);
    go_on_falling_back(game);
    mend_columns(game);
    age_sightings(position, game.settings);
    throw_for_weather(game);
    sitting.keeper.at_dawn(yesterday);
    sitting.take_up_held_settings();
    game.look_round();
}

void march(const Game& game, const Activation& activation) {
    switch (game.settings.get(setting::movement)) {
    case MovementPart::simultaneous: march_together(game, activation); break;
    case MovementPart::in_turn: march_in_turn(game, activation); break;
    }
}

void act(const Game& game, const Activation& activation) {
    switch (activation.duty) {
    case Duty::march: march(game, activation); break;
    case Duty::attack: make_attack(game, activation); break;
    case Duty::dig: dig(game); break;
    }
}

void march_on(Sitting& sitting, const Inputs& inputs) {
    const Game& game = sitting.game;
    Clock& clock = game.position.clock;
    const bool is_dawn = !clock.open;
    if (is_dawn) {
        dawn(sitting);
    }
    take_orders(game, inputs.orders);
    if (!events_of<Detached>(game.events).empty()) {
        sitting.take_up_held_settings();
    }
    sitting.keeper.note_orders();
    end_waits(game);
    if (is_dawn) {
        take_prizes(game);
        work_at_dawn(game);
    }
    load_convoys(game, inputs.orders.requisitions);
    for (bool has_played = false; next_stage(game) == Stage::move; has_played = true) {
        if (!clock.to_act.empty()) {
            const Activation activation = std::move(clock.to_act.front());
            clock.to_act.erase(clock.to_act.begin());
            act(game, activation);
            sitting.keeper.after_captures();
        } else if ((inputs.one_turn && has_played) || !begin_turn(game, inputs.rolls)) {
            break;
        }
    }
    std::ranges::move(marks_of(inputs.orders), std::back_inserter(clock.orders_taken));
    std::ranges::sort(clock.orders_taken);
    if (!turns_remain(game)) {
        clock.orders_taken.clear();
    }
}

void leave_open(const Game& game) {
    for (Battle& battle : game.position.battles) {
        if (!battle.result) {
            battle.left_open = game.today();
        }
    }
}

void play_night(const Game& game, HouseKeeper& keeper) {
    ride_couriers(game.position, game.ways, game.settings, game.dice, game.events);
    pass_night(game);
    keeper.at_night();
    close_orders(game);
    game.look_round();
    hear_spies(game.position, visibility_in(game), game.events);
    send_reports(game.position, game.geometry(), game.settings);
    game.position.clock.open = false;
}

} // namespace

Progress advance(Position position, const Inputs& inputs, const Campaign& campaign, const Network& network) {
    Progress progress{std::move(position), {}};
    Clock& clock = progress.position.clock;
    const int day = inputs.kind == EntryKind::move ? clock.day_to_play() : clock.day;
    if (day != clock.day) {
        progress.position.house.settings.clear();
    }
    Settings settings = house::settings_in_force(campaign.rules, day, progress.position.house.settings);
    Game game{*campaign.theatre,    settings,          Ways(network, settings, progress.position.broken_bridges),
              {campaign.seed, day}, progress.position, progress.events,
              inputs.given_dice};
    Sitting sitting{campaign, network, settings, game};
    const std::set<ArmyKey> exhausted = exhausted_armies(game);
    switch (inputs.kind) {
    case EntryKind::start:
        muster(game, campaign);
        game.look_round();
        break;
    case EntryKind::move: march_on(sitting, inputs); break;
    case EntryKind::fight:
        fight_battles(game, inputs, sitting.keeper);
        award_laurels(game);
        break;
    case EntryKind::leave_open: leave_open(game); break;
    case EntryKind::night: play_night(game, sitting.keeper); break;
    case EntryKind::ruling: apply_ruling(game, inputs.ruling.value()); break;
    }
    if (inputs.kind != EntryKind::start) {
        sitting.keeper.after_captures();
    }
    restore_listed_order(game, campaign);
    take_prizes(game);
    mend_columns(game);
    note_exhaustion(game, exhausted);
    if (!clock.open && inputs.kind != EntryKind::start) {
        judge(game);
    }
    clock.next = next_stage(game);
    return progress;
}

std::vector<const Battle*> open_battles(const Position& position) {
    std::vector<const Battle*> open;
    for (const Battle& battle : position.battles) {
        if (!battle.result) {
            open.push_back(&battle);
        }
    }
    return open;
}

std::vector<const Battle*> waiting_battles(const Position& position) {
    std::vector<const Battle*> waiting = open_battles(position);
    std::erase_if(waiting, [&](const Battle* battle) { return battle->left_open == position.clock.day; });
    return waiting;
}

} // namespace vedette
