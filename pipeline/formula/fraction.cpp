#include "pipeline/formula/fraction.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette::formula {

Fraction Fraction::reduced(Wide above, Wide below, Mishaps& mishaps) {
    if (below == 1 && above <= largest && above >= -largest) {
        return static_cast<std::int64_t>(above);
    }
    constexpr Wide longest_term = Wide{1} << 62;
    constexpr Wide billion = 1'000'000'000;
    const Wide sign = (above < 0) == (below < 0) ? 1 : -1;
    above = above < 0 ? -above : above;
    below = below < 0 ? -below : below;
    if (above / below > largest) {
        mishaps.too_large = true;
        return static_cast<std::int64_t>(sign * largest);
    }
    Wide common = above;
    for (Wide rest = below; rest != 0;) {
        common = std::exchange(rest, common % rest);
    }
    above /= common;
    below /= common;
    if (above > longest_term || below > longest_term) {
        const Wide whole = above / below;
        const Wide scale = whole < billion ? billion : 1;
        Wide rest = above % below;
        for (; below > longest_term; below /= 2) {
            rest /= 2;
        }
        return reduced(sign * (whole * scale + rest * scale / below), scale, mishaps);
    }
    Fraction fraction(static_cast<std::int64_t>(sign * above));
    fraction.below_ = static_cast<std::int64_t>(below);
    return fraction;
}

Fraction Fraction::plus(Fraction other, Mishaps& mishaps) const {
    return reduced(Wide{above_} * other.below_ + Wide{other.above_} * below_, Wide{below_} * other.below_, mishaps);
}

Fraction Fraction::times(Fraction other, Mishaps& mishaps) const {
    return reduced(Wide{above_} * other.above_, Wide{below_} * other.below_, mishaps);
}

Fraction Fraction::over(Fraction other, Mishaps& mishaps) const {
    if (!other.is_true()) {
        mishaps.divided_by_zero = true;
        return {};
    }
    return reduced(Wide{above_} * other.below_, Wide{below_} * other.above_, mishaps);
}

Fraction Fraction::operator-() const {
    Fraction opposite = *this;
    opposite.above_ = -above_;
    return opposite;
}

std::int64_t Fraction::floor() const {
    return above_ / below_ - (above_ % below_ < 0 ? 1 : 0);
}

std::int64_t Fraction::round() const {
    return above_ < 0 ? -(-*this).round() : above_ / below_ + (above_ % below_ * 2 >= below_ ? 1 : 0);
}

std::string Fraction::text() const {
    if (is_whole()) {
        return std::to_string(above_);
    }
    constexpr int thousand = 1000;
    const Wide size = above_ < 0 ? -above_ : above_;
    const auto thousandths = static_cast<std::int64_t>((size * thousand * 2 + below_) / (Wide{below_} * 2));
    std::string figures =
        fmt::format("{}{}.{:03}", above_ < 0 ? "-" : "", thousandths / thousand, thousandths % thousand);
    if (thousand % below_ == 0) {
        figures.erase(figures.find_last_not_of('0') + 1);
    }
    return figures;
}

std::strong_ordering Fraction::operator<=>(const Fraction& other) const {
    return Wide{above_} * other.below_ <=> Wide{other.above_} * below_;
}

} // namespace vedette::formula
