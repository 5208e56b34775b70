#include "pipeline/reports/dispatch/warnings.hpp"

#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/reports/dispatch/command.hpp"
#include "pipeline/reports/dispatch/forecast.hpp"
#include "pipeline/reports/words/by_place.hpp"
#include "pipeline/reports/words/distances.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/rules_in_force.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/rules/night/settings.hpp"
#include "pipeline/rules/willingness.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::vector<const Piece*> in_the_field(const View& view) {
    std::vector<const Piece*> pieces;
    for (const Identity* known : command_of(view)) {
        if (const Piece* piece = view.piece(known->key); piece != nullptr && piece->at) {
            pieces.push_back(piece);
        }
    }
    return pieces;
}

std::string way_to_food(const View& view, const Ways& ways, const Forecast& forecast) {
    const Piece& piece = *forecast.corps;
    if (forecast.depot != nullptr && forecast.days_off == 0) {
        return fmt::format("It can draw from {} if it stands still for a day{}.", view.map().name(forecast.depot->at),
                           view.settings.get(setting::supply_needs_order) ? " with orders to resupply" : "");
    }
    std::vector<Place> depots;
    for (const Depot& depot : view.depots) {
        if (is_open_to(view, depot, piece.side)) {
            depots.push_back(depot.at);
        }
    }
    const auto way = depots.empty() ? std::nullopt : ways.nearest(*piece.at, depots);
    if (!way) {
        return "It can reach no depot.";
    }
    const Depot* depot = find_by(view.depots, &Depot::at, way->empty() ? *piece.at : way->back().to);
    const std::string name = view.map().name(depot->at);
    const int range = setting_for(view, setting::supply_range, piece.key);
    if (const int steps = static_cast<int>(way->size()); steps > range) {
        return fmt::format("The nearest depot, {}, is {} away, and it must rest within {} to draw from it.", name,
                           steps_of(view.map(), steps), in_words(range));
    }
    if (depot->supplies == 0) {
        return fmt::format("The depot at {} is within reach, but empty tonight.", name);
    }
    return fmt::format("The enemy stands between it and the depot at {}.", name);
}

/// The emptiest first.
std::vector<std::string> food_warnings(const View& view) {
    std::vector<const Piece*> hungry = in_the_field(view);
    std::erase_if(hungry,
                  [&](const Piece* piece) { return !eats(view, *piece) || piece->supplies > 1 || piece->engaged; });
    std::vector<std::string> warnings;
    if (hungry.empty()) {
        return warnings;
    }
    std::ranges::stable_sort(hungry, {}, &Piece::supplies);
    const Ways ways(Network(view.theatre->map), view.settings, view.broken_bridges);
    const std::vector<Forecast> forecasts = supply_forecast(view);
    for (const Piece* piece : hungry) {
        const std::string_view plight = piece->supplies == 0
                                            ? "has no food left: it may not attack, and will lose men every night"
                                            : "has food for one more day";
        warnings.push_back(fmt::format("{} {}. {}", capitalised(in_prose(*piece)), plight,
                                       way_to_food(view, ways, *find_by(forecasts, &Forecast::corps, piece))));
    }
    return warnings;
}

std::string range_warning(const View& view, const Piece& piece) {
    const Piece* headquarters = headquarters_out_of_range(view, piece);
    if (headquarters == nullptr) {
        return "";
    }
    const int distance = view.map().geometry->distance(*headquarters->at, *piece.at);
    const int range = setting_for(view, setting::command_range, piece.key);
    return fmt::format("{} is {} from {}, and orders carry only {}: {}.", capitalised(in_prose(piece)),
                       steps_of(view.map(), distance), in_prose(*headquarters), in_words(range),
                       uses_couriers(view) ? "a new one must go by courier" : "a new one will not reach it tomorrow");
}

std::string morale_warning(const View& view) {
    std::vector<std::string> shaken;
    for (const Piece* piece : in_the_field(view)) {
        const auto broken = std::ranges::count_if(
            piece->units, [](const Unit& unit) { return unit.morale != Morale::formed && !unit.destroyed(); });
        if (broken > 0 && piece->is_corps()) {
            shaken.push_back(fmt::format("{} in {}", shaken.empty() ? count_in_words(broken, "unit") : in_words(broken),
                                         in_prose(*piece)));
        }
    }
    if (shaken.empty() || !rallies_by_resting(view)) {
        return "";
    }
    return fmt::format("Shaken or routed: {}. It takes a day's rest near a depot, out of contact, to rally.",
                       list_of(shaken));
}

/// For those that could come on tomorrow by their side's entry, and have not been told to.
std::string entry_warning(const View& view) {
    std::vector<std::string> waiting;
    for (const Identity* known : command_of(view)) {
        const Piece* piece = view.piece(known->key);
        if (piece != nullptr && piece->presence == Presence::waiting && piece->muster.from_day <= view.clock.day + 1 &&
            is_on_form(view, *piece) && piece->muster.entry.empty() && !piece->order.goal && !piece->order.enter &&
            !piece->order.target) {
            waiting.push_back(in_prose(*piece));
        }
    }
    if (waiting.empty() || !view.audience.side || view.theatre->side(*view.audience.side).entry.empty()) {
        return "";
    }
    const std::vector<Place>& entry = view.theatre->side(*view.audience.side).entry;
    std::vector<std::string> places;
    std::ranges::transform(entry, std::back_inserter(places), [&](Place place) { return view.map().name(place); });
    const bool is_stretch = entry.size() > 3 && view.map().geometry->block(entry.front(), entry.back()) == entry;
    return fmt::format(
        R"({} {} off the map with no order to come on. The way in is {}: write, for instance, "enter at {}".)",
        capitalised(some_of(waiting, 6)), waiting.size() == 1 ? "is" : "are",
        is_stretch ? fmt::format("anywhere from {} to {}", places.front(), places.back())
                   : "at " + list_of(places, "or"),
        places[places.size() / 2]);
}

std::string siege_warning(const View& view, const Piece& piece) {
    if (piece.detachment.besieged == 0) {
        return "";
    }
    return fmt::format("{} is besieged, and will surrender on the night of {} unless it is relieved.",
                       capitalised(in_prose(piece)),
                       short_date(view.theatre->date_of(view.clock.day + piece.supplies + 1)));
}

std::string refusal_warning(const View& view, const Piece& piece) {
    const OrderOutcome* outcome = day_of_piece(view, piece.key).outcome;
    if (outcome == nullptr || outcome->outcome != Outcome::no_route) {
        return "";
    }
    return fmt::format("{} can find no way to carry out its order, and needs a new one.", capitalised(in_prose(piece)));
}

std::vector<std::string> enemies_near(const View& view, const Piece& piece) {
    ByPlace near;
    for (const Identity* other : known_pieces(view)) {
        const Sighting* seen = view.sighting(other->key);
        const std::optional<Place> at = view.place_of(other->key);
        if (!view.at_war(other->side, piece.side) || other->kind != PieceKind::corps || !at ||
            (seen != nullptr && !seen->in_sight)) {
            continue;
        }
        if (view.map().geometry->distance(*piece.at, *at) <= setting_for(view, setting::sight, piece.key)) {
            near.add(*at, in_prose(*other));
        }
    }
    std::vector<std::string> enemies;
    for (const auto& [at, names] : near.stacks()) {
        enemies.push_back(fmt::format("{} ({} to the {})", names, miles_between(view.map(), *piece.at, at),
                                      view.map().bearing(*piece.at, at)));
    }
    return enemies;
}

/// Formations in one place of which the same is to be said.
struct StackInContact {
    std::optional<Place> at;
    std::vector<std::string> enemies;
    std::string_view mind;
    std::vector<std::string> names;
};

std::string_view mind_for_battle(const Piece& piece) {
    if (!accepts_battle(piece)) {
        return "avoid";
    }
    return piece.order.verb == Verb::attack ? "seek" : "accept";
}

std::string contact_in_words(const StackInContact& stack) {
    const bool is_one = stack.names.size() == 1;
    return fmt::format("{} {} in contact with {}. As {} will {} battle.", capitalised(list_of(stack.names)),
                       is_one ? "is" : "are", list_of(stack.enemies),
                       is_one ? "its orders stand, it" : "their orders stand, they", stack.mind);
}

} // namespace

std::vector<std::string> warnings_of(const View& view) {
    if (view.verdict || view.clock.open) {
        return {};
    }
    std::vector<std::string> warnings = food_warnings(view);
    for (const SupplyCut* cut : events_of<SupplyCut>(view.events)) {
        const Depot* depot = find_by(view.depots, &Depot::at, cut->depot);
        if (depot != nullptr && (view.whole || depot->side == view.audience.side)) {
            warnings.push_back(fmt::format("The enemy is {} {}, which is getting no supplies {}.",
                                           cut->main_route ? "across the main supply route to" : "at the gates of",
                                           view.map().name(cut->depot),
                                           cut->main_route ? "from home" : "from the country"));
        }
    }
    for (const auto warning : {siege_warning, refusal_warning, range_warning}) {
        for (const Piece* piece : in_the_field(view)) {
            warnings.push_back(warning(view, *piece));
        }
    }
    warnings.insert(warnings.end(), {morale_warning(view), entry_warning(view)});
    std::erase(warnings, "");
    return warnings;
}

std::vector<std::string> contacts_of(const View& view) {
    if (view.verdict || view.clock.open || !battle_needs_consent(view)) {
        return {};
    }
    std::vector<StackInContact> stacks;
    for (const Piece* piece : in_the_field(view)) {
        const StackInContact own{piece->at, enemies_near(view, *piece), mind_for_battle(*piece)};
        if (!piece->is_corps() || !is_on_form(view, *piece) || piece->engaged || own.enemies.empty()) {
            continue;
        }
        const auto alike = std::ranges::find_if(stacks, [&](const StackInContact& each) {
            return each.at == own.at && each.enemies == own.enemies && each.mind == own.mind;
        });
        (alike != stacks.end() ? *alike : stacks.emplace_back(own)).names.push_back(in_prose(*piece));
    }
    std::vector<std::string> contacts;
    std::ranges::transform(stacks, std::back_inserter(contacts), contact_in_words);
    return contacts;
}

} // namespace vedette
