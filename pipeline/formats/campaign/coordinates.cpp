#include "pipeline/formats/campaign/coordinates.hpp"

#include "pipeline/model/plane.hpp"

#include <algorithm>
#include <cstdlib>

namespace vedette {
namespace {

/// On a sphere of the Earth's mean radius, 3,958.8 miles.
constexpr long thousandths_in_a_degree = 69'094;
/// In thousandths of a mile. Nothing is further from the map's corner, so no product of two lengths overflows.
constexpr long furthest_offset = 30'000'000;

/// Of millionths of a degree up to a right angle, in millionths, by Taylor's series.
long whole_cosine(long angle) {
    const long radians = angle * 3'141'593 / (180 * millionths);
    const long square = radians * radians / millionths;
    long sum = millionths;
    for (long power = 12; power > 0; power -= 2) {
        sum = millionths - sum * square / millionths / (power * (power - 1));
    }
    return sum;
}

} // namespace

std::array<long, 2> Surveyor::offset(Fix from, Fix to, long latitude) const {
    const long across = to.across - from.across;
    const long down = to.down - from.down;
    const auto kept = [](long length) { return std::clamp(length, -furthest_offset, furthest_offset); };
    if (!on_globe()) {
        return {kept(across * 1000 / to_the_mile_), kept(down * 1000 / to_the_mile_)};
    }
    return {across * thousandths_in_a_degree / millionths * whole_cosine(latitude) / millionths,
            -down * thousandths_in_a_degree / millionths};
}

long Surveyor::thousandths_between(Fix a, Fix b) const {
    const auto [east, south] = offset(a, b, (a.down + b.down) / 2);
    return whole_root(east * east + south * south);
}

std::optional<Point> Surveyor::frame(const std::vector<Fix>& fixes, int step_miles) {
    const auto [west, east] = std::ranges::minmax(fixes, {}, &Fix::across);
    const auto [least, most] = std::ranges::minmax(fixes, {}, &Fix::down);
    north_west_ = {west.across, on_globe() ? most.down : least.down};
    middle_latitude_ = (least.down + most.down) / 2;
    step_miles_ = step_miles;
    const Fix south_east{east.across, on_globe() ? least.down : most.down};
    if (std::ranges::max(offset(north_west_, south_east, middle_latitude_)) >= furthest_offset) {
        return std::nullopt;
    }
    return Point{point(south_east).x + Point::step, point(south_east).y + Point::step};
}

Point Surveyor::point(Fix fix) const {
    const auto [east, south] = offset(north_west_, fix, middle_latitude_);
    const auto scaled = [&](long length) { return static_cast<int>(length * Point::step / (1000L * step_miles_)); };
    return {Point::step + scaled(east), Point::step + scaled(south)};
}

std::optional<Point> Surveyor::point(std::string_view pair) const {
    const std::vector<std::string> numbers = split(pair, " ");
    const auto first = numbers.size() == 2 ? parse_decimal(numbers[0]) : std::nullopt;
    const auto second = first ? parse_decimal(numbers[1]) : std::nullopt;
    if (!second || (on_globe() && (std::abs(*first) > 90 * millionths || std::abs(*second) > 180 * millionths))) {
        return std::nullopt;
    }
    return point(on_globe() ? Fix{*second, *first} : Fix{*first, *second});
}

} // namespace vedette
