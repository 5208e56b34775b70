#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace vedette::formula {

/// What went wrong in some arithmetic. It always gives an answer, and the same one on every machine.
struct Mishaps {
    bool divided_by_zero = false;
    bool too_large = false;
};

/// An exact number, in its lowest terms. One beyond `largest` either way becomes that, and one whose terms are too long
/// is rounded down to nine decimal places.
class Fraction {
public:
    static constexpr std::int64_t largest = 1'000'000'000'000'000;

    Fraction() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): a whole number is a fraction.
    Fraction(std::int64_t whole) : above_(whole) {}

    Fraction plus(Fraction other, Mishaps& mishaps) const;
    Fraction times(Fraction other, Mishaps& mishaps) const;
    /// Dividing by zero gives 0.
    Fraction over(Fraction other, Mishaps& mishaps) const;
    Fraction operator-() const;

    std::int64_t floor() const;
    std::int64_t ceil() const { return -(-*this).floor(); }
    /// Halves go away from zero, as in a spreadsheet.
    std::int64_t round() const;
    bool is_true() const { return above_ != 0; }
    bool is_whole() const { return below_ == 1; }

    /// "7", "2.5", "0.333"
    std::string text() const;

    bool operator==(const Fraction&) const = default;
    std::strong_ordering operator<=>(const Fraction& other) const;

private:
    __extension__ using Wide = __int128;

    static Fraction reduced(Wide above, Wide below, Mishaps& mishaps);

    std::int64_t above_ = 0;
    std::int64_t below_ = 1;
};

} // namespace vedette::formula
