#include "pipeline/stages/series/carry_over.hpp"

#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/rules/detaching.hpp"
#include "pipeline/rules/stacking.hpp"
#include "pipeline/stages/series/carried_numbers.hpp"
#include "pipeline/stages/series/nodes.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace vedette {
namespace {

/// Folded.
void gather_names(const xml::Node& node, std::set<std::string>& names) {
    if (is_piece(node) || node.name == "side" || node.name == "army" || node.name == "group") {
        names.insert({fold(key_of(node)), fold(attribute_of(node, "name"))});
    }
    for (const xml::Node& child : node.children) {
        gather_names(child, names);
    }
}

xml::Node unit_node(const Unit& unit) {
    xml::Node node{.name = std::string(name_of(unit.arm))};
    node.set("name", unit.name).set("strength", std::to_string(unit.full));
    if (unit.quality != Rating::b || unit.fire != Rating::b || unit.skirmish != Rating::b) {
        node.set("grades", grades_of(unit));
    }
    for (const auto& [name, value, worth_saying] :
         {std::tuple{"type", std::string(name_of(unit.type)), unit.type != UnitType::line},
          {"pounds", std::to_string(unit.pounds), unit.pounds > 0},
          {"elite", "yes", unit.elite},
          {"casualties", std::to_string(unit.casualties), unit.casualties > 0 && unit.odd_men == 0},
          {"present", std::to_string(unit.strength()), unit.odd_men > 0},
          {"prisoners", std::to_string(unit.prisoners), unit.prisoners > 0},
          {"guns", std::to_string(unit.guns), unit.guns > 0},
          {"guns-lost", std::to_string(unit.guns > 0 ? unit.guns - unit.guns_left() : unit.guns_lost),
           unit.guns_lost > 0}}) {
        if (worth_saying) {
            node.set(name, value);
        }
    }
    return node;
}

/// With those of its tail.
std::vector<xml::Node> surviving_units(const PieceKey& corps, const Position& position) {
    std::vector<xml::Node> units;
    std::set<std::string> names;
    for (const auto& [key, piece] : position.pieces) {
        const bool is_its_tail = piece.parent == corps && piece.kind == PieceKind::tail;
        if ((key != corps && !is_its_tail) || !piece.in_play()) {
            continue;
        }
        for (Unit unit : piece.units) {
            // One that was transferred may have a namesake here.
            unit.name +=
                names.insert(fold(unit.name)).second ? "" : " of " + unit.key.text.substr(0, unit.key.text.find('/'));
            if (!unit.destroyed()) {
                units.push_back(unit_node(unit));
            }
        }
    }
    return units;
}

/// False if nothing is left of it.
bool carry_over_piece(xml::Node& node, const Piece& piece, const Map& map, const Position& position) {
    for (const std::string_view stale : {"at", "with", "from-day", "besieged", "commander-is"}) {
        unset(node, stale);
    }
    if (piece.lost_commander && piece.lost_commander->name == attribute_of(node, "commander")) {
        node.set("commander-is", std::string(name_of(piece.lost_commander->fate)));
    }
    if (piece.at) {
        unset(node, "entry");
        node.set("at", map.reference(*piece.at));
    } else if (piece.muster.from_day > position.clock.day + 1) {
        node.set("from-day", std::to_string(piece.muster.from_day - position.clock.day));
    }
    if (piece.is_headquarters()) {
        return piece.in_play();
    }
    if (piece.at) {
        node.set("supplies", std::to_string(piece.supplies));
    }
    if (piece.detachment.besieged > 0) {
        node.set("besieged", std::to_string(piece.detachment.besieged));
    }
    const std::vector<xml::Node> units = surviving_units(piece.key, position);
    std::erase_if(node.children, [](const xml::Node& child) { return enum_named<Arm>(child.name).has_value(); });
    node.children.insert(node.children.end(), units.begin(), units.end());
    return !units.empty() && (piece.at || !is_local_force(node));
}

void carry_over_pieces(xml::Node& parent, const Map& map, const Position& position) {
    std::vector<xml::Node> kept;
    for (xml::Node& child : parent.children) {
        const Piece* piece = is_piece(child) ? find_in(position.pieces, PieceKey{key_of(child)}) : nullptr;
        const bool had_parts = !child.children.empty();
        carry_over_pieces(child, map, position);
        if (piece != nullptr ? carry_over_piece(child, *piece, map, position) : !had_parts || !child.children.empty()) {
            kept.push_back(std::move(child));
        }
    }
    parent.children = std::move(kept);
}

/// The army or group of that name, or else the node itself.
xml::Node& part_called(xml::Node& node, std::string_view kind, const std::string& name) {
    const auto found = std::ranges::find_if(node.children, [&](const xml::Node& child) {
        return child.name == kind && attribute_of(child, "name") == name;
    });
    return found != node.children.end() ? *found : node;
}

/// Gives each garrison and formation that a corps has left, or a rule raised, a line of its own, to be filled in like
/// any other.
void list_offshoots(xml::Node& side, const Campaign& campaign, const Position& position) {
    const Settings settings = campaign.rules.on_day(1);
    for (const auto& [key, piece] : position.pieces) {
        if (!piece.in_play() || piece.side.text != key_of(side) || campaign.listed_at.contains(key)) {
            continue;
        }
        xml::Node& army = part_called(side, "army", piece.army);
        if (piece.kind == PieceKind::garrison) {
            army.add("garrison").set("name", key.text);
        } else if (piece.is_corps()) {
            xml::Node& node = part_called(army, "group", piece.group).add("formation");
            node.set("name", piece.name).set("was", key.text);
            if (house::called(house::rules_in(settings).patterns, piece.pattern) != nullptr) {
                node.set("pattern", piece.pattern);
            }
        }
    }
}

/// It was detached or raised in play.
bool is_unlisted(const Piece& piece, const Campaign& campaign) {
    return piece.is_corps() && !campaign.listed_at.contains(piece.key);
}

/// One that stands there only by being its kin, or null.
Piece* kin_crowded_by(const Piece& detached, Position& position, const Settings& settings) {
    Piece stranger = detached;
    stranger.parent.reset();
    stranger.key = {};
    std::vector<const Piece*> there;
    for (const auto& [key, piece] : position.pieces) {
        if (piece.at == detached.at && key != detached.key) {
            there.push_back(&piece);
        }
    }
    if (has_room(stranger, there, position.relations, settings)) {
        return nullptr;
    }
    // One that is too weak to crowd it out alone may do so with the rest of the stack.
    Piece* one_of_several = nullptr;
    for (auto& [key, piece] : position.pieces) {
        const bool is_kin = detached.parent == key || (detached.parent == piece.parent && key != detached.key);
        if (!is_kin || !piece.is_corps() || piece.at != detached.at) {
            continue;
        }
        if (!may_share(stranger, piece, position.relations, settings)) {
            return &piece;
        }
        if (!piece.is_support() && (one_of_several == nullptr || detached.parent == key)) {
            one_of_several = &piece;
        }
    }
    return one_of_several;
}

/// The places that the side holds, unless the map says so, and the broken bridges that it knows of.
void carry_over_ground(xml::Node& side, const Theatre& theatre, const Position& position) {
    const Map& map = *theatre.map;
    const SideKey key{key_of(side)};
    std::vector<std::string> held;
    for (const auto& [place, holder] : position.holdings) {
        if (holder == key && !is_held_openly(place, theatre, position)) {
            held.push_back(map.name(place));
        }
    }
    unset(side, "holds");
    if (!held.empty()) {
        side.set("holds", join(held, ", "));
    }
    std::erase_if(side.children, [](const xml::Node& child) { return child.name == "broken-bridge"; });
    const Knowledge* knowledge = find_in(position.side_knowledge, key);
    for (const Border bridge : position.broken_bridges) {
        if (knowledge == nullptr || !contains(knowledge->mistaken_bridges, bridge)) {
            side.add("broken-bridge").set("between", map.name(bridge.low)).set("and", map.name(bridge.high));
        }
    }
}

/// Armies for a commander-in-chief, and formations for anyone else.
std::string commands_of(const Player& player, const std::string& side, const std::vector<Piece>& pieces) {
    std::vector<std::string> commands;
    for (const Piece& piece : pieces) {
        if (piece.command.chief == player.key) {
            insert_sorted(commands, piece.army.empty() ? side : piece.army);
        }
        if (piece.command.player == player.key) {
            insert_sorted(commands, piece.name);
        }
    }
    return join(commands, ",");
}

} // namespace

void name_local_forces(xml::Node& parent, const Map& map) {
    for (xml::Node& child : parent.children) {
        if (is_local_force(child) && attribute_of(child, "name").empty()) {
            child.set("name", map.name(map.find(attribute_of(child, "at")).value()) + ' ' + capitalised(child.name));
        }
        name_local_forces(child, map);
    }
}

std::vector<std::string> unload_convoys(Position& position, const Map& map) {
    std::vector<std::string> notes;
    for (const auto& [key, convoy] : position.pieces) {
        if (convoy.kind != PieceKind::convoy || !convoy.at) {
            continue;
        }
        Depot* nearest = nullptr;
        for (auto& [place, depot] : position.depots) {
            if (depot.side == convoy.side &&
                (nearest == nullptr ||
                 map.geometry->distance(place, *convoy.at) < map.geometry->distance(nearest->at, *convoy.at))) {
                nearest = &depot;
            }
        }
        if (nearest != nullptr) {
            nearest->supplies += convoy.supplies;
        }
        notes.push_back(fmt::format(
            "{} was still on its way, with supplies for {}. {}", convoy.name, count_of(convoy.supplies, "day"),
            nearest != nullptr ? fmt::format("They are in the depot at {}.", map.name(nearest->at))
                               : "They are lost, since its side has no depot."));
    }
    return notes;
}

std::vector<std::string> settle_detached(Position& position, const Campaign& campaign) {
    const Settings settings = campaign.rules.on_day(position.clock.day + 1);
    std::vector<std::string> notes;
    for (auto& [key, piece] : position.pieces) {
        if (!is_unlisted(piece, campaign) || !piece.in_play()) {
            continue;
        }
        const auto is_namesake = [&self = piece](const auto& entry) {
            return &entry.second != &self && entry.second.in_play() && fold(entry.second.name) == fold(self.name);
        };
        if (Piece* kin = piece.at && piece.parent ? kin_crowded_by(piece, position, settings) : nullptr) {
            notes.push_back(fmt::format("{} stood with {}, and is part of it again.", piece.name, kin->name));
            pool_carried_numbers(position, settings, piece, *kin);
            kin->supplies =
                static_cast<int>((long{kin->supplies} * kin->strength() + long{piece.supplies} * piece.strength()) /
                                 std::max(1, kin->strength() + piece.strength()));
            std::ranges::move(std::exchange(piece.units, {}), std::back_inserter(kin->units));
            piece.presence = Presence::merged;
            piece.at.reset();
        } else if (std::ranges::any_of(position.pieces, is_namesake)) {
            notes.push_back(fmt::format("Two formations were called {}, so one is now {}.", piece.name, key.text));
            piece.name = key.text;
        }
    }
    return notes;
}

std::vector<std::string> notes_on_what_waits(const Position& position) {
    std::vector<std::string> notes;
    for (const auto& [key, piece] : position.pieces) {
        if (piece.pending != Piece::Pending{}) {
            notes.push_back(
                fmt::format("{} begins without its standing instructions, later orders or ban on moving.", piece.name));
        }
    }
    for (const Reminder& reminder : position.reminders) {
        notes.push_back(fmt::format("This reminder is not carried over: {}", reminder.text));
    }
    return notes;
}

void carry_over_treaties(xml::Node& side, const Theatre& theatre, const Relations& relations) {
    const bool had_any = side.find("allies") != nullptr || side.find("neutrals") != nullptr;
    for (const auto& [attribute, relation] :
         {std::pair("allies", Relation::alliance), std::pair("neutrals", Relation::peace)}) {
        std::vector<std::string> names;
        for (const Side& other : theatre.sides) {
            if (other.key.text != key_of(side) && relations.between({key_of(side)}, other.key) == relation) {
                names.push_back(other.name);
            }
        }
        unset(side, attribute);
        if (!names.empty() || (had_any && relations.treaties.empty() && relation == Relation::alliance)) {
            side.set(attribute, names.empty() ? "none" : join(names, ", "));
        }
    }
}

void carry_over_forces(xml::Node& side, const Campaign& campaign, const Position& position) {
    list_offshoots(side, campaign, position);
    carry_over_pieces(side, campaign.map(), position);
    carry_over_ground(side, *campaign.theatre, position);
    std::erase_if(side.children, [](const xml::Node& child) { return child.name == "depot"; });
    for (const auto& [place, depot] : position.depots) {
        if (depot.side.text == key_of(side)) {
            xml::Node& node = side.add("depot").set("at", campaign.map().reference(place));
            node.set("supplies", std::to_string(depot.supplies));
            if (depot.main) {
                node.set("main", "yes");
            }
        }
    }
}

void carry_over_players(xml::Node& side, const Position& position) {
    std::set<std::string> names;
    gather_names(side, names);
    // Convoys have commanders too, but no place in the file.
    std::vector<Piece> pieces;
    for (const auto& [key, piece] : position.pieces) {
        if (names.contains(fold(key.text))) {
            pieces.push_back(piece);
        }
    }
    const bool has_been_ruled = std::ranges::any_of(pieces, [](const Piece& piece) {
        return piece.command != piece.muster.command ||
               ((is_detached_formation(piece) || !piece.pattern.empty()) && piece.command.player);
    });
    for (const auto& [key, player] : position.players) {
        if (player.side.text != key_of(side)) {
            continue;
        }
        const auto listed = std::ranges::find_if(side.children, [&wanted = key](const xml::Node& child) {
            return child.name == "player" && key_of(child) == wanted.text;
        });
        xml::Node& node = listed != side.children.end() ? *listed : side.add("player").set("name", player.name);
        std::vector<std::string> commands = split(
            has_been_ruled ? commands_of(player, attribute_of(side, "name"), pieces) : attribute_of(node, "commands"),
            ",;");
        std::erase_if(commands, [&](const std::string& command) { return !names.contains(fold(command)); });
        node.set("email", join(player.addresses, ", ")).set("commands", join(commands, ", "));
    }
}

void carry_over_rules(xml::Node& rules, const xml::Node& campaign, int days_played) {
    std::set<std::string> names{""};
    gather_names(campaign, names);
    const auto from_day = [](const xml::Node& set) { return parse_int(attribute_of(set, "from-day")).value_or(1); };
    const auto subject = [](const xml::Node& set) {
        return fold(fmt::format("{}|{}|{}|{}|{}|{}|{}", set.name, attribute_of(set, "if"), attribute_of(set, "name"),
                                attribute_of(set, "arm"), attribute_of(set, "side"), attribute_of(set, "army"),
                                attribute_of(set, "formation")));
    };
    std::vector<xml::Node> kept;
    for (xml::Node set : rules.children) {
        const bool is_overtaken = std::ranges::any_of(rules.children, [&](const xml::Node& later) {
            return subject(later) == subject(set) && from_day(later) > from_day(set) &&
                   from_day(later) <= days_played + 1;
        });
        const int day = from_day(set) - days_played;
        unset(set, "from-day");
        if (!is_overtaken && names.contains(fold(attribute_of(set, "formation"))) &&
            names.contains(fold(attribute_of(set, "army")))) {
            kept.push_back(day > 1 ? set.set("from-day", std::to_string(day)) : set);
        }
    }
    rules.children = std::move(kept);
}

} // namespace vedette
