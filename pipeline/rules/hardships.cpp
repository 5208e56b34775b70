#include "pipeline/rules/hardships.hpp"

#include "pipeline/rules/detachments/detachment.hpp"
#include "pipeline/rules/hardship_settings.hpp"
#include "pipeline/rules/night/supply.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

WeatherThrown weather_of_the_day(const Game& game) {
    const int die = game.dice.dice_for("weather").roll();
    return {die, die <= game.settings.get(setting::rain)};
}

/// No die is thrown where none could tell.
bool befalls(const Game& game, const Piece& corps, Hazard hazard, const NumberSetting& highest) {
    const int most = game.settings.get(highest, corps.scope());
    if (most == 0) {
        return false;
    }
    const int die = game.dice.dice_for(fmt::format("{} {}", name_of(hazard), corps.key.text)).roll();
    game.record(ChanceTaken{corps.key, hazard, die, die <= most}, seen_by(corps));
    return die <= most;
}

/// Stragglers never cost a corps its last men.
void straggle(const Game& game, Piece& corps) {
    if (can_bear_a_casualty(corps)) {
        take_a_casualty(game, corps, StrengthCause::straggling);
    }
}

} // namespace

void throw_for_weather(const Game& game) {
    if (game.settings.get(setting::rain) > 0) {
        game.record(weather_of_the_day(game), known_to_all());
    }
}

int steps_lost_to_rain(const Game& game) {
    return game.settings.get(setting::rain) > 0 && weather_of_the_day(game).rain ? 1 : 0;
}

void leave_stragglers(const Game& game) {
    for (Piece* corps : on_the_map(game, PieceKind::corps)) {
        if (corps->today.moved && befalls(game, *corps, Hazard::attrition, setting::attrition)) {
            straggle(game, *corps);
        }
    }
}

void note_forced_step(const Game& game, Piece& corps) {
    if (game.settings.house) {
        corps.today.forced = true;
        corps.today.dark_steps = std::min(corps.today.dark_steps + 1, corps.today.steps);
    }
}

void pay_for_forced_march(const Game& game, Piece& corps) {
    if (befalls(game, corps, Hazard::forced_march, setting::forced_risk)) {
        straggle(game, corps);
    }
}

void forage(const Game& game) {
    for (Piece* corps : on_the_map(game, PieceKind::corps)) {
        if (has_rested(*corps) && room_for_supplies(game, *corps) > 0 &&
            befalls(game, *corps, Hazard::forage, setting::foraging)) {
            game.add_supplies(*corps, 1, SupplyCause::foraged);
        }
    }
}

} // namespace vedette
