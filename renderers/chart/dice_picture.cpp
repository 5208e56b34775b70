#include "renderers/chart/dice_picture.hpp"

#include "renderers/canvas/canvas.hpp"

#include <algorithm>

namespace vedette::chart {
namespace {

using canvas::Align;
using canvas::Canvas;
using canvas::Colour;
using canvas::Point;

constexpr int die_faces = 6;
constexpr double die_size = 54;
constexpr double die_pitch = 72;
constexpr double face_line = 88;
constexpr double dice_top = 78;
constexpr double dice_gutter = 22;
constexpr double dice_key = 74;
/// A face that has more than this many dice goes on to another line.
constexpr long dice_across = 8;
constexpr Colour baize = canvas::rgb(0xf7f1e1);
constexpr Colour dice_ink = canvas::rgb(0x33302a);
constexpr Colour spent_ink = canvas::rgb(0x8d877a);

canvas::Path pips_of(int face, Point middle, double size) {
    const double out = size * 0.26;
    const double radius = size * 0.085;
    canvas::Path pips;
    const auto pair = [&](Point offset) { pips.circle(middle + offset, radius).circle(middle - offset, radius); };
    if (face % 2 == 1) {
        pips.circle(middle, radius);
    }
    if (face >= 2) {
        pair({out, -out});
    }
    if (face >= 4) {
        pair({out, out});
    }
    if (face == die_faces) {
        pair({out, 0});
    }
    return pips;
}

void draw_die(Canvas& sheet, const DrawnDie& die, Point middle, double size, Colour colour) {
    canvas::Path body;
    body.rounded_rectangle(canvas::Rect::around(middle, size, size), size / 6);
    const canvas::Path pips = pips_of(die.face, middle, size);
    switch (die.mark) {
    case DieMark::hit:
        sheet.fill(body, colour);
        sheet.fill(pips, canvas::lightness(colour) > 0.6 ? dice_ink : canvas::rgb(0xffffff));
        break;
    case DieMark::wasted:
        sheet.stroke(body, {colour, 2, {6, 5}});
        sheet.fill(pips, colour.with_alpha(0.7));
        break;
    case DieMark::cancelled:
        sheet.fill(body, canvas::rgb(0xe0d9c6));
        sheet.fill(pips, spent_ink);
        sheet.stroke(canvas::Path().line(middle - Point{size / 2, size / 2}, middle + Point{size / 2, size / 2}),
                     {dice_ink.with_alpha(0.75), 2.5});
        break;
    }
    sheet.text(die.note, middle + Point{0, size / 2 + 18}, {{.size = 17, .italic = true}, dice_ink, Align::centre});
}

long count_showing(const DiceRow& row, int face) {
    return std::ranges::count(row.dice, face, &DrawnDie::face);
}

long most_showing(const std::array<DiceRow, 2>& throws, int face) {
    return std::max(count_showing(throws.front(), face), count_showing(throws.back(), face));
}

/// How far down each face's lines begin, and lastly where they end.
std::vector<double> line_tops(const std::array<DiceRow, 2>& throws) {
    std::vector<double> tops{dice_top};
    for (int face = 1; face <= die_faces; ++face) {
        const long lines = (most_showing(throws, face) + dice_across - 1) / dice_across;
        tops.push_back(tops.back() + face_line * static_cast<double>(lines));
    }
    return tops;
}

/// `outward` is -1 for the left of the sheet, and 1 for the right.
void draw_throw(Canvas& sheet, const DiceRow& row, double outward, const std::vector<double>& tops) {
    const double middle = sheet.width() / 2.0;
    const Colour colour = canvas::parse_colour(row.colour).value_or(dice_ink);
    const canvas::Font heading{.size = 25, .weight = canvas::Weight::semibold};
    sheet.text(canvas::shortened(row.name, heading, middle - 2 * dice_gutter), {middle + outward * dice_gutter, 44},
               {heading, dice_ink, outward < 0 ? Align::right : Align::left});
    std::array<long, die_faces> placed{};
    for (const DrawnDie& die : row.dice) {
        const auto face = static_cast<std::size_t>(die.face - 1);
        const auto [line, along] = std::div(placed.at(face)++, dice_across);
        draw_die(sheet, die,
                 {middle + outward * (dice_gutter + die_size / 2 + die_pitch * static_cast<double>(along)),
                  tops.at(face) + face_line * static_cast<double>(line) + die_size / 2},
                 die_size, colour);
    }
}

void draw_dice_key(Canvas& sheet, double top) {
    double x = sheet.width() / 2.0 - 235;
    for (const auto& [mark, meaning] : {std::pair(DieMark::hit, "hit"), std::pair(DieMark::cancelled, "cancelled"),
                                        std::pair(DieMark::wasted, "wasted")}) {
        draw_die(sheet, {3, mark, ""}, {x, top + 34}, 30, dice_ink);
        sheet.text(meaning, {x + 25, top + 41}, {{.size = 21}, dice_ink});
        x += mark == DieMark::hit ? 160 : 210;
    }
}

} // namespace

std::string png_of(const std::array<DiceRow, 2>& throws) {
    long widest = 5;
    for (int face = 1; face <= die_faces; ++face) {
        widest = std::max(widest, std::min(dice_across, most_showing(throws, face)));
    }
    const std::vector<double> tops = line_tops(throws);
    Canvas sheet(static_cast<int>(2 * (2 * dice_gutter + die_pitch * static_cast<double>(widest))),
                 static_cast<int>(tops.back() + dice_key), baize);
    const double middle = sheet.width() / 2.0;
    sheet.stroke(canvas::Path().line({middle, 20}, {middle, tops.back() - 10}), {spent_ink, 1});
    draw_throw(sheet, throws.front(), -1, tops);
    draw_throw(sheet, throws.back(), 1, tops);
    draw_dice_key(sheet, tops.back());
    return sheet.png();
}

} // namespace vedette::chart
