#include "pipeline/rules/movement/marcher.hpp"

#include "pipeline/rules/movement/settings.hpp"

namespace vedette {

Pace pace_of(const Piece& piece, const Settings& settings) {
    const bool is_horse_artillery = piece.is_support() && std::ranges::all_of(piece.units, [](const Unit& unit) {
                                        return unit.type == UnitType::horse;
                                    });
    const NumbersSetting& of_troops =
        leading_arm(piece.units) == Arm::cavalry || is_horse_artillery ? setting::cavalry_pace : setting::corps_pace;
    return Pace::steps_a_day(
        settings.get(piece.is_headquarters() ? setting::headquarters_pace : of_troops, piece.scope()));
}

void Marcher::wait(Outcome why, const Piece* other) {
    wish.reset();
    time = 0;
    hindrance = Hindrance{why, other != nullptr ? std::optional(other->key) : std::nullopt};
}

void Marcher::take_step(const Game& game) {
    const Wish taken = wish.value();
    const bool continues = !legs.empty() && (legs.back().kind == taken.kind ||
                                             (legs.back().kind == MarchKind::entry && taken.kind == MarchKind::march));
    if (!continues) {
        legs.push_back({piece->key, taken.kind, piece->at ? std::vector{*piece->at} : std::vector<Place>{}});
    }
    legs.back().path.push_back(taken.to);
    time = std::max(0, time - pace.time_for(taken.link));
    stepped = true;
    game.step(*piece, taken.to);

    std::vector<Place>& via = piece->order.via;
    while (!via.empty() && via.front() == taken.to) {
        via.erase(via.begin());
    }
}

} // namespace vedette
