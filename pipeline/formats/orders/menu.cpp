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

/// The umpire's words take the place of any usual meaning. A secret order must make no gap in a player's list.
bool is_given_another_meaning(const Offer& offer, const View& view) {
    const auto begins_it = [&](const std::string& words) { return (offer.words + ' ').starts_with(fold(words) + ' '); };
    return std::ranges::any_of(house::rules_in(view.settings).orders, [&](const house::OwnOrder& order) {
        return is_offered(order, order.by, view) && std::ranges::any_of(order.words, begins_it);
    });
}

/// One of which he has no news may have come on.
bool is_known_to_be_waiting(const Piece& piece, const View& view) {
    return view.piece(piece.key) != nullptr && piece.presence == Presence::waiting;
}

void add_marches(const Piece& piece, const View& view, OfferList& list) {
    const Settings& rules = view.settings;
    const bool marches = !piece.is_stationary();
    const bool fights = piece.is_corps();
    const bool in_turn = rules.get(setting::movement) == MovementPart::in_turn;
    const bool is_horse = fights && has_unit_of(piece, Arm::cavalry) && !has_unit_of(piece, Arm::infantry);
    const bool has_range = rules.get(setting::field_gun_range) + rules.get(setting::medium_gun_range) > 0;
    const bool bombards = in_turn && has_range && piece.is_support() && has_unit_of(piece, Arm::artillery);
    list.add("March to a place", "move to {place}", marches);
    list.add("March to one place by way of another", "move to {place} via {place}", marches);
    list.add("Force the march to a place", "force march to {place}", fights && rules.get(setting::forced_steps) > 0);
    list.add("Come on to the map", "enter the map at {place} and move to {place}",
             piece.presence == Presence::waiting && !view.place_of(piece.key));
    list.add("Attack a place", "attack {place}", fights);
    list.add("Attack one place by way of another", "attack {place} via {place}", fights);
    list.add("Attack an enemy, wherever he goes", "attack {enemy}", fights);
    list.add("Stay here, and accept battle", "hold");
    list.add("Stay here, and decline battle", "halt");
    list.add("March to a place, and hold it", "hold {place}", marches);
    list.add("Follow a friend", "follow {friend}", marches);
    list.add("Keep to its last order", "carry on", view.piece(piece.key) != nullptr);
    list.add("Scout towards a place", "scout towards {place}", is_horse);
    list.add("Screen a friend", "screen {friend}", is_horse);
    list.add("Merge with a friend", "merge with {friend}", fights);
    list.add("Bombard a place", "bombard {place}", bombards);
    list.add("Bombard an enemy", "bombard {enemy}", bombards);
    list.add("Support a friend", "support {friend}", fights && !fights_on_a_table(rules));
    list.add("Dig in at a place", "dig in at {place}", fights && rules.get(setting::digging_turns) > 0);
    list.add("Leave the map", "leave the map at {place}", marches && in_turn);
}

void add_works(const Piece& piece, const Settings& rules, OfferList& list) {
    const bool has_works = has_night_part(rules, NightPart::works);
    const bool works = has_works && piece.is_corps();
    const bool has_a_brigade = works && has_unit_of(piece, Arm::infantry);
    const bool works_on_bridges = works && rules.get(setting::bridge_work);
    list.add("Besiege a town", "besiege {place}", piece.is_corps() && has_night_part(rules, NightPart::sieges));
    list.add("Leave a garrison in a town", "garrison {place}", has_a_brigade);
    list.add("Leave a chosen brigade in a town", "garrison {place} with {unit}", has_a_brigade);
    list.add("Pick up a garrison", "pick up the garrison at {place}", works);
    list.add("Open a depot", "open a depot at {place}", has_a_brigade);
    list.add("Open a depot here", "open a depot", has_works && piece.kind == PieceKind::garrison);
    list.add("Blow a bridge", "blow the bridge between {place} and {place}", works_on_bridges);
    list.add("Mend a bridge", "mend the bridge between {place} and {place}", works_on_bridges);
}

void add_house_orders(const Piece& piece, const View& view, OfferList& list) {
    for (const house::OwnOrder& order : house::rules_in(view.settings).orders) {
        if (!piece.is_corps() || !is_offered(order, Level::formation, view)) {
            continue;
        }
        const std::string words = words_with_blank(order, view);
        list.add(capitalised(order.name), words);
        list.add("March to a place, and " + order.name, "move to {place} and " + words,
                 order.takes != house::Takes::place);
    }
}

void add_additions(const Piece& piece, const View& view, OfferList& list) {
    const Settings& rules = view.settings;
    const bool on_a_table = fights_on_a_table(rules);
    const bool can_dismount = rules.get(setting::combat) == CombatPart::dice_pool && has_unit_of(piece, Arm::cavalry);
    const bool has_night = rules.get(setting::night_turns) > 0;
    list.add("March by day", "by day", has_night);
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
    for (const char* arm : {"cavalry", "guns"}) {
        list.add(fmt::format("Get back {} first", arm), fmt::format("recover {}", arm),
                 has_night_part(rules, NightPart::half_by_arm));
    }
}

/// Each can be lifted whether or not the piece is known to have it, since it may have been given in today's mail.
void add_standing_instructions(const Piece& piece, OfferList& list) {
    const bool fights = piece.is_corps();
    const bool waits = fights || piece.is_headquarters();
    list.add("If attacked, fall back", "if attacked, fall back to {place}", fights);
    list.add("If attacked, fall back from the enemy", "if attacked, fall back", fights);
    list.add("If outnumbered, fall back", "if attacked by superior numbers, fall back to {place}", fights);
    list.add("If outnumbered, fall back from the enemy", "if attacked by superior numbers, fall back", fights);
    list.add("If attacked, stand and fight", "stand and fight if attacked", fights);
    list.add("If the enemy is seen, halt", "if the enemy is seen, halt", fights);
    list.add("If the enemy is seen, attack", "if the enemy is seen, attack", fights);
    list.add("If the enemy is seen, carry on", "if the enemy is seen, carry on", fights);
    list.add("Wait for a day", "hold until day {day}", waits);
    list.add("Wait for a friend", "wait until {friend} arrives", waits);
    list.add("Wait no longer", "wait no longer", waits);
    list.add("Do not march to the guns", "do not march to the guns", fights);
    list.add("March to the guns", "march to the guns", fights);
    list.add("Cancel its standing instructions", "cancel standing instructions", waits);
    list.add("Cancel the orders for a later day", "cancel the orders for day {day}");
}

void add_detachments(const Piece& piece, const View& view, OfferList& list) {
    const auto is_troops = [](const Unit& unit) { return unit.arm != Arm::command && !unit.destroyed(); };
    if (!piece.is_corps() || is_known_to_be_waiting(piece, view) || std::ranges::count_if(piece.units, is_troops) < 2) {
        return;
    }
    list.add("Detach a unit to a place", "detach {unit} to {place}");
    list.add("Detach a unit under a new name", "detach {unit} as {name}");
    list.add("Detach a unit for another player", "detach {unit} as {name} under {player}",
             view.audience.player && std::ranges::count(view.players, piece.side, &Player::side) > 1);
    list.add("Detach cavalry to scout", "detach {unit} to scout towards {place}", has_unit_of(piece, Arm::cavalry));
}

std::vector<Offer> offers_for(const Piece& piece, const View& view) {
    const auto has_lost_its_meaning = [&](const Offer& offer) { return is_given_another_meaning(offer, view); };
    OfferList list;
    add_marches(piece, view, list);
    add_works(piece, view.settings, list);
    std::erase_if(list.offers, has_lost_its_meaning);
    add_house_orders(piece, view, list);

    OfferList others;
    others.begin(OfferKind::addition);
    add_additions(piece, view, others);
    others.begin(OfferKind::standing);
    add_standing_instructions(piece, others);
    others.begin(OfferKind::detachment);
    add_detachments(piece, view, others);
    std::ranges::remove_copy_if(others.offers, std::back_inserter(list.offers), has_lost_its_meaning);
    return std::move(list.offers);
}

/// Any but a commander-in-chief may call for supplies only for his own formation.
void add_convoys(const View& view, OfferList& list) {
    if (!has_night_part(view.settings, NightPart::convoys)) {
        return;
    }
    const auto is_his_army = [&](const Piece& piece) { return piece.command.chief == view.audience.player; };
    const bool sends_anywhere = !view.audience.player || std::ranges::any_of(view.order_of_battle, is_his_army);
    const bool has_barges = std::ranges::any_of(view.map().rivers, &River::navigable);
    const std::string send = "Send {number} days supplies from {place} to ";
    list.add("Send supplies to a formation", send + "{friend}");
    list.add("Send supplies to a place", send + "{place}", sends_anywhere);
    list.add("Send supplies by river to a formation", send + "{friend} by river", has_barges);
    list.add("Send supplies by river", send + "{place} by river", has_barges && sends_anywhere);
}

void add_side_order(const house::OwnOrder& order, const View& view, OfferList& list) {
    for (const auto& [label, words] : {std::pair(order.name, words_with_blank(order, view)),
                                       std::pair("cancel " + order.name, "cancel " + order.name)}) {
        list.add(capitalised(label), capitalised(words), !side_order_lines(view).empty());
        for (const Side& side : view.theatre->sides) {
            list.add(fmt::format("{}: {}", side.name, label), fmt::format("{}: {}", side.name, words),
                     !view.audience.player);
        }
    }
}

std::vector<Offer> general_offers(const View& view, bool has_correspondents) {
    OfferList list;
    list.begin(OfferKind::general);
    list.add("Write a letter", "Message for {player}: {text}", has_correspondents);
    add_convoys(view, list);
    for (const house::OwnOrder& order : house::rules_in(view.settings).orders) {
        if (is_offered(order, Level::side, view)) {
            add_side_order(order, view, list);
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
