#pragma once

#include "pipeline/model/geometry.hpp"
#include "pipeline/support/text.hpp"

namespace vedette {

/// As the umpire gave it, in millionths: longitude and latitude, or x and y.
struct Fix {
    long across = 0;
    long down = 0;

    auto operator<=>(const Fix&) const = default;
};

/// Turns fixes into miles and points, in whole numbers.
class Surveyor {
public:
    /// For longitude and latitude.
    static Surveyor of_globe() { return Surveyor(0); }
    /// For x and y, with so many millionths of them to the mile.
    static Surveyor of_plane(long to_the_mile) { return Surveyor(to_the_mile); }

    bool on_globe() const { return to_the_mile_ == 0; }
    /// Over the ground, in thousandths of a mile. It depends on these two fixes alone.
    long thousandths_between(Fix a, Fix b) const;

    /// Lays the map out round these fixes with a step to spare, and gives its extent. Nothing if it is too vast.
    std::optional<Point> frame(const std::vector<Fix>& fixes, int step_miles);
    Point point(Fix fix) const;
    /// "51.34 12.37" with latitude first, or "120 45" with x first.
    std::optional<Point> point(std::string_view pair) const;

private:
    explicit Surveyor(long to_the_mile) : to_the_mile_(to_the_mile) {}

    /// East and south, in thousandths of a mile.
    std::array<long, 2> offset(Fix from, Fix to, long latitude) const;

    long to_the_mile_;
    Fix north_west_;
    long middle_latitude_ = 0;
    int step_miles_ = 1;
};

} // namespace vedette
