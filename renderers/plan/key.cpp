#include "renderers/map/layers/cover.hpp"
#include "renderers/map/layers/rivers.hpp"
#include "renderers/map/layers/roads.hpp"
#include "renderers/plan/layers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <tuple>

namespace vedette::plan {
namespace {

using Entries = std::vector<map::LegendEntry>;

constexpr Livery no_side{0, canvas::rgb(0x7d7464)};

map::LegendEntry block_entry(const std::string& text, const Block& sample) {
    return {text, 36, [sample](Canvas& canvas) { paint_block(canvas, sample, {}, {0, -1}, 34); }};
}

void list_blocks(Entries& entries, const Plan& plan) {
    const auto add_if_any = [&](const std::string& text, const Block& sample, auto matches) {
        if (std::ranges::any_of(plan.blocks, matches)) {
            entries.push_back(block_entry(text, sample));
        }
    };
    for (const map::Force& force : plan.forces) {
        add_if_any(force.name, {force.livery}, [&](const Block& each) { return each.livery == force.livery; });
    }
    for (const auto& [text, arm] :
         {std::pair("Infantry", Arm::infantry), {"Cavalry", Arm::cavalry}, {"Guns", Arm::artillery}}) {
        add_if_any(plan.terms(text), {no_side, arm}, [wanted = arm](const Block& each) { return each.arm == wanted; });
    }
    const auto is_numbered = [](const Block& each) { return !each.label.empty() && each.meaning.empty(); };
    if (const auto numbered = std::ranges::find_if(plan.blocks, is_numbered); numbered != plan.blocks.end()) {
        entries.push_back(block_entry(plan.terms("Brigade’s number"), {.livery = no_side, .label = numbered->label}));
    }
    for (const auto& [text, state] :
         {std::pair("In square", State::in_square), {"Shaken", State::shaken}, {"Routed", State::routed}}) {
        add_if_any(text, {.livery = no_side, .state = state},
                   [wanted = state](const Block& each) { return each.state == wanted; });
    }
    add_if_any("A dot for each tenth lost today", {.livery = no_side, .casualties = 2},
               [](const Block& each) { return each.casualties > 0; });
}

map::LegendEntry arrow_entry(const std::string& text, Movement movement, const Livery& livery) {
    const PlacedArrow sample{movement, {{{-27, 0}, {27, 0}}, livery}};
    return {text, 54,
            [sample](Canvas& canvas) { paint_arrow(canvas, sample, std::min(unit_of(sample.movement), 1.1)); }};
}

void list_flags_and_arrows(Entries& entries, const Plan& plan, const Layout& layout) {
    for (const bool chief : {true, false}) {
        if (std::ranges::count(plan.generals, chief, &General::chief) > 0) {
            entries.push_back({chief ? "Commander-in-chief" : "General", chief ? 32.0 : 22.0, [chief](Canvas& canvas) {
                                   paint_flag(canvas, {.livery = no_side, .chief = chief}, {});
                               }});
        }
    }
    if (const auto flight = std::ranges::find(layout.arrows, Movement::flight, &PlacedArrow::movement);
        flight != layout.arrows.end()) {
        entries.push_back(arrow_entry("Flight", Movement::flight, flight->trail.livery));
    }
}

void list_water(Entries& entries, const Plan& plan, const Layout& layout) {
    const map::RiverCourse sample{"", {{0, -15}, {0, 15}}, {13, 13}};
    const auto in_sight = [&](Point at) { return layout.ground.sheet.area.contains(at); };
    const auto bars_the_way = [&](const Reach& reach) {
        return reach.in_play && std::ranges::any_of(map::resampled({reach.from, reach.to}, 2),
                                                    [&](Point at) { return plan.window.contains(at); });
    };
    if (std::ranges::any_of(plan.rivers, bars_the_way)) {
        entries.push_back({"River, crossed only at a bridge or ford", 18,
                           [sample](Canvas& canvas) { map::paint_rivers(canvas, {sample}, 1); }});
    }
    if (std::ranges::any_of(layout.idle_rivers,
                            [&](const auto& river) { return std::ranges::any_of(river.line, in_sight); })) {
        entries.push_back(
            {"River, no obstacle in this battle", 18, [sample](Canvas& canvas) { paint_idle_river(canvas, sample); }});
    }
    for (const map::CrossingKind kind : {map::CrossingKind::bridge, map::CrossingKind::ford}) {
        if (std::ranges::count(layout.crossings, kind, &map::PlacedCrossing::kind) > 0) {
            entries.push_back({kind == map::CrossingKind::ford ? "Ford" : "Bridge", 32, [sample, kind](Canvas& canvas) {
                                   map::paint_rivers(canvas, {sample}, 1);
                                   map::paint_roads(canvas, {{{}, {{-14, 0}, {14, 0}}}}, 1);
                                   map::paint_crossing(canvas, {{}, {1, 0}, 13, kind}, 1);
                               }});
        }
    }
}

void paint_swatch(Canvas& canvas, Colour colour) {
    const Path swatch = Path().rectangle(Rect::around({}, 40, 28));
    map::fill_and_edge(canvas, swatch, colour, inks::sepia, 1.2);
    canvas.clip(swatch);
}

map::LegendEntry ground_entry(const std::string& text, const Scenery& piece) {
    return {text, 40, [text, piece](Canvas& canvas) {
                const Rect box = Rect::around({}, 40, 28);
                paint_swatch(canvas, inks::paper);
                canvas.stamp(
                    fmt::format("A plan's sample of {} {} {}", text, static_cast<int>(piece.ground), piece.variety),
                    box, [&](Canvas& sample) {
                        if (is_expanse(piece.ground)) {
                            paint_expanse_sample(sample, piece.ground, box);
                        } else {
                            paint_scenery(sample, piece, {.unit = 0.75}, {});
                        }
                    });
            }};
}

void list_ground(Entries& entries, const Plan& plan) {
    const auto add_if_any = [&](const std::string& text, Terrain ground, double radius) {
        std::map<std::string, std::size_t> varieties;
        for (const Scenery& each : plan.scenery) {
            if (each.ground == ground && plan.window.grown(0.7 * each.radius).contains(each.at)) {
                varieties.emplace(each.kind.empty() ? text : each.kind, each.variety);
            }
        }
        for (const auto& [name, variety] : varieties) {
            entries.push_back(ground_entry(name, {.ground = ground, .radius = radius, .variety = variety}));
        }
    };
    add_if_any("Sea", Terrain::sea, 36);
    add_if_any("Lake", Terrain::lake, 36);
    for (const map::CoverLayer& layer : map::cover_layers) {
        add_if_any(layer.name, layer.cover, layer.cover == Terrain::hills ? 22 : 36);
    }
    add_if_any("Open ground", Terrain::open, 10);
    add_if_any("Earthworks", Terrain::earthworks, 10);
    if (!plan.table.grown(0.5).contains(plan.window)) {
        entries.push_back({"Beyond the table", 40, [](Canvas& canvas) { paint_swatch(canvas, off_table); }});
    }
}

Entries objectives_and_arrows(const Plan& plan) {
    Entries entries;
    for (const Objective& objective : plan.objectives) {
        entries.push_back({objective.meaning, letter_size,
                           [letter = objective.letter](Canvas& canvas) { paint_letter(canvas, letter, {}); }});
    }
    for (const Arrow& arrow : plan.arrows) {
        if (!arrow.meaning.empty()) {
            entries.push_back(arrow_entry(arrow.meaning, arrow.movement, arrow.livery));
        }
    }
    return entries;
}

/// What the letters on the blocks stand for.
Entries lettered_blocks(const Plan& plan) {
    Entries entries;
    std::set<std::tuple<std::size_t, Arm, std::string>> listed;
    for (const Block& block : plan.blocks) {
        if (!block.meaning.empty() && listed.emplace(block.livery.side, block.arm, block.label).second) {
            entries.push_back(
                block_entry(block.meaning, {.livery = block.livery, .arm = block.arm, .label = block.label}));
        }
    }
    return entries;
}

/// Sets things in rows, from the left.
class Rows {
public:
    Rows(double left, double right, double top) : left_(left), right_(right), next_{left, top} {}

    Rect room_for(double width, double height, double gap) {
        if (next_.x + width > right_) {
            end_row();
        }
        const Rect box{next_.x, next_.y, width, height};
        next_.x += width + gap;
        height_ = height;
        return box;
    }
    void end_row(double gap = 0) {
        next_ = {left_, next_.y + height_ + (height_ > 0 ? gap : 0)};
        height_ = 0;
    }
    double bottom() const { return next_.y + height_; }

private:
    double left_;
    double right_;
    Point next_;
    double height_ = 0;
};

/// The words of each row are one label, so that a name that is written from right to left keeps its order.
void set_words(Layout& layout, Rows& rows, const std::string& text, const canvas::Font& font) {
    std::vector<std::pair<std::string, Rect>> lines;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        word = canvas::shortened(word, font, 900);
        const Rect box = rows.room_for(canvas::measure(word, font).width, 1.35 * font.size, 0.26 * font.size);
        if (lines.empty() || box.y > lines.back().second.y) {
            lines.emplace_back(word, box);
        } else {
            lines.back().first += ' ' + word;
        }
    }
    for (auto& [line, box] : lines) {
        box.width = canvas::measure(line, font).width;
        layout.notes.push_back({line, font, inks::black, {box.centre(), box.width, font.size}});
    }
}

} // namespace

void lay_out_key(Layout& layout, const Plan& plan) {
    const map::Sheet& sheet = layout.ground.sheet;
    const double edge = 26 * sheet.margin_unit;
    Entries symbols;
    list_blocks(symbols, plan);
    list_flags_and_arrows(symbols, plan, layout);
    list_water(symbols, plan, layout);
    list_ground(symbols, plan);
    Rows rows(edge, sheet.width - edge, sheet.frame.bottom() + 12);
    for (const Entries& entries : {objectives_and_arrows(plan), symbols, lettered_blocks(plan)}) {
        for (map::LegendEntry entry : entries) {
            entry.text = canvas::shortened(entry.text, key_font, 900);
            const double width = entry.symbol_width + key_gap + canvas::measure(entry.text, key_font).width;
            layout.key.push_back({std::move(entry), rows.room_for(width, 42, 24)});
        }
        rows.end_row(5);
    }
    for (const Note& note : plan.notes) {
        set_words(layout, rows, note.heading + ":", {key_font.size, canvas::Weight::semibold});
        set_words(layout, rows, note.text + ".", key_font);
        rows.end_row(3);
    }
    layout.height = static_cast<int>(rows.bottom() + 14);
}

} // namespace vedette::plan
