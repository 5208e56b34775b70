#include "pipeline/formats/orders/menu.hpp"

#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/rules/contact.hpp"
#include "pipeline/rules/detachments/settings.hpp"
#include "pipeline/rules/hardship_settings.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

class OfferList {
public:
    /// Those that are added from now on are of this kind.
    void begin(OfferKind kind) { kind_ = kind; }
    void add(std::string label, std::string words, bool is_allowed = true) {
        if (is_allowed) {
            offers.push_back({kind_, std::move(label), std::move(words)});
        }
    }

    std::vector<Offer> offers;

private:
    OfferKind kind_ = OfferKind::order;
};

bool has_unit_of(const Piece& piece, Arm arm) {
    return find_by(piece.units, &Unit::arm, arm) != nullptr;
}

bool has_night_part(const Settings& rules, NightPart part) {
    return contains(rules.get(setting::night), part);
}

std::string words_with_blank(const house::OwnOrder& order, const View& view) {
    switch (order.takes) {
    case house::Takes::nothing: break;
    case house::Takes::formation: return order.name + " {formation}";
    case house::Takes::amount: return order.name + " {number}";
    case house::Takes::place: {
        const std::string whole = house_order_text({.name = order.name, .place = Place{}}, view, &Map::reference);
        return whole.substr(0, whole.size() - view.map().reference({}).size()) + "{place}";
    }
    }
    return order.name;
}

bool is_offered(const house::OwnOrder& order, Level by, const View& view) {
    return order.by == by && (!order.is_secret || !view.audience.player);
}

void add_marches(const Piece& piece, const Settings& rules, OfferList& list) {
    const bool marches = !piece.is_stationary();
    const bool fights = piece.is_corps();
    const bool in_turn = rules.get(setting::movement) == MovementPart::in_turn;
    const bool is_horse = fights && has_unit_of(piece, Arm::cavalry) && !has_unit_of(piece, Arm::infantry);
    const bool has_range = rules.get(setting::field_gun_range) + rules.get(setting::medium_gun_range) > 0;
    list.add("March to a place", "move to {place}", marches);
    list.add("March to one place by way of another", "move to {place} via {place}", marches);
    list.add("Force the march to a place", "force march to {place}", fights && rules.get(setting::forced_steps) > 0);
    list.add("Come on to the map", "enter the map at {place} and move to {place}", piece.presence == Presence::waiting);
    list.add("Attack a place", "attack {place}", fights);
    list.add("Attack an enemy, wherever he goes", "attack {enemy}", fights);
    list.add("Stay here, and accept battle", "hold");
    list.add("Stay here, and decline battle", "halt");
    list.add("March to a place, and hold it", "hold {place}", marches);
    list.add("Follow a friend", "follow {friend}", marches);
    list.add("Keep to its last order", "carry on");
    list.add("Scout towards a place", "scout towards {place}", is_horse);
    list.add("Screen a friend", "screen {friend}", is_horse);
    list.add("Merge with a friend", "merge with {friend}", fights);
    list.add("Bombard a place", "bombard {place}",
             in_turn && has_range && piece.is_support() && has_unit_of(piece, Arm::artillery));
    list.add("Support a friend", "support {friend}", fights && !fights_on_a_table(rules));
    list.add("Dig in at a place", "dig in at {place}", fights && rules.get(setting::digging_turns) > 0);
    list.add("Leave the map", "leave the map at {place}", marches && in_turn);
}

void add_works(const Piece& piece, const Settings& rules, OfferList& list) {
    if (!piece.is_corps() || !has_night_part(rules, NightPart::works)) {
        return;
    }
    list.add("Besiege a town", "besiege {place}");
    list.add("Leave a garrison in a town", "garrison {place}", has_unit_of(piece, Arm::infantry));
    list.add("Pick up a garrison", "pick up the garrison at {place}");
    list.add("Open a depot", "open a depot at {place}", has_unit_of(piece, Arm::infantry));
    list.add("Blow a bridge", "blow the bridge between {place} and {place}", rules.get(setting::bridge_work));
    list.add("Mend a bridge", "mend the bridge between {place} and {place}", rules.get(setting::bridge_work));
}

void add_additions(const Piece& piece, const View& view, OfferList& list) {
    const Settings& rules = view.settings;
    const bool on_a_table = fights_on_a_table(rules);
    const bool can_dismount = rules.get(setting::combat) == CombatPart::dice_pool && has_unit_of(piece, Arm::cavalry);
    const bool has_night = rules.get(setting::night_turns) > 0;
    list.add("March by night", "by night", has_night);
    list.add("March day and night", "day and night", has_night);
    list.add("Have a priority for chits", "priority {number}",
             rules.get(setting::activation) == ActivationPart::command_cup);
    if (!piece.is_corps()) {
        return;
    }
    list.add("Accept battle", "accept battle");
    list.add("Avoid battle", "avoid battle");
    list.add("Draw supplies", "resupply", !view.depots.empty());
    list.add("Choose its depot", "supply base {place}", !view.depots.empty());
    list.add("Pool its casualties", "pool casualties", on_a_table);
    list.add("Give its order of march", "order of march: {text}", on_a_table);
    list.add("Say how it is to deploy", "deployment: {text}", on_a_table);
    list.add("Follow up a victory", "follow up", !on_a_table);
    list.add("Leave figures out of its fights", "leave out {text}", !on_a_table);
    list.add("Dismount", "dismount", can_dismount);
    list.add("Remount", "remount", can_dismount);
    for (const char* arm : {"infantry", "cavalry", "guns"}) {
        list.add(fmt::format("Get back {} first", arm), fmt::format("recover {}", arm),
                 has_night_part(rules, NightPart::half_by_arm));
    }
}

void add_standing_instructions(const Piece& piece, OfferList& list) {
    if (!piece.is_corps()) {
        return;
    }
    list.add("If attacked, fall back", "if attacked, fall back to {place}");
    list.add("If outnumbered, fall back", "if attacked by superior numbers, fall back to {place}");
    list.add("If the enemy is seen, halt", "if the enemy is seen, halt");
    list.add("If the enemy is seen, attack", "if the enemy is seen, attack");
    list.add("Wait for a day", "hold until day {day}");
    list.add("Wait for a friend", "wait until {friend} arrives");
    list.add("Do not march to the guns", "do not march to the guns");
    list.add("Cancel its standing instructions", "cancel standing instructions", !piece.pending.provisos.empty());
    list.add("Cancel the orders for a later day", "cancel the orders for day {day}", !piece.pending.later.empty());
}

std::vector<Offer> offers_for(const Piece& piece, const View& view) {
    OfferList list;
    add_marches(piece, view.settings, list);
    add_works(piece, view.settings, list);
    for (const house::OwnOrder& order : house::rules_in(view.settings).orders) {
        list.add(capitalised(order.name), words_with_blank(order, view),
                 piece.is_corps() && is_offered(order, Level::formation, view));
    }
    list.begin(OfferKind::addition);
    add_additions(piece, view, list);
    list.begin(OfferKind::standing);
    add_standing_instructions(piece, list);
    list.begin(OfferKind::detachment);
    if (piece.is_corps() && piece.units.size() > 1) {
        list.add("Detach a unit to a place", "detach {unit} to {place}");
        list.add("Detach a unit under a new name", "detach {unit} as {name}");
    }
    return std::move(list.offers);
}

std::vector<Offer> general_offers(const View& view, bool has_correspondents) {
    OfferList list;
    list.begin(OfferKind::general);
    list.add("Write a letter", "Message for {player}: {text}", has_correspondents);
    if (has_night_part(view.settings, NightPart::convoys)) {
        list.add("Send supplies to a formation", "Send {number} days supplies from {place} to {friend}");
        list.add("Send supplies to a place", "Send {number} days supplies from {place} to {place}");
        list.add("Send supplies by river", "Send {number} days supplies from {place} to {place} by river",
                 std::ranges::any_of(view.map().rivers, &River::navigable));
    }
    for (const house::OwnOrder& order : house::rules_in(view.settings).orders) {
        if (!is_offered(order, Level::side, view)) {
            continue;
        }
        const std::string words = words_with_blank(order, view);
        list.add(capitalised(order.name), capitalised(words), !side_order_lines(view).empty());
        for (const Side& side : view.theatre->sides) {
            list.add(fmt::format("{}: {}", side.name, order.name), fmt::format("{}: {}", side.name, words),
                     !view.audience.player);
        }
    }
    return std::move(list.offers);
}

std::size_t place_among(const Offer& offer, std::vector<Offer>& offers) {
    const auto index = static_cast<std::size_t>(std::ranges::find(offers, offer) - offers.begin());
    if (index == offers.size()) {
        offers.push_back(offer);
    }
    return index;
}

OrderMenu::Command command_for(const Piece& piece, const View& view) {
    const std::optional<Place> at = view.place_of(piece.key);
    OrderMenu::Command command{
        .name = piece.name, .at = at ? view.map().reference(*at) : "", .side = view.theatre->side(piece.side).name};
    for (const std::string& line : lines_to_send_back(view, piece)) {
        const std::string_view rest =
            std::string_view(line).substr(line.starts_with(piece.name) ? piece.name.size() : 0);
        if (const std::string_view words = trim(rest.substr(rest.find_first_of(":,") == 0 ? 1 : 0)); !words.empty()) {
            command.standing.emplace_back(words);
        }
    }
    for (const Unit& unit : piece.units) {
        if (!unit.destroyed()) {
            command.units.push_back(unit.name);
        }
    }
    return command;
}

std::vector<OrderMenu::Force> forces_known(const View& view) {
    std::vector<OrderMenu::Force> forces;
    std::set<PieceKey> listed;
    const auto add = [&](const Identity& force) {
        if (force.kind != PieceKind::tail && listed.insert(force.key).second) {
            forces.push_back({force.name, view.theatre->side(force.side).name});
        }
    };
    for (const std::vector<Piece>* pieces : {&view.pieces, &view.order_of_battle}) {
        for (const Piece& piece : *pieces) {
            if (piece.in_play()) {
                add(piece);
            }
        }
    }
    for (const Sighting& sighting : view.sightings) {
        if (!sighting.nameless) {
            add(sighting);
        }
    }
    return forces;
}

} // namespace

OrderMenu order_menu(const View& view) {
    OrderMenu menu{.forces = forces_known(view)};
    for (const Player& player : view.players) {
        if (view.audience.player && player.key != view.audience.player) {
            menu.players.push_back(player.name);
        }
    }
    menu.offers = general_offers(view, !menu.players.empty());
    for (const Piece* piece : pieces_commanded(view)) {
        if (!piece->in_play() || piece->kind == PieceKind::tail) {
            continue;
        }
        OrderMenu::Command& command = menu.commands.emplace_back(command_for(*piece, view));
        for (const Offer& offer : offers_for(*piece, view)) {
            command.offers.push_back(place_among(offer, menu.offers));
        }
    }
    return menu;
}

} // namespace vedette
