#include "pipeline/reports/battle/figure_scale.hpp"

#include "pipeline/rules/combat/brigade/rules.hpp"
#include "pipeline/settings/sheet.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::story {
namespace {

long nearest_whole(long number, long over) {
    return std::max(1L, (2 * number + over) / (2 * over));
}

} // namespace

FigureScale::FigureScale(const Settings& settings, Measure measure)
    : measure_(measure), guns_to_a_model_(settings.get(setting::guns_per_model)) {
    const std::vector<int> to_a_brigade = settings.get(brigade::figures_setting);
    ratios_ = {{{to_a_brigade.at(foot), 4000}, {to_a_brigade.at(horse), 1000}, {1, 1000}}};
    crew_ = to_a_brigade.at(guns);
    const std::vector<int> men = settings.get(setting::men_per_figure);
    for (const Kind kind : {foot, horse}) {
        if (const int own = men.empty() ? 0 : men.at(std::min<std::size_t>(kind, men.size() - 1)); own > 0) {
            ratios_.at(kind) = {1, own};
        }
    }
}

FigureScale::Kind FigureScale::kind_of(const Unit& unit) {
    switch (unit.arm) {
    case Arm::infantry: return foot;
    case Arm::cavalry: return horse;
    case Arm::artillery:
    case Arm::machine_guns:
    case Arm::transport:
    case Arm::command: break;
    }
    return guns;
}

long FigureScale::count_for(const Unit& unit) const {
    const Kind kind = kind_of(unit);
    const Ratio& ratio = ratios_.at(kind);
    if (kind == guns && guns_to_a_model_ > 0 && unit.guns > 0) {
        return nearest_whole(unit.guns_left(), guns_to_a_model_);
    }
    switch (measure_) {
    case Measure::figures: return unit.strength();
    case Measure::points: return nearest_whole(ratio.figures * unit.strength(), unit.full);
    case Measure::men: break;
    }
    const long men = std::min(unit.strength(), unit.full_with_guns_left());
    return kind == guns && guns_to_a_model_ > 0 ? nearest_whole(men, long{men_to_a_gun} * guns_to_a_model_)
                                                : nearest_whole(men * ratio.figures, ratio.men);
}

std::string FigureScale::figures_of(const Unit& unit) const {
    return kind_of(unit) == guns ? count_of(count_for(unit), "gun") : with_commas(count_for(unit));
}

std::string FigureScale::figures_for(const std::vector<const Unit*>& units) const {
    std::array<long, 3> counts{};
    for (const Unit* unit : units) {
        counts.at(kind_of(*unit)) += count_for(*unit);
    }
    std::vector<std::string> parts{
        with_commas(counts[foot]) + " infantry", with_commas(counts[horse]) + " cavalry",
        count_of(counts[guns], "gun") +
            (measure_ == Measure::figures ? "" : fmt::format(" with {} crew", counts[guns] * crew_))};
    std::erase_if(parts, [](const std::string& part) { return part.starts_with("0 "); });
    return list_of(parts);
}

std::string FigureScale::text() const {
    if (measure_ != Measure::men) {
        return "";
    }
    const auto men_to_one = [&](Kind kind) {
        return with_commas(nearest_whole(ratios_.at(kind).men, ratios_.at(kind).figures));
    };
    return fmt::format("A figure is {} foot or {} horse, and a model gun is {}.", men_to_one(foot), men_to_one(horse),
                       guns_to_a_model_ > 0 ? count_of(guns_to_a_model_, "gun") : men_to_one(guns) + " gunners");
}

} // namespace vedette::story
