#include "pipeline/rules/movement/settings.hpp"
#include "pipeline/rules/movement/slowing.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

int percent_of_march(int whole, int share) {
    return std::max(1, (whole * share + 50) / 100);
}

std::shared_ptr<const PaceTable> with_points_allowed(std::shared_ptr<const PaceTable> table, const Settings& settings,
                                                     const Whom& whom) {
    const int halves = percent_of_march(table->halves, settings.get(setting::march_share, whom));
    if (halves == table->halves) {
        return table;
    }
    PaceTable slower = *table;
    slower.halves = halves;
    return std::make_shared<const PaceTable>(std::move(slower));
}

/// For a piece with an arm that no table is given for.
Gait usual_gait(const Piece& piece, const Settings& settings) {
    const bool is_horse_artillery = piece.is_support() && std::ranges::all_of(piece.units, [](const Unit& unit) {
                                        return unit.type == UnitType::horse;
                                    });
    const NumbersSetting& of_troops =
        leading_arm(piece.units) == Arm::cavalry || is_horse_artillery ? setting::cavalry_pace : setting::corps_pace;
    return Gait::of_steps(
        steps_allowed(piece.is_headquarters() ? setting::headquarters_pace : of_troops, settings, piece.scope()));
}

/// A detached formation has the `pace` of the one that lists its first unit, since no `pace` can name it.
Whom paced_as(const Piece& piece, const Settings& settings) {
    Whom whom = piece.scope();
    if (!piece.parent || piece.units.empty()) {
        return whom;
    }
    for (const TextSetting& arm : setting::paces) {
        for (const Assignment& pace : settings.values_of(arm)) {
            const std::string& listed = pace.scope.formation;
            if (!listed.empty() && piece.units.front().key.text.starts_with(listed + '/')) {
                whom.formation = listed;
            }
        }
    }
    return whom;
}

/// Those that still have men. A piece with none goes as infantry.
std::vector<Arm> arms_on_the_march(const Piece& piece) {
    if (piece.is_headquarters()) {
        return {Arm::cavalry};
    }
    std::vector<Arm> arms;
    for (const Unit& unit : piece.units) {
        if (!unit.destroyed() && unit.arm != Arm::command) {
            insert_sorted(arms, unit.arm);
        }
    }
    return arms.empty() ? std::vector{Arm::infantry} : arms;
}

} // namespace

std::vector<int> steps_allowed(const NumbersSetting& usual, const Settings& settings, const Whom& whom) {
    std::vector<int> steps = settings.get(usual, whom);
    const int share = settings.get(setting::march_share, whom);
    for (int& each : steps) {
        each = percent_of_march(each, share);
    }
    return steps;
}

Pace pace_of(const Piece& piece, const Settings& settings) {
    std::vector<Gait> gaits;
    std::optional<Legs> legs;
    bool lacks_a_table = false;
    const Whom whom = paced_as(piece, settings);
    for (const Arm arm : arms_on_the_march(piece)) {
        auto table = pace_table(arm, settings, whom);
        const Legs own(table.get());
        legs = own.with(legs.value_or(own));
        lacks_a_table = lacks_a_table || !table;
        if (table) {
            const SavedPoints* saved = find_by(piece.saved_points, &SavedPoints::arm, arm);
            gaits.push_back(Gait::of_table(with_points_allowed(std::move(table), settings, piece.scope()), arm,
                                           saved != nullptr ? saved->halves : 0));
        }
    }
    if (lacks_a_table) {
        gaits.push_back(usual_gait(piece, settings));
    }
    return {std::move(gaits), legs};
}

int periods_in_a_day(const Settings& settings) {
    int periods = settings.get(setting::periods);
    for (const TextSetting& arm : setting::paces) {
        for (const Assignment& pace : settings.values_of(arm)) {
            periods = std::max(periods, most_steps(*pace.table));
        }
    }
    return periods;
}

} // namespace vedette
