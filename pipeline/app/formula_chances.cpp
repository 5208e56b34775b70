#include "pipeline/app/formula_chances.hpp"

#include "pipeline/house/reckoner.hpp"

namespace vedette::app {
namespace {

constexpr std::size_t most_falls = 50'000;
constexpr long most_sums = 600;

/// Gives each sum of each throw in turn, as an odometer does, with its chance.
class Odometer final : public house::Thrower {
public:
    int throw_dice(int count, int faces, std::vector<int>& /*thrown*/) override {
        if (reached_ == wheels_.size()) {
            wheels_.push_back({&chances_of_sums(count, faces)});
        }
        const Wheel& wheel = wheels_[reached_++];
        chance_ *= wheel.chances->at(wheel.at);
        return count + static_cast<int>(wheel.at);
    }

    /// Of the sums that it has given since it last turned.
    double chance() const { return chance_; }

    /// False once it has given them all.
    bool turn() {
        while (!wheels_.empty() && ++wheels_.back().at == wheels_.back().chances->size()) {
            wheels_.pop_back();
        }
        reached_ = 0;
        chance_ = 1;
        return !wheels_.empty();
    }

private:
    struct Wheel {
        const std::vector<double>* chances = nullptr;
        std::size_t at = 0;
    };

    /// From the least sum up.
    const std::vector<double>& chances_of_sums(int count, int faces) {
        std::vector<double>& sums = sums_[{count, faces}];
        if (sums.empty()) {
            sums = {1};
            for (int die = 0; die < count; ++die) {
                std::vector<double> next(sums.size() + static_cast<std::size_t>(faces) - 1);
                for (std::size_t sum = 0; sum < sums.size(); ++sum) {
                    std::ranges::for_each(std::span(next).subspan(sum, static_cast<std::size_t>(faces)),
                                          [&](double& each) { each += sums[sum] / faces; });
                }
                sums = std::move(next);
            }
        }
        return sums;
    }

    std::map<std::pair<int, int>, std::vector<double>> sums_;
    std::vector<Wheel> wheels_;
    std::size_t reached_ = 0;
    double chance_ = 1;
};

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
    Odometer odometer;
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
