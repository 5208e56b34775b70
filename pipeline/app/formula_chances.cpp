#include "pipeline/app/formula_chances.hpp"

#include "pipeline/house/odometer.hpp"

namespace vedette::app {
namespace {

constexpr std::size_t most_falls = 50'000;
constexpr long most_sums = 600;

} // namespace

double as_decimal(house::Fraction value) {
    constexpr std::int64_t places = 1'000'000'000;
    formula::Mishaps none;
    const std::int64_t part = value.plus(-value.floor(), none).times(places, none).round();
    return static_cast<double>(value.floor()) + static_cast<double>(part) / static_cast<double>(places);
}

std::optional<FormulaChances> chances_of(const house::Formula& formula, const house::Scene& scene,
                                         const house::Board& board, std::size_t subjects) {
    if (any_part(formula.expression, [](const house::Expression& part) {
            return part.dice > 1 && long{part.dice} * part.faces > most_sums;
        })) {
        return std::nullopt;
    }
    house::Odometer odometer;
    std::map<house::Fraction, double> values;
    for (std::size_t falls = 0; falls == 0 || odometer.turn(); falls += subjects) {
        if (falls > most_falls) {
            return std::nullopt;
        }
        const house::Fraction value = house::Reckoner(board, odometer).value_of(formula, scene, {});
        values[value] += odometer.chance();
    }
    FormulaChances chances;
    for (const auto& [value, chance] : values) {
        chances.mean += chances.values.emplace_back(as_decimal(value), chance).first * chance;
        chances.holds += value.is_true() ? chance : 0;
    }
    return chances;
}

} // namespace vedette::app
