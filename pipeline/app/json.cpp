#include "pipeline/app/json.hpp"

#include "pipeline/formats/orders/wording.hpp"
#include "pipeline/model/score.hpp"
#include "pipeline/reports/words/number_returns.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace vedette::app {
namespace {

using Json = nlohmann::ordered_json;

std::string text_of(const Json& value) {
    return value.dump(2, ' ', false, Json::error_handler_t::replace);
}

class StatusWriter {
public:
    explicit StatusWriter(const View& view) : view_(view) {}

    Json whole() const {
        Json status{{"format", 1},
                    {"campaign", view_.theatre->name},
                    {"day", view_.clock.day},
                    {"date", iso_date(view_.date())},
                    {"date_text", long_date(view_.date())},
                    {"next", view_.verdict ? Json() : Json(name_of(view_.clock.next))},
                    {"turn", view_.clock.turn}};
        for (const char* list : {"formations", "headquarters", "depots", "holdings", "battles"}) {
            status[list] = Json::array();
        }
        for (const Piece& piece : view_.pieces) {
            status[list_for(piece)].push_back(of(piece));
        }
        for (const Sighting& sighting : view_.sightings) {
            status[list_for(sighting)].push_back(of(sighting));
        }
        for (const Depot& depot : view_.depots) {
            status["depots"].push_back(
                {{"side", side(depot.side)}, {"at", at(depot.at)}, {"supplies", depot.supplies}, {"main", depot.main}});
        }
        for (const auto& [place, holder] : view_.holdings) {
            status["holdings"].push_back({{"place", view_.map().name(place)},
                                          {"at", at(place)},
                                          {"side", side(holder)},
                                          {"numbers", numbers({.place = place})}});
        }
        status["numbers"] = numbers({});
        status["places"] = Json::array();
        for (const auto& [place, known] : view_.numbers.places) {
            status["places"].push_back(
                {{"place", view_.map().name(place)}, {"at", at(place)}, {"numbers", numbers({.place = place})}});
        }
        for (const Battle& battle : view_.battles) {
            status["battles"].push_back(of(battle));
        }
        status["sides"] = sides();
        if (view_.audience.kind == AudienceKind::umpire) {
            status["reminders"] = reminders();
        }
        const auto& verdict = view_.verdict;
        status["verdict"] =
            verdict ? Json{{"winner", winner(verdict->winner)}, {"day", verdict->day}, {"reason", verdict->reason}}
                    : Json();
        return status;
    }

private:
    static const char* list_for(const Identity& piece) {
        return piece.kind == PieceKind::headquarters ? "headquarters" : "formations";
    }
    Json at(std::optional<Place> place) const { return place ? Json(view_.map().reference(*place)) : Json(); }
    Json side(const SideKey& key) const { return view_.theatre->side(key).name; }
    Json winner(const std::optional<SideKey>& key) const { return key ? side(*key) : Json("draw"); }

    Json numbers(const Owner& owner) const {
        Json all = Json::object();
        for (const KnownNumber& known : numbers_known(view_, owner)) {
            all[known.number->name] = known.value;
        }
        return all;
    }

    Json sides() const {
        const Score score{*view_.theatre, view_.relations, view_.holdings, view_.laurels};
        Json all = Json::array();
        for (const Side& each : view_.theatre->sides) {
            all.push_back({{"name", each.name},
                           {"allies", sides_in_relation(each.key, Relation::alliance)},
                           {"neutrals", sides_in_relation(each.key, Relation::peace)},
                           {"points", score.of_side(each.key)},
                           {"pooled_points", score.with_allies(each.key).points},
                           {"numbers", numbers({.side = each.key})}});
            if (contains(view_.defeated, each.key)) {
                all.back()["out"] = true;
            }
        }
        return all;
    }

    Json sides_in_relation(const SideKey& key, Relation relation) const {
        Json names = Json::array();
        for (const Side& other : view_.theatre->sides) {
            if (other.key != key && view_.relations.between(key, other.key) == relation) {
                names.push_back(other.name);
            }
        }
        return names;
    }

    Json reminders() const {
        Json all = Json::array();
        for (const Reminder& reminder : view_.reminders) {
            const Player* player = reminder.from ? view_.player(*reminder.from) : nullptr;
            all.push_back(
                {{"number", reminder.number},
                 {"day", reminder.day},
                 {"from", player != nullptr ? player->name : reminder.from.value_or(PlayerKey{"the umpire"}).text},
                 {"text", reminder.text}});
        }
        return all;
    }

    Json named(const Identity& piece, std::optional<Place> place) const {
        return {{"name", piece.name},
                {"side", side(piece.side)},
                {"army", piece.army},
                {"kind", name_of(piece.kind)},
                {"commander", piece.commander},
                {"at", at(place)},
                {"numbers", numbers({.piece = piece.key})}};
    }

    Json of(const Piece& piece) const {
        Json json = named(piece, piece.at);
        json["strength"] = piece.strength();
        json["supplies"] = piece.supplies;
        json["state"] = name_of(piece.presence);
        if (view_.knows_orders_of(piece)) {
            const auto& commander = piece.command.player ? piece.command.player : piece.command.chief;
            const Player* player = commander ? view_.player(*commander) : nullptr;
            json["order"] = describe_order(piece, view_);
            json["player"] = player != nullptr ? Json(player->name) : Json();
        }
        json["units"] = Json::array();
        for (const Unit& unit : piece.units) {
            json["units"].push_back({{"name", unit.name},
                                     {"arm", name_of(unit.arm)},
                                     {"strength", unit.strength()},
                                     {"full", unit.full},
                                     {"casualties", unit.casualties},
                                     {"morale", name_of(unit.morale)},
                                     {"prisoners", unit.prisoners},
                                     {"captured", unit.captured},
                                     {"guns", unit.guns > 0 ? Json(unit.guns_left()) : Json()}});
        }
        if (piece.is_corps() && piece.parent) {
            json["detached_from"] = view_.name_of(*piece.parent);
        }
        if (const auto& lost = piece.lost_commander) {
            json["lost_commander"] = {{"name", lost->name}, {"fate", name_of(lost->fate)}};
        }
        return json;
    }

    Json of(const Sighting& sighting) const {
        Json json = named(sighting, sighting.at);
        json["strength"] = sighting.strength;
        json["supplies"] = sighting.supplies ? Json(*sighting.supplies) : Json();
        json["state"] = sighting.in_sight ? "in-sight" : "last-seen";
        json["seen"] = sighting.day;
        json["units"] = Json::array();
        return json;
    }

    Json of(const Battle& battle) const {
        Json json{{"id", battle.id.text},
                  {"name", battle.name},
                  {"day", battle.day},
                  {"state", battle.result ? "fought" : "queued"},
                  {"winner", battle.result ? winner(battle.result->winner) : Json()},
                  {"table", Json::array({at(battle.table.front()), at(battle.table.back())})},
                  {"attacker", view_.name_of(battle.attacker)},
                  {"defender", view_.name_of(battle.defender)},
                  {"formations", Json::array()},
                  {"headquarters", Json::array()}};
        for (const Place place : battle.table) {
            json["places"].push_back(at(place));
        }
        for (const Combatant& combatant : battle.combatants) {
            json[list_for(combatant)].push_back({{"name", combatant.name},
                                                 {"side", side(combatant.side)},
                                                 {"at", at(combatant.at)},
                                                 {"arrives", combatant.arrives},
                                                 {"losses", battle.losses(combatant)}});
        }
        return json;
    }

    const View& view_;
};

Json odds_json(const Odds& odds) {
    Json json{{"attacker_wins", odds.attacker.wins},
              {"draw", odds.draw},
              {"defender_wins", odds.defender.wins},
              {"attacker_mean_loss", odds.attacker.mean_loss()},
              {"defender_mean_loss", odds.defender.mean_loss()},
              {"exact", odds.games == 0},
              {"games", odds.games},
              {"margin_of_error", odds.margin_of_error()}};
    if (!odds.table.empty()) {
        json["table"] = odds.table;
    }
    for (const auto& [role, side] : {std::pair("attacker", &odds.attacker), std::pair("defender", &odds.defender)}) {
        if (side->dice) {
            json[fmt::format("{}_dice", role)] = *side->dice;
        }
        if (side->loses_commander) {
            json[fmt::format("{}_commander_risk", role)] = *side->loses_commander;
        }
    }
    return json;
}

Json simulation_json(const Simulation& simulation, const Simulations& all) {
    const Theatre& theatre = *all.theatre;
    const Findings& found = simulation.findings;
    Json json{{"value", simulation.trying ? Json(simulation.trying->value) : Json()},
              {"sides", Json::array()},
              {"draw", found.draws},
              {"undecided", found.undecided},
              {"margin_of_error", found.margin_of_error},
              {"last_day", {{"mean", found.mean_end}, {"earliest", found.earliest_end}, {"latest", found.latest_end}}},
              {"mean_battles", found.mean_battles},
              {"battlefields", Json::array()},
              {"heat_map", simulation.heat_map ? Json(simulation.heat_map->string()) : Json()}};
    for (const Side& side : theatre.sides) {
        json["sides"].push_back({{"name", side.name},
                                 {"temperament", name_of(all.temperaments.at(side.key))},
                                 {"wins", found.sides.at(side.key).wins},
                                 {"mean_loss", found.sides.at(side.key).mean_loss}});
    }
    for (const auto& [place, share] : simulation.battlefields) {
        json["battlefields"].push_back(
            {{"at", theatre.map->reference(place)}, {"name", theatre.map->name(place)}, {"share", share}});
    }
    return json;
}

} // namespace

std::string json_of(const View& status) {
    return text_of(StatusWriter(status).whole());
}

std::string json_of(const Journey& journey) {
    return text_of({{"path", journey.references}, {"miles", journey.miles}, {"days", journey.days}});
}

std::string json_of(const BattleOdds& battle) {
    return text_of(odds_json(battle.odds));
}

std::string json_of(const SortedOrders& sorted) {
    const auto listed = [](const std::vector<ReadAs>& all, const char* whom, const char* text) {
        Json list = Json::array();
        for (const ReadAs& each : all) {
            Json entry{{"from", each.sender}};
            if (whom != nullptr) {
                entry[whom] = each.whom;
            }
            entry[text] = each.text;
            if (!each.kind.empty()) {
                entry["kind"] = each.kind;
            }
            if (each.for_day > 0) {
                entry["day"] = each.for_day;
            }
            list.push_back(std::move(entry));
        }
        return list;
    };
    Json problems = Json::array();
    for (const OpenProblem& each : sorted.problems) {
        problems.push_back({{"number", each.number},
                            {"from", each.sender},
                            {"text", each.words},
                            {"reason", each.cause},
                            {"guess", each.guess ? Json(*each.guess) : Json()},
                            {"held", each.words.empty()},
                            {"queried", each.is_queried},
                            {"file", each.where.file},
                            {"line", each.where.line}});
    }
    return text_of(Json{{"format", 1},
                        {"day", sorted.day},
                        {"orders", listed(sorted.orders, "formation", "order")},
                        {"side_orders", listed(sorted.side_orders, "side", "order")},
                        {"problems", problems},
                        {"letters", listed(sorted.letters, "to", "text")},
                        {"convoys", listed(sorted.convoys, nullptr, "text")},
                        {"reminders", listed(sorted.reminders, nullptr, "text")},
                        {"passed_over", listed(sorted.passed_over, nullptr, "text")},
                        {"notes", listed(sorted.notes, nullptr, "text")},
                        {"silent", sorted.silent}});
}

std::string json_of(const Simulations& simulations) {
    const std::optional<Assignment>& trying = simulations.runs.front().trying;
    Json json{{"games", simulations.games},
              {"from_day", simulations.from_day.value_or(1)},
              {"setting", trying ? Json(trying->name) : Json()},
              {"runs", Json::array()},
              {"changes", Json::array()}};
    for (const Simulation& each : simulations.runs) {
        json["runs"].push_back(simulation_json(each, simulations));
    }
    for (const Side& side : simulations.theatre->sides) {
        if (simulations.shifts.contains(side.key)) {
            const Shift& shift = simulations.shifts.at(side.key);
            json["changes"].push_back({{"name", side.name}, {"wins", shift.change}, {"by_luck", shift.by_luck}});
        }
    }
    return text_of(json);
}

} // namespace vedette::app
