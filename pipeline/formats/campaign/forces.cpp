#include "pipeline/formats/campaign/forces.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/campaign/allegiances.hpp"
#include "pipeline/formats/campaign/colours.hpp"
#include "pipeline/formats/campaign/house_numbers.hpp"
#include "pipeline/formats/campaign/places.hpp"
#include "pipeline/formats/campaign/players.hpp"
#include "pipeline/formats/campaign/stand_ins.hpp"
#include "pipeline/formats/campaign/units.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/rules/detachments/settings.hpp"
#include "pipeline/rules/footing.hpp"
#include "pipeline/rules/night/settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/rules/stacking.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette {
namespace {

class Quartermaster {
public:
    Quartermaster(Theatre& theatre, Campaign& campaign, const house::Rules& house_rules)
        : house_rules_(house_rules), theatre_(theatre), campaign_(campaign), map_(*theatre.map),
          settings_(campaign.rules.on_day(1)) {}

    void read_side(xml::Element& element, Allegiances& allegiances) {
        Side side{.name = element.required("name", "French")};
        side.key = {element.text("was").value_or(side.name)};
        allegiances.note_side(element, side.key);
        note_numbers(element, {.side = side.key});
        side.colour = read_colour(element).value_or(standard_colour(theatre_.sides.size()));
        for (const Place place : read_places(element, "entry", map_)) {
            insert_sorted(side.entry, place);
        }
        if (theatre_.side_named(side.name) != nullptr || theatre_.side_named(side.key.text) != nullptr) {
            element.error("name", fmt::format("there is already a side called {}. Give one another name.", side.name));
        }
        element.each({"depot"}, [&](xml::Element& depot) { read_depot(depot, side); });
        for (const Place place : read_places(element, "holds", map_)) {
            if (campaign_.holdings.emplace(place, side.key).first->second != side.key) {
                element.error("holds", fmt::format("another side holds {}. Give it to one.", map_.full_name(place)));
            }
        }
        element.each({"broken-bridge"}, [&](xml::Element& bridge) { read_broken_bridge(bridge, side); });
        element.each({"army"}, [&](xml::Element& army) {
            side.armies.push_back(
                {army.required("name", "Second French Army"), read_colour(army).value_or(side.colour)});
            read_command(army, {.side = side.key, .army = side.armies.back().name});
        });
        read_command(element, {.side = side.key});
        place_headquarters(side, element.diagnostics());
        warn_of_reserved_name(element, side.name);
        read_players(element, side, campaign_);
        element.each({"stand-in"}, [&](xml::Element& stand_in) { read_stand_in(stand_in, side, map_, campaign_); });
        theatre_.sides.push_back(std::move(side));
    }

private:
    struct Attachment {
        std::size_t headquarters;
        std::string with;
        Location where;
    };

    void note_numbers(xml::Element& element, const Owner& owner) {
        if (Numbers numbers = read_starting_numbers(element, owner.level(), house_rules_); !numbers.values.empty()) {
            campaign_.numbers.open(owner) = std::move(numbers);
        }
    }

    void read_depot(xml::Element& element, const Side& side) {
        element.require("at", "Helmstedt");
        const auto at = read_place(element, "at", map_);
        const Depot depot{at.value_or(Place{}), side.key, element.number("supplies", 0, 99'999).value_or(0),
                          element.flag("main").value_or(false)};
        const auto is_main_too = [&](const Depot& other) { return other.main && other.side == side.key; };
        if (at && find_by(campaign_.depots, &Depot::at, *at) != nullptr) {
            element.error("at",
                          fmt::format("there is already a depot at {}. Make one of the two.", map_.full_name(*at)));
        } else if (depot.main && std::ranges::any_of(campaign_.depots, is_main_too)) {
            element.error("main", "a side has one main depot, and this is its second. Take main=\"yes\" off one.");
        } else if (at) {
            campaign_.depots.push_back(depot);
        }
    }

    void read_broken_bridge(xml::Element& element, const Side& side) {
        element.require("between", "H5");
        element.require("and", "I5");
        const auto one = read_place(element, "between", map_);
        const auto other = read_place(element, "and", map_);
        if (one && other) {
            campaign_.broken_bridges[Border::between(*one, *other)].push_back(side.key);
        }
    }

    /// Whatever a side, an army or a group has in it.
    void read_command(xml::Element& element, const Identity& within) {
        element.each({"headquarters"}, [&](xml::Element& headquarters) { read_headquarters(headquarters, within); });
        element.each({"formation"}, [&](xml::Element& formation) { read_formation(formation, within); });
        element.each({"garrison", "militia", "guerrillas"},
                     [&](xml::Element& detachment) { read_detachment(detachment, within); });
        if (element.name() != "group") {
            element.each({"group"}, [&](xml::Element& group) {
                read_command(group,
                             {.side = within.side, .army = within.army, .group = group.required("name", "1 Division")});
            });
        }
    }

    Piece read_piece(xml::Element& element, const Identity& within, const std::string& name) {
        Piece piece{within};
        piece.name = name;
        piece.key = {element.text("was").value_or(name)};
        piece.label = element.text("label").value_or("");
        piece.grade = element.choice<Grade>("grade").value_or(Grade::average);
        piece.muster.tray = element.text("tray").value_or("");
        piece.at = read_place(element, "at", map_);
        piece.presence = piece.at ? Presence::on_map : Presence::waiting;
        piece.muster.from_day = element.number("from-day", 1, 99'999).value_or(0);
        for (const Place place : read_places(element, "entry", map_)) {
            insert_sorted(piece.muster.entry, place);
        }
        if (piece.at && (element.has("from-day") || element.has("entry"))) {
            element.error("at", fmt::format("{} cannot both start on the map and come on later. For a reinforcement, "
                                            "write entry=\"{}\" in place of at.",
                                            name, map_.name(*piece.at)));
        }
        for (const std::string& folded : std::set{fold(name), fold(piece.key.text)}) {
            if (const auto [first, is_new] = names_.emplace(folded, element.where()); !is_new && !name.empty()) {
                element.error(fmt::format("there is already a {}, at {}:{}. Orders go by name, so give one another.",
                                          name, first->second.file, first->second.line));
            }
        }
        campaign_.listed_at[piece.key] = element.where();
        note_numbers(element, {.piece = piece.key});
        return piece;
    }

    /// The piece keeps his name and grade here. His fate takes effect when it is mustered.
    static void read_commander(xml::Element& element, Piece& piece, const std::string& name) {
        piece.commander = name;
        const auto typed = element.text("commander-is");
        const auto fate = typed ? enum_named<HazardFate>(fold(*typed)) : std::nullopt;
        if (fate >= HazardFate::wounded) {
            piece.lost_commander = {name, piece.grade, fate.value()};
        } else if (typed) {
            element.error("commander-is",
                          fmt::format("commander-is cannot be \"{}\". Give wounded, taken or killed.", *typed));
        }
    }

    void read_formation(xml::Element& element, const Identity& within) {
        Piece piece = read_piece(element, within, element.required("name", "4 French Corps"));
        read_commander(element, piece, element.text("commander").value_or(""));
        piece.muster.home = element.text("home").value_or("");
        if (const auto typed = element.text("pattern")) {
            if (const house::Pattern* pattern = house::called(house_rules_.patterns, *typed)) {
                piece.pattern = pattern->name;
            } else {
                element.error(
                    "pattern",
                    fmt::format(R"(there is no pattern "{}". Name one of the rules' patterns, or take this out.)",
                                *typed));
            }
        }
        const int full_load =
            night_has(settings_, NightPart::eat) ? settings_.get(setting::supply_carried, piece.scope()) : 0;
        piece.supplies = element.number("supplies", 0, limit::days_of_food).value_or(full_load);
        piece.units = read_units(element, piece.key, settings_);
        if (piece.strength() == 0) {
            element.error(fmt::format(
                "{} has no troops. Add some, as in <infantry name=\"1 Infantry Brigade\" strength=\"4000\"/>.",
                piece.name));
        }
        campaign_.pieces.push_back(std::move(piece));
    }

    /// It is called after its town, unless it has a name of its own.
    void read_detachment(xml::Element& element, const Identity& within) {
        element.require("at", "Magdeburg");
        const std::string typed = element.text("at").value_or("");
        const auto at = map_.find(typed);
        Piece piece = read_piece(element, within,
                                 element.text("name").value_or(
                                     fmt::format("{} {}", at ? map_.name(*at) : typed, capitalised(element.name()))));
        piece.kind = enum_named<PieceKind>(element.name()).value();
        read_commander(element, piece, element.text("commander").value_or(""));
        if (piece.kind == PieceKind::garrison) {
            piece.detachment.besieged = element.number("besieged", 0, 99'999).value_or(0);
        }
        const NumberSetting& load = piece.kind == PieceKind::garrison ? setting::garrison_stock : setting::band_load;
        piece.supplies =
            element.number("supplies", 0, limit::days_of_food).value_or(settings_.get(load, piece.scope()));
        piece.units = read_units(element, piece.key, settings_);
        if (piece.strength() == 0) {
            element.error(fmt::format("{} has no troops. Add some, as in <infantry strength=\"4000\"/>.", piece.name));
        }
        if (at && piece.is_stationary() && map_.town_at(*at) == nullptr) {
            element.error("at",
                          fmt::format("there is no town at {} for it to hold. Name a town.", map_.reference(*at)));
        }
        campaign_.pieces.push_back(std::move(piece));
    }

    void read_headquarters(xml::Element& element, const Identity& within) {
        Piece piece = read_piece(element, within, element.required("commander", "Davout"));
        piece.kind = PieceKind::headquarters;
        read_commander(element, piece, piece.name);
        if (const auto points = element.number("strength", 1, 999)) {
            piece.units.push_back({.key = {piece.key.text + "/Command"},
                                   .name = "Command",
                                   .arm = Arm::command,
                                   .full = *points,
                                   .steps = *points});
        }
        if (const auto with = element.text("with"); with && element.has("at")) {
            element.error("with", "a headquarters is either at a place or with a formation. Take one out.");
        } else if (with) {
            attachments_.push_back({campaign_.pieces.size(), *with, element.where("with")});
        }
        campaign_.pieces.push_back(std::move(piece));
    }

    void place_headquarters(const Side& side, Diagnostics& diagnostics) {
        std::vector<std::string> names;
        std::map<std::string, const Piece*> by_name;
        for (const Piece& corps : campaign_.pieces) {
            if (corps.side == side.key && corps.is_corps()) {
                names.push_back(corps.name);
                by_name[fold(corps.name)] = by_name[fold(corps.key.text)] = &corps;
            }
        }
        for (const auto& [index, with, where] : std::exchange(attachments_, {})) {
            const Piece* corps = by_name[fold(with)];
            if (corps == nullptr) {
                diagnostics.error(where,
                                  fmt::format("this side has no formation \"{}\". {}", with, suggest(with, names)));
                continue;
            }
            Piece& headquarters = campaign_.pieces[index];
            headquarters.at = corps->at;
            headquarters.presence = corps->presence;
            headquarters.muster.from_day = std::max(headquarters.muster.from_day, corps->muster.from_day);
            headquarters.muster.entry = corps->muster.entry;
            headquarters.order = {.verb = Verb::follow, .target = corps->key};
        }
    }

    const house::Rules& house_rules_;
    Theatre& theatre_;
    Campaign& campaign_;
    const Map& map_;
    Settings settings_;
    std::map<std::string, Location> names_;
    std::vector<Attachment> attachments_;
};

} // namespace

void read_forces(xml::Element& top, Theatre& theatre, Campaign& campaign, Allegiances& allegiances) {
    Quartermaster quartermaster(theatre, campaign, allegiances.rules());
    top.each({"side"}, [&](xml::Element& side) { quartermaster.read_side(side, allegiances); });
    if (theatre.sides.size() < 2) {
        top.error("a campaign needs two sides. Add each as in <side name=\"French\" colour=\"blue\">.");
    }
    allegiances.settle(campaign, top.diagnostics());
    // The order in which things are listed must make no difference to a game.
    std::ranges::sort(campaign.pieces, {}, &Piece::key);
    std::ranges::sort(campaign.depots, {}, &Depot::at);
}

void check_starting_places(const Campaign& campaign, Diagnostics& diagnostics) {
    const Settings settings = campaign.rules.on_day(1);
    if (!campaign.broken_bridges.empty()) {
        const Ways ways(Network(campaign.theatre->map), settings);
        for (const auto& [bridge, sides] : campaign.broken_bridges) {
            if (!contains(ways.bridges_from(bridge.low), bridge.high)) {
                diagnostics.error({"campaign.xml"},
                                  fmt::format("there is no bridge between {} and {} to be broken. A bridge is a road "
                                              "over a river, between neighbouring places.",
                                              campaign.map().name(bridge.low), campaign.map().name(bridge.high)));
            }
        }
    }
    std::vector<const Piece*> as_listed;
    for (const Piece& piece : campaign.pieces) {
        if (piece.at) {
            as_listed.push_back(&piece);
        }
    }
    std::ranges::stable_sort(as_listed, {}, [&](const Piece* piece) { return campaign.listed_at.at(piece->key); });
    std::map<Place, std::vector<const Piece*>> placed;
    for (const Piece* piece : as_listed) {
        const Place at = piece->at.value();
        const Location& where = campaign.listed_at.at(piece->key);
        // A stack may outgrow its limit in play, and the next phase then begins with it.
        if (const Piece* other = crowded_out_by(*piece, placed[at], campaign.relations, settings);
            other != nullptr &&
            (settings.get(setting::stack_most) == 0 || !campaign.relations.are_friends(piece->side, other->side))) {
            diagnostics.error(where, fmt::format("{} cannot start at {}, because {} does. Move one of them.",
                                                 piece->name, campaign.map().full_name(at), other->name));
        }
        const auto why = piece->order.target ? std::nullopt : why_no_footing(*piece, at, campaign.map(), settings);
        if (why) {
            diagnostics.error(where, *why + ". Start it somewhere else, or draw a road there.");
        }
        placed[at].push_back(piece);
    }
}

} // namespace vedette
