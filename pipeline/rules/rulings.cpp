#include "pipeline/rules/rulings.hpp"

#include "pipeline/knowledge/bridges.hpp"
#include "pipeline/model/battle_names.hpp"
#include "pipeline/model/loss_text.hpp"
#include "pipeline/rules/bench.hpp"
#include "pipeline/rules/combat/aftermath.hpp"
#include "pipeline/rules/combat/camps.hpp"
#include "pipeline/rules/combat/fighting.hpp"
#include "pipeline/rules/combat/joining.hpp"
#include "pipeline/rules/laurels.hpp"
#include "pipeline/rules/movement/columns.hpp"
#include "pipeline/rules/movement/headquarters.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/rules/victory.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

class Judge : Bench {
public:
    using Bench::Bench;

    void rule() const {
        const FieldBench field(game(), ruling());
        switch (ruling().kind) {
        case RulingKind::place: return place();
        case RulingKind::casualties: return set_casualties();
        case RulingKind::morale: return set_morale();
        case RulingKind::supplies: return set_supplies();
        case RulingKind::transfer: return transfer();
        case RulingKind::disband: return disband();
        case RulingKind::break_bridge:
        case RulingKind::mend_bridge: return set_bridge();
        case RulingKind::give_command:
        case RulingKind::give_army: return hand_over();
        case RulingKind::fight: return force_battle();
        case RulingKind::cancel_battle: return cancel_battle();
        case RulingKind::battle_winner: return set_winner();
        case RulingKind::holder: return set_holder();
        case RulingKind::end: return end();
        case RulingKind::reveal: return reveal();
        case RulingKind::losses: return set_losses();
        case RulingKind::general: return set_general();
        case RulingKind::detach: return field.detach();
        case RulingKind::rejoin: return field.rejoin_formation();
        case RulingKind::hold_still: return field.hold_still();
        case RulingKind::treaty: return field.set_treaty();
        case RulingKind::tell: return field.tell();
        case RulingKind::remind: return field.remind();
        case RulingKind::end_reminder: return field.end_reminder();
        case RulingKind::set_number:
        case RulingKind::add_number: return HouseBench(game(), ruling()).change_number();
        case RulingKind::throw_on: return HouseBench(game(), ruling()).throw_on();
        }
    }

private:
    Unit& unit() const { return *find_by(piece().units, &Unit::key, ruling().unit.value()); }
    Battle& battle() const { return *find_by(game().position.battles, &Battle::id, ruling().battle.value()); }
    std::string side_name() const { return game().theatre.side(ruling().side.value()).name; }

    void place() const {
        Piece& moved = free_piece();
        if (ruling().places.empty() && moved.is_detachment()) {
            refuse(fmt::format("{} cannot wait off the map. Give it a place, or disband it.", moved.name));
        }
        if (ruling().places.empty()) {
            moved.at.reset();
            moved.presence = Presence::waiting;
            moved.order = {};
            return announce(fmt::format("{} is taken off the map.", moved.name), seen_by(moved));
        }
        put_in_place(moved);
        announce(fmt::format("{} is placed at {}.", moved.name, place_name()), seen_by(moved));
        scatter_headquarters(game());
    }

    void set_casualties() const {
        Piece& corps = whole_piece();
        if (unit().odd_men > 0) {
            game().set_strength(corps, unit(), unit().full - unit().cost_of(ruling().number), StrengthCause::ruling,
                                seen_by(corps));
        }
        game().set_casualties(corps, unit(), ruling().number, StrengthCause::ruling, seen_by(corps));
        announce(fmt::format("{} of {} has {}, and a strength of {}.", unit().name, corps.name,
                             count_of(unit().casualties, "casualty", "casualties"), with_commas(unit().strength())),
                 seen_by(corps));
        game().remove_if_destroyed(corps, seen_by(corps));
    }

    /// All its units as one, to be told of in one sentence.
    static Unit taken_together(const Piece& corps) {
        const int full = full_strength_of(corps.units);
        Unit all{.full = full, .steps = full, .casualties = full - corps.strength(), .morale = Morale::routed};
        for (const Unit& each : corps.units) {
            all.prisoners += each.prisoners;
            all.guns += each.guns;
            all.guns_lost += each.guns > 0 ? each.guns - each.guns_left() : each.guns_lost;
            all.morale = each.destroyed() ? all.morale : std::min(all.morale, each.morale);
        }
        all.captured = std::ranges::all_of(corps.units, &Unit::captured);
        return all;
    }

    void set_losses() const {
        Piece& corps = whole_piece();
        const Unit& first = *find_by(corps.units, &Unit::key, ruling().units.at(0).unit);
        const bool is_of_one = ruling().units.size() == 1;
        const Unit was = is_of_one ? first : taken_together(corps);
        for (const UnitResult& left : ruling().units) {
            Unit& hit = *find_by(corps.units, &Unit::key, left.unit);
            const Unit before = hit;
            game().take_losses(corps, hit, before, left.applied_to(before), StrengthCause::ruling, seen_by(corps));
        }
        announce(fmt::format("{}{} {}.", is_of_one ? first.name + " of " : "", corps.name,
                             change_text(was, is_of_one ? first : taken_together(corps), game().theatre.measure)),
                 seen_by(corps));
        game().remove_if_destroyed(corps, seen_by(corps));
    }

    void set_general() const {
        const HazardFate fate = ruling().fate.value();
        const Piece& first = free_piece();
        const std::string general =
            general_called(first.lost_commander ? first.lost_commander->name : first.commander, first);
        if (fate == HazardFate::unharmed && !first.lost_commander) {
            refuse(fmt::format("{} has not been wounded, killed or taken.", general));
        }
        announce(capitalised(fmt::format("{} is {}.", general, fate_text(fate))), seen_by(first));
        for (std::size_t which = 0; which < ruling().pieces.size(); ++which) {
            if (Piece& led = free_piece(which); fate == HazardFate::unharmed) {
                led.restore_commander();
            } else {
                strike_commander(game(), led, fate, StrengthCause::ruling, seen_by(led));
            }
        }
    }

    void set_morale() const {
        for (std::size_t which = 0; which < ruling().pieces.size(); ++which) {
            for (Unit& each : free_piece(which).units) {
                each.morale = ruling().unit.value_or(each.key) == each.key ? ruling().morale : each.morale;
            }
        }
        const bool rallies = ruling().morale == Morale::formed;
        const std::string state = rallies ? "has rallied" : fmt::format("is {}", name_of(ruling().morale));
        if (ruling().unit) {
            return announce(fmt::format("{} of {} {}.", unit().name, piece().name, state), seen_by(piece()));
        }
        announce_of_all(state, rallies ? "have rallied" : fmt::format("are {}", name_of(ruling().morale)));
    }

    void set_supplies() const {
        const std::string days = ruling().number == 1 ? "1 day's" : fmt::format("{} days'", ruling().number);
        if (ruling().pieces.empty()) {
            Depot& depot = game().position.depots.at(ruling().places.at(0));
            game().add_stock(depot, ruling().number - depot.supplies, SupplyCause::ruling);
            return announce(fmt::format("The depot at {} has {} supplies.", place_name(), days), known_to(depot.side));
        }
        for (std::size_t which = 0; which < ruling().pieces.size(); ++which) {
            game().add_supplies(piece(which), ruling().number - piece(which).supplies, SupplyCause::ruling);
            piece(which).odd_rations = 0;
        }
        announce_of_all(fmt::format("has {} supplies", days), fmt::format("have {} supplies", days));
    }

    void transfer() const {
        Piece& to = free_piece(1); // First, since it may be the tail that closing up removes.
        Piece& from = whole_piece(0);
        if (from.side != to.side || &from == &to || to.is_headquarters() || to.kind == PieceKind::convoy) {
            refuse("a brigade can only go to another corps of its own side.");
        }
        const Unit moved = unit();
        const bool had_room = !to.at || in_the_way_of(to, *to.at) == nullptr;
        game().transfer(from, to, moved.key);
        announce(fmt::format("{} goes from {} to {}.", moved.name, from.name, to.name),
                 {.sides = {from.side}, .pieces = {from.key, to.key}});
        if (from.strength() == 0) {
            game().remove(from, Presence::left, seen_by(from));
        }
        if (const Piece* there = to.at ? in_the_way_of(to, *to.at) : nullptr;
            had_room && there != nullptr && !game().at_war(there->side, to.side)) {
            refuse(fmt::format("{} could then no longer share {} with {}. Move one of them first.", to.name,
                               game().map().full_name(*to.at), there->name));
        }
    }

    void disband() const {
        Piece& gone = free_piece();
        game().remove(gone, Presence::left, seen_by(gone));
        announce(fmt::format("{} is taken out of the campaign.", gone.name), seen_by(gone));
    }

    void set_bridge() const {
        const Border bridge = Border::between(ruling().places.at(0), ruling().places.at(1));
        const std::string between = fmt::format("between {} and {}", place_name(0), place_name(1));
        if (!contains(game().ways.bridges_from(bridge.low), bridge.high)) {
            refuse(fmt::format("there is no bridge {}. A bridge is a road over a river, between neighbouring places.",
                               between));
        }
        const bool breaking = ruling().kind == RulingKind::break_bridge;
        if (contains(game().position.broken_bridges, bridge) == breaking) {
            refuse(fmt::format("the bridge {} is {} broken.", between, breaking ? "already" : "not"));
        }
        game().set_bridge(bridge, breaking);
        publish_bridge(game().position, bridge);
        announce(fmt::format("The bridge {} is {}.", between, breaking ? "broken" : "mended"), known_to_all());
    }

    void hand_over() const {
        const Player& heir = enrol_player(game().piece(ruling().pieces.at(0)).side);
        std::vector<std::string> names;
        for (const PieceKey& key : ruling().pieces) {
            Piece& given = game().piece(key);
            if (given.side != heir.side) {
                refuse(fmt::format("{} plays for the other side.", heir.name));
            }
            (ruling().kind == RulingKind::give_army ? given.command.chief : given.command.player) = heir.key;
            names.push_back(given.name);
        }
        announce(fmt::format("{} takes over {}.", heir.name, list_of(names)), known_to(heir.side));
    }

    void force_battle() const {
        const Piece& attacker = free_piece(0);
        const Piece& defender = free_piece(1);
        if (!game().at_war(attacker.side, defender.side) || !attacker.is_corps() || !defender.is_corps()) {
            refuse("a battle needs a corps from each of two sides.");
        }
        std::vector<std::string> too_far;
        for (const Piece* each : {&attacker, &defender}) {
            if (!each->at || (!ruling().places.empty() && !game().ways.reach(ruling().places, 1).contains(*each->at))) {
                too_far.push_back(fmt::format("{} ({})", each->name,
                                              each->at ? "at " + game().map().name(*each->at) : "off the map"));
            }
        }
        if (!too_far.empty()) {
            refuse(fmt::format("{} {} too far off. Place {} on or beside the table first.", list_of(too_far),
                               too_far.size() == 1 ? "is" : "are", too_far.size() == 1 ? "it" : "them"));
        }
        const auto table = ruling().places.empty()
                               ? choose_table(game(), Occupancy(game().position, game().geometry()), attacker, defender)
                               : ruling().places;
        if (!table) {
            refuse(fmt::format("{} is too far off from {} for one table to hold both.", attacker.name, defender.name));
        }
        const Battle& joined = join_battle(game(), attacker, defender, *table, 0);
        announce(fmt::format("{} attacks {} at {}.", attacker.name, defender.name, joined.name), known_to_all());
    }

    void cancel_battle() const {
        if (battle().result) {
            refuse("that battle has been fought. Mend its losses by rulings, or undo the day.");
        }
        release(game(), battle());
        for (const Combatant& combatant : battle().combatants) {
            game().piece(combatant.key).today.fought = false;
        }
        announce(fmt::format("The battle of {} is called off.", battle().name), known_to_all());
        std::erase_if(game().position.battles, [&](const Battle& each) { return each.id == ruling().battle; });
    }

    void set_winner() const {
        if (!battle().result) {
            refuse(fmt::format("that battle has no result yet. Give it in battles/{}/result.txt.", battle().id.text));
        }
        const auto camp = ruling().side ? camp_of(battle(), *ruling().side) : std::nullopt;
        if (ruling().side && !camp) {
            refuse(fmt::format("the {} side was not in that battle.", side_name()));
        }
        change_winner(game(), battle(), camp);
        announce(counts_as(battle()) + (ruling().side ? fmt::format("a win for the {} side.", side_name()) : "a draw."),
                 known_to_all());
    }

    void set_holder() const {
        const Place held = ruling().places.at(0);
        if (!game().theatre.can_be_held(held)) {
            refuse(fmt::format("{} is not one of the places that the campaign is for.", place_name()));
        }
        game().set_holder(held, ruling().side);
        game().position.side_knowledge[*ruling().side].holdings[held] = *ruling().side;
        announce(fmt::format("The {} side holds {}.", side_name(), place_name()), known_to(*ruling().side));
    }

    void end() const {
        const std::string result = ruling().side ? fmt::format("the {} side wins", side_name()) : "it is a draw";
        end_campaign(game(), ruling().side, fmt::format("The umpire has ended the campaign, and {}.", result));
        announce(game().position.verdict->reason, known_to_all());
    }

    void reveal() const {
        game().position.revealed = true;
        announce("Everything is revealed: the public pages show the truth of every day.", known_to_all());
    }
};

} // namespace

void apply_ruling(const Game& game, const Ruling& ruling) {
    Judge(game, ruling).rule();
    game.look_round();
}

} // namespace vedette
