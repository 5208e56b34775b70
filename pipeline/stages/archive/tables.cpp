#include "pipeline/stages/archive/tables.hpp"

#include "pipeline/reports/words/number_returns.hpp"
#include "pipeline/reports/words/tidings.hpp"
#include "pipeline/rules/combat/camps.hpp"
#include "pipeline/stages/archive/spreadsheet.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

namespace vedette {
namespace {

using Row = std::vector<SheetCell>;

Row headings(const Row& own) {
    Row row{"campaign", "day", "date"};
    row.insert(row.end(), own.begin(), own.end());
    row.emplace_back("measure");
    return row;
}

Row dated_row(const Theatre& theatre, int day, const Row& own) {
    Row row{theatre.name, day, iso_date(theatre.date_of(day))};
    row.insert(row.end(), own.begin(), own.end());
    row.emplace_back(std::string(name_of(theatre.measure)));
    return row;
}

/// "British and Spanish"
std::string names_in_camp(const Theatre& theatre, const Battle& battle, const SideKey& camp) {
    std::vector<std::string> names;
    for (const SideKey& side : sides_in(battle, camp)) {
        names.push_back(theatre.side(side).name);
    }
    return list_of(names);
}

Row battle_row(const Theatre& theatre, const Battle& battle) {
    const std::optional<BattleResult>& result = battle.result;
    const std::string winner =
        !result ? "" : (result->winner ? names_in_camp(theatre, battle, *result->winner) : "draw");
    Row row{battle.id.text, battle.name, winner, result ? std::string(name_of(result->by)) : ""};
    for (const SideKey& side : {battle.attacking_side(), battle.defending_side()}) {
        row.insert(row.end(), {names_in_camp(theatre, battle, side), battle.strength(side),
                               result ? SheetCell(battle.losses(side)) : ""});
    }
    return dated_row(theatre, battle.day, row);
}

void add_battle_losses(const Theatre& theatre, const Battle& battle, Spreadsheet& losses) {
    for (const Combatant& corps : battle.combatants) {
        for (const Unit& unit : corps.units) {
            const Unit left = battle.after(unit); // Its prisoners have a row of their own, as a surrender.
            if (const int lost = unit.strength() - left.strength() - (left.prisoners - unit.prisoners); lost != 0) {
                losses.add(
                    dated_row(theatre, battle.day,
                              {theatre.side(corps.side).name, corps.name, unit.name, "battle", battle.id.text, lost}));
            }
        }
    }
}

void add_other_losses(const View& view, const Theatre& theatre, Spreadsheet& losses) {
    constexpr std::array not_here{StrengthCause::battle, StrengthCause::muster, StrengthCause::pooling,
                                  StrengthCause::transfer};
    for (const StrengthChanged* changed : events_of<StrengthChanged>(view.events)) {
        const Identity* piece = view.identity(changed->piece);
        const Unit* unit = view.unit(changed->unit);
        if (changed->change < 0 && piece != nullptr && !contains(not_here, changed->cause)) {
            losses.add(dated_row(theatre, view.clock.day,
                                 {theatre.side(piece->side).name, piece->name, unit != nullptr ? unit->name : "",
                                  std::string(name_of(changed->cause)), "", -changed->change}));
        }
    }
}

void add_positions(const View& view, const Theatre& theatre, Spreadsheet& positions) {
    const auto add = [&](const Identity& piece, Place at, const SheetCell& seen_on, const SheetCell& supplies,
                         int strength) {
        const Town* town = view.map().town_at(at);
        positions.add(
            dated_row(theatre, view.clock.day,
                      {theatre.side(piece.side).name, piece.name, std::string(name_of(piece.kind)),
                       view.map().reference(at), town != nullptr ? town->name : "", seen_on, supplies, strength}));
    };
    for (const Piece& piece : view.pieces) {
        if (piece.at) {
            add(piece, *piece.at, "", piece.supplies, piece.strength());
        }
    }
    for (const Sighting& seen : view.sightings) {
        add(seen, seen.at, seen.day, seen.supplies ? SheetCell(*seen.supplies) : "", seen.strength);
    }
}

/// With the rules that made them, each once.
std::pair<int, std::vector<std::string>> sum_of_changes(const std::vector<const NumberChanged*>& changes) {
    int change = 0;
    std::vector<std::string> rules;
    for (const NumberChanged* changed : changes) {
        change += changed->change;
        if (!changed->rule.empty() && !contains(rules, changed->rule)) {
            rules.push_back(changed->rule);
        }
    }
    return {change, rules};
}

void add_number_rows(const View& view, const Theatre& theatre, Spreadsheet& numbers) {
    for (const auto& [owner, known] : number_returns(view)) {
        const Identity* piece = owner.piece ? view.identity(*owner.piece) : nullptr;
        const SideKey* holder = owner.place ? find_in(view.holdings, *owner.place) : nullptr;
        const std::optional<SideKey> side = piece != nullptr ? piece->side : holder != nullptr ? *holder : owner.side;
        const std::string name = piece != nullptr ? piece->name : owner.place ? view.map().name(*owner.place) : "";
        for (const auto& [number, value, changes] : known) {
            const auto [change, rules] = sum_of_changes(changes);
            numbers.add(dated_row(theatre, view.clock.day,
                                  {std::string(name_of(owner.level())), side ? theatre.side(*side).name : "", name,
                                   number->name, value, number->words.empty() ? "" : number->spelt(value), change,
                                   join(rules, "; ")}));
        }
    }
}

void add_news_rows(const View& view, const Theatre& theatre, Spreadsheet& news) {
    for (const Tiding& tiding : tidings_of(view)) {
        news.add(dated_row(theatre, view.clock.day, {tiding.about, tiding.text}));
    }
    for (const Tiding& tiding : tidings_for_umpire(view)) {
        news.add(
            dated_row(theatre, view.clock.day,
                      {tiding.about.empty() ? "To the umpire" : "To the umpire, of " + tiding.about, tiding.text}));
    }
}

} // namespace

std::map<std::string, std::string> tables_of(const std::vector<Annals>& phases) {
    Spreadsheet battles(headings({"battle", "name", "winner", "fought by", "attacker", "attacker's strength",
                                  "attacker's losses", "defender", "defender's strength", "defender's losses"}));
    Spreadsheet losses(headings({"side", "formation", "unit", "cause", "battle", "lost"}));
    Spreadsheet positions(
        headings({"side", "formation", "kind", "place", "town", "last seen on day", "supplies", "strength"}));
    Spreadsheet numbers(headings({"for", "side", "name", "number", "value", "word", "change", "rules"}));
    Spreadsheet news(headings({"about", "text"}));
    bool has_house_rules = false;
    for (const Annals& phase : phases) {
        phase.for_each_view([&](const View& view) {
            for (const RecordedBattle& each : phase.battles) {
                if (each.battle.day == view.clock.day) {
                    battles.add(battle_row(*phase.theatre, each.battle));
                    add_battle_losses(*phase.theatre, each.battle, losses);
                }
            }
            add_other_losses(view, *phase.theatre, losses);
            add_positions(view, *phase.theatre, positions);
            add_number_rows(view, *phase.theatre, numbers);
            add_news_rows(view, *phase.theatre, news);
            has_house_rules = has_house_rules || view.settings.house != nullptr;
        });
    }
    std::map<std::string, std::string> tables{
        {"battles.csv", battles.bytes()}, {"losses.csv", losses.bytes()}, {"positions.csv", positions.bytes()}};
    if (has_house_rules) {
        tables.insert({{"numbers.csv", numbers.bytes()}, {"news.csv", news.bytes()}});
    }
    return tables;
}

} // namespace vedette
