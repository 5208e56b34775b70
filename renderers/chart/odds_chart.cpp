#include "renderers/chart/odds_chart.hpp"

#include "renderers/canvas/canvas.hpp"
#include "renderers/chart/line_chart.hpp"
#include "renderers/document/escape.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::chart {
namespace {

std::string_view anchor_of(canvas::Align align) {
    switch (align) {
    case canvas::Align::centre: return "middle";
    case canvas::Align::right: return "end";
    case canvas::Align::left: break;
    }
    return "start";
}

using canvas::Align;
using canvas::Colour;
using canvas::Rect;

constexpr Rect odds_sheet{0, 0, 800, 560};
constexpr Rect results_bar{40, 112, 720, 40};
constexpr double histogram_height = 110;
constexpr Colour odds_paper = canvas::rgb(0xf4edd8);
constexpr Colour odds_ink = canvas::rgb(0x33291c);

/// The chart as bars and words, which either kind of file can show.
struct Drawing {
    struct Bar {
        Rect at;
        Colour colour;
    };
    struct Words {
        std::string text;
        canvas::Point at;
        Align align = Align::left;
        canvas::Font font{17};
    };
    std::vector<Bar> bars{{odds_sheet, odds_paper}};
    std::vector<Words> words;
};

Colour colour_of(const Contender& side) {
    return canvas::parse_colour(side.colour).value_or(odds_ink);
}

std::string per_cent(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

void add_results(Drawing& drawing, const OddsChart& chart) {
    const auto& [attacker, defender] = chart.sides;
    const Rect& bar = results_bar;
    drawing.bars.push_back({bar, canvas::rgb(0xcfc3a0)});
    drawing.bars.push_back({{bar.x, bar.y, bar.width * attacker.wins, bar.height}, colour_of(attacker)});
    drawing.bars.push_back(
        {{bar.right() - bar.width * defender.wins, bar.y, bar.width * defender.wins, bar.height}, colour_of(defender)});
    const double above = bar.y - 9;
    drawing.words.push_back({"Attacker wins " + per_cent(attacker.wins), {bar.x, above}});
    drawing.words.push_back({"Draw " + per_cent(chart.draw), {bar.centre().x, above}, Align::centre});
    drawing.words.push_back({"Defender wins " + per_cent(defender.wins), {bar.right(), above}, Align::right});
}

/// Both sides' losses share their scales.
void add_losses(Drawing& drawing, const OddsChart& chart) {
    long greatest = 1;
    for (const Contender& side : chart.sides) {
        greatest = std::max<long>(greatest, side.losses.empty() ? 0 : side.losses.rbegin()->first);
    }
    const long step = round_step(greatest + 1, 20);
    const long columns = greatest / step + 1;
    std::array<std::map<long, double>, 2> shares;
    double tallest = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const auto& [loss, share] : chart.sides.at(side).losses) {
            tallest = std::max(tallest, shares.at(side)[loss / step] += share);
        }
    }
    const double across = results_bar.width / static_cast<double>(columns);
    for (std::size_t side = 0; side < 2; ++side) {
        const double base = 335 + 185 * static_cast<double>(side);
        const canvas::Font font{17, canvas::Weight::bold};
        const std::string lost = fmt::format("Losses in {}: {}", chart.measure, chart.sides.at(side).name);
        drawing.words.push_back({canvas::shortened(lost, font, results_bar.width),
                                 {results_bar.x, base - histogram_height - 26},
                                 Align::left,
                                 font});
        drawing.bars.push_back({{results_bar.x, base, results_bar.width, 1}, odds_ink});
        for (long column = 0; column < columns; ++column) {
            const double x = results_bar.x + across * static_cast<double>(column);
            const double share = shares.at(side)[column];
            const double height = histogram_height * share / tallest;
            drawing.bars.push_back({{x + 1, base - height, across - 2, height}, colour_of(chart.sides.at(side))});
            if (share >= 0.005) {
                drawing.words.push_back(
                    {fmt::format("{:.0f}%", 100 * share), {x + across / 2, base - height - 4}, Align::centre, {13}});
            }
            if (columns <= 10 || column % 2 == 0) {
                // A column is one amount, or the range that starts at its left edge.
                drawing.words.push_back({chart.loss_label(column * step),
                                         {step == 1 ? x + across / 2 : x, base + 19},
                                         Align::centre,
                                         {15}});
            }
        }
    }
}

Drawing drawing_of(const OddsChart& chart) {
    Drawing drawing;
    const canvas::Font heading{22, canvas::Weight::bold};
    drawing.words.push_back(
        {canvas::shortened(chart.title, heading, results_bar.width), {results_bar.x, 38}, Align::left, heading});
    drawing.words.push_back({chart.method, {results_bar.x, 62}, Align::left, {15}});
    add_results(drawing, chart);
    add_losses(drawing, chart);
    return drawing;
}

std::string hex_of(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", std::lround(255 * colour.red), std::lround(255 * colour.green),
                       std::lround(255 * colour.blue));
}

} // namespace

std::string svg_of(const OddsChart& chart) {
    const Drawing drawing = drawing_of(chart);
    std::string svg =
        fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" )"
                    R"(font-family="'Linux Libertine O', Georgia, serif" fill="{}"><title>{}</title>)",
                    odds_sheet.width, odds_sheet.height, hex_of(odds_ink), document::escape_html(chart.title));
    for (const auto& [at, colour] : drawing.bars) {
        svg += fmt::format("\n<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{:.1f}\" fill=\"{}\"/>", at.x,
                           at.y, at.width, at.height, hex_of(colour));
    }

    for (const auto& [text, at, align, font] : drawing.words) {
        svg +=
            fmt::format("\n<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\" font-size=\"{}\"{}>{}</text>", at.x, at.y,
                        anchor_of(align), font.size, font.weight == canvas::Weight::bold ? " font-weight=\"bold\"" : "",
                        document::escape_html(text));
    }
    return svg + "\n</svg>\n";
}

std::string png_of(const OddsChart& chart) {
    constexpr double sharpness = 1.5;
    const Drawing drawing = drawing_of(chart);
    canvas::Canvas picture(static_cast<int>(odds_sheet.width * sharpness),
                           static_cast<int>(odds_sheet.height * sharpness), odds_paper);
    picture.scale(sharpness);
    for (const auto& [at, colour] : drawing.bars) {
        picture.fill(canvas::Path().rectangle(at), colour);
    }
    for (const auto& [text, at, align, font] : drawing.words) {
        picture.text(text, at, {font, odds_ink, align});
    }
    return picture.png();
}

} // namespace vedette::chart
