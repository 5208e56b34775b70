#include "renderers/chart/line_chart.hpp"

#include "renderers/document/escape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace vedette::chart {
namespace {

using document::escape_html;

constexpr int width = 640;
constexpr int margin = 72;
constexpr int right = 606;
constexpr int top = 48;
constexpr int bottom = 260;
constexpr int key_top = bottom + 54;
constexpr int key_row = 24;
constexpr std::string_view mark_style = R"(stroke="#a8781c" stroke-width="1.5" stroke-dasharray="2 3")";

struct Scale {
    int first = std::numeric_limits<int>::max();
    int last = std::numeric_limits<int>::min();
    long step = 1;
    long lowest = 0;
    long highest = 1;
    int left = margin;

    double x(int day) const { return left + (right - left) * static_cast<double>(day - first) / (last - first); }
    double y(long amount) const {
        return bottom - (bottom - top) * static_cast<double>(amount - lowest) / static_cast<double>(highest - lowest);
    }
};

Scale scale_of(const LineChart& chart) {
    Scale scale;
    for (const Line& line : chart.lines) {
        for (const Reading& reading : line.readings) {
            scale.first = std::min(scale.first, reading.x);
            scale.last = std::max(scale.last, reading.x);
            scale.lowest = std::min(scale.lowest, reading.y);
            scale.highest = std::max(scale.highest, reading.y);
        }
    }
    scale.first = scale.first > scale.last ? 0 : scale.first;
    scale.last = std::max(scale.last, scale.first + 1);
    scale.step = round_step(scale.highest - scale.lowest, 5);
    scale.lowest = (scale.lowest - scale.step + 1) / scale.step * scale.step;
    scale.highest = (scale.highest + scale.step - 1) / scale.step * scale.step;
    for (long amount = scale.lowest; amount <= scale.highest; amount += scale.step) {
        constexpr int letter = 8;
        const auto letters = static_cast<int>(std::min<std::size_t>(chart.y_label(amount).size(), 30));
        scale.left = std::max(scale.left, letter * letters);
    }
    return scale;
}

std::string label(double x, double y, std::string_view anchor, std::string_view text) {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\">{}</text>\n", x, y, anchor,
                       escape_html(text));
}

/// A round number, or more if the labels are so long that they would touch.
int days_between_labels(const LineChart& chart, const Scale& scale) {
    constexpr double letter_width = 8;
    const auto is_crowded = [&](int every) {
        for (int day = scale.first; day + every <= scale.last; day += every) {
            const auto letters = static_cast<double>(chart.x_label(day).size() + chart.x_label(day + every).size());
            if (letters * letter_width / 2 > scale.x(day + every) - scale.x(day)) {
                return true;
            }
        }
        return false;
    };
    auto every = static_cast<int>(round_step(scale.last - scale.first, 5));
    while (is_crowded(every)) {
        ++every;
    }
    return every;
}

std::string axes(const LineChart& chart, const Scale& scale) {
    std::string svg;
    for (long amount = scale.lowest; amount <= scale.highest; amount += scale.step) {
        svg += fmt::format("<path d=\"M{} {:.1f}H{}\" stroke=\"{}\"/>\n", scale.left, scale.y(amount), right,
                           amount == 0 ? "#33291c" : "#ddd2b4");
        svg += label(scale.left - 8, scale.y(amount) + 5, "end", chart.y_label(amount));
    }
    const int every = days_between_labels(chart, scale);
    for (int day = scale.first; day <= scale.last; day += every) {
        svg += fmt::format("<path d=\"M{:.1f} {}v5\" stroke=\"#33291c\"/>\n", scale.x(day), bottom);
        svg += label(scale.x(day), bottom + 22, "middle", chart.x_label(day));
    }
    for (const int day : chart.marks) {
        if (day >= scale.first && day <= scale.last) {
            svg += fmt::format("<path d=\"M{:.1f} {}V{}\" {}/>\n", scale.x(day), top, bottom, mark_style);
        }
    }
    return svg;
}

std::string style_of(const Line& line, std::size_t index) {
    constexpr std::array dashes{"none", "9 6", "1 6", "12 6 1 6"};
    return fmt::format(R"(fill="none" stroke="{}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round" )"
                       R"(stroke-dasharray="{}")",
                       escape_html(line.colour), dashes.at(index % dashes.size()));
}

std::string ring(double x, double y, std::string_view colour) {
    return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="5" fill="#f4edd8" stroke="{}" stroke-width="2"/>{})", x, y,
                       escape_html(colour), '\n');
}

bool are_joined(const Reading& first, const Reading& second) {
    return first.x + 1 == second.x && !first.is_estimate && !second.is_estimate;
}

std::string trace(const Line& line, std::size_t index, const Scale& scale) {
    std::string path;
    std::string dots;
    for (std::size_t at = 0; at < line.readings.size(); ++at) {
        const Reading& here = line.readings[at];
        if (here.is_estimate) {
            dots += ring(scale.x(here.x), scale.y(here.y), line.colour);
            continue;
        }
        const bool joined = at > 0 && are_joined(line.readings[at - 1], here);
        const bool goes_on = at + 1 < line.readings.size() && are_joined(here, line.readings[at + 1]);
        if (joined && goes_on && line.readings[at - 1].y == here.y && here.y == line.readings[at + 1].y) {
            continue;
        }
        path += fmt::format("{}{:.1f} {:.1f}", joined ? 'L' : 'M', scale.x(here.x), scale.y(here.y));
        if (!goes_on) {
            dots += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"4\" fill=\"{}\"/>\n", scale.x(here.x),
                                scale.y(here.y), escape_html(line.colour));
        }
    }
    return fmt::format("<path d=\"{}\" {}/>\n{}", path, style_of(line, index), dots);
}

/// The key has two entries to a row.
std::pair<int, int> place_in_key(std::size_t index) {
    return {margin + static_cast<int>(index % 2) * (right - margin) / 2,
            key_top + static_cast<int>(index / 2) * key_row};
}

std::string key_entry(std::size_t index, std::string_view style, std::string_view name) {
    const auto [x, y] = place_in_key(index);
    return fmt::format("<path d=\"M{} {}h36\" {}/>\n", x, y - 5, style) + label(x + 46, y, "start", name);
}

} // namespace

long round_step(long range, int steps) {
    for (long power = 1;; power *= 10) {
        for (const long step : {power, 2 * power, 5 * power}) {
            if (step * steps >= range) {
                return step;
            }
        }
    }
}

std::string draw(const LineChart& chart) {
    const Scale scale = scale_of(chart);
    std::string body = axes(chart, scale);
    std::size_t entries = 0;
    for (const Line& line : chart.lines) {
        body += trace(line, entries, scale) + key_entry(entries, style_of(line, entries), line.name);
        ++entries;
    }
    const auto estimated = std::ranges::find_if(
        chart.lines, [](const Line& line) { return std::ranges::any_of(line.readings, &Reading::is_estimate); });
    if (estimated != chart.lines.end()) {
        const auto [x, y] = place_in_key(entries++);
        body += ring(x + 18, y - 5, estimated->colour) + label(x + 46, y, "start", "A scout's round figure");
    }
    if (!chart.marks.empty()) {
        body += key_entry(entries++, mark_style, chart.marks_name);
    }
    const int height = key_top + static_cast<int>((entries + 1) / 2) * key_row - 6;
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
                       R"(font-family="'Linux Libertine O', Georgia, serif" font-size="16" fill="#33291c">)"
                       "\n<title>{2}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"#f4edd8\"/>\n"
                       "<text x=\"16\" y=\"28\" font-size=\"19\" font-weight=\"bold\">{2}</text>\n{3}</svg>\n",
                       width, height, escape_html(chart.title), body);
}

} // namespace vedette::chart
