#include "tests/unit/reports/scene.hpp"

#include "pipeline/model/grid.hpp"
#include "pipeline/reports/words/corps_line.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>

namespace vedette::testing_reports {
namespace {

std::shared_ptr<const Map> elbe_country() {
    Map map{.geometry = make_squares({12, 9})};
    const auto place = [&](const std::string& reference) { return map.geometry->find(reference).value(); };
    map.terrain.resize(static_cast<std::size_t>(map.geometry->size()));
    map.terrain[place("C6").index()] = Terrain::woods;
    map.towns = {{"Helmstedt", place("B5")},
                 {"Seehausen", place("E5")},
                 {"Colbitz", place("H2")},
                 {"Magdeburg", place("H5"), TownSize::city},
                 {"Möckern", place("K5")}};
    map.roads = {{RoadClass::main, map.geometry->run(place("A5"), place("L5"))}};
    map.rivers = {{"Elbe"}};
    for (int row = 1; row <= 9; ++row) {
        map.rivers[0].borders.push_back(
            Border::between(place("H" + std::to_string(row)), place("I" + std::to_string(row))));
    }
    return std::make_shared<Map>(map);
}

Identity identity_called(const std::string& name) {
    return {.key = {name}, .name = name, .side = {split(name, " ").at(1)}};
}

} // namespace

Scene::Scene(Audience audience, Measure measure) {
    const auto map = elbe_country();
    view.theatre = std::make_shared<Theatre>(
        Theatre{.name = "Magdeburg",
                .start = {1813, 5, 1},
                .map = map,
                .sides = {{{"French"}, "French", "#1f4e9c"}, {{"Prussian"}, "Prussian", "#b3261e"}},
                .victory = {10, {*map->find("Magdeburg")}},
                .measure = measure});
    view.whole = audience == Audience::umpire();
    view.audience = std::move(audience);
    view.clock.day = 4;
}

Piece& Scene::corps(const std::string& name, std::string_view place) {
    Piece piece{identity_called(name)};
    piece.units = {{.key = {name + " foot"}, .name = "1 Brigade", .full = 4000}};
    piece.presence = Presence::on_map;
    piece.at = at(place);
    piece.supplies = 3;
    return *view.pieces.insert(std::ranges::lower_bound(view.pieces, piece.key, {}, &Piece::key), piece);
}

Sighting& Scene::sighting(const std::string& name, std::string_view place, int day) {
    const Sighting seen{identity_called(name), Arm::infantry, at(place), day, day == view.clock.day, 15000};
    return *view.sightings.insert(std::ranges::lower_bound(view.sightings, seen.key, {}, &Sighting::key), seen);
}

Battle& Scene::battle(const std::string& attacker, const std::string& defender) {
    Battle battle{.id = {"4-colbitz"}, .name = "Colbitz", .day = 4, .attacker = {attacker}, .defender = {defender}};
    for (const Piece& piece : view.pieces) {
        if (piece.key == battle.attacker || piece.key == battle.defender) {
            battle.combatants.push_back({identity_called(piece.name), piece.grade, *piece.at});
            battle.combatants.back().units = piece.units;
        }
    }
    return view.battles.emplace_back(battle);
}

void Scene::march(const std::string& name, std::string_view from, std::string_view to, MarchKind kind) {
    happen(Marched{{name}, kind, view.map().geometry->run(at(from), at(to))});
}

std::string Scene::line_of(const std::string& name) const {
    return corps_line(view, *view.identity({name})).account;
}

Report Scene::report() const {
    return day_report({std::make_shared<View>(view), nullptr}, {});
}

std::vector<std::string> texts_of(const document::Data& list, const std::string& field) {
    std::vector<std::string> texts;
    std::ranges::transform(list.items(), std::back_inserter(texts), [&](const document::Data& item) {
        return field.empty() ? item.text() : item.at(field).text();
    });
    return texts;
}

} // namespace vedette::testing_reports
