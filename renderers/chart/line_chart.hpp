#pragma once

#include <functional>
#include <string>
#include <vector>

namespace vedette::chart {

struct Reading {
    int x = 0;
    long y = 0;
    /// It is drawn as a ring, which no line joins, and the key says so.
    bool is_estimate = false;
};

struct Line {
    std::string name;
    /// "#rrggbb". Lines differ in their dashes too, for grey print.
    std::string colour;
    /// In order of x. The line breaks wherever an x is missing.
    std::vector<Reading> readings;
};

/// Amounts over days. The scale always has zero in it.
struct LineChart {
    std::string title;
    std::vector<Line> lines;
    std::function<std::string(int)> x_label;
    std::function<std::string(long)> y_label;
    /// Days to mark with an upright rule, such as those of battles.
    std::vector<int> marks;
    std::string marks_name;
};

/// The least of 1, 2, 5, 10, 20... that covers `range` in at most `steps` steps.
long round_step(long range, int steps);

/// An SVG file.
std::string draw(const LineChart& chart);

} // namespace vedette::chart
