#include "renderers/map/base_map.hpp"

#include "renderers/map/layers/day.hpp"
#include "renderers/map/layers/margin.hpp"
#include "renderers/map/layers/terrain.hpp"

#include <fmt/core.h>

#include <mutex>

namespace vedette::map {

struct BaseMap::Base {
    explicit Base(Ground laid_out) : ground(std::move(laid_out)) {}

    /// Painted when first wanted, since a layout does not need it.
    const Canvas& terrain() {
        std::call_once(painting_, [this] { terrain_ = paint_terrain(ground); });
        return *terrain_;
    }

    Canvas paint(const Scene& scene, const Troops& troops) {
        const Legend legend = lay_out_legend(legend_entries(scene.forces, troops, ground), ground.sheet);
        Canvas canvas(ground.sheet.width, legend.sheet_height, inks::margin);
        canvas.paste(terrain(), {});
        paint_day(canvas, ground, troops);
        paint_heading(canvas, scene, ground.sheet);
        paint_legend(canvas, legend, ground.sheet);
        return canvas;
    }

    const Ground ground;

private:
    std::once_flag painting_;
    std::optional<Canvas> terrain_;
};

BaseMap::BaseMap(const Land& land) : base_(std::make_shared<Base>(lay_out_ground(land, whole_sheet(land)))) {}

BaseMap::BaseMap(const Land& land, const std::vector<CellIndex>& cells)
    : base_(std::make_shared<Base>(lay_out_ground(land, close_sheet(land, cells)))) {}

Layout BaseMap::lay_out(const Scene& scene) const {
    const Ground& ground = base_->ground;
    const Troops troops = lay_out_troops(scene, ground);
    const Legend legend = lay_out_legend(legend_entries(scene.forces, troops, ground), ground.sheet);
    Layout layout{{0, 0, static_cast<double>(ground.sheet.width), static_cast<double>(legend.sheet_height)}};
    auto& labels = layout.labels;
    for (const PlacedTown& town : ground.towns) {
        labels.push_back({LabelKind::town, town.town.name, Rect::around(town.at, 2 * town.radius, 2 * town.radius)});
    }
    for (const Name& name : ground.names) {
        labels.push_back({LabelKind::name, name.text, name.box});
    }
    for (const PlacedCounter& counter : troops.counters) {
        labels.push_back({LabelKind::counter, counter.thing.designation, counter.box});
    }
    for (const auto& headquarters : troops.headquarters) {
        labels.push_back({LabelKind::marker, headquarters.thing.commander, headquarters.box});
    }
    for (const auto& depot : troops.depots) {
        labels.push_back({LabelKind::marker, "depot", depot.box});
    }
    for (const auto& battle : troops.battles) {
        labels.push_back({LabelKind::marker, "battle", battle.box});
    }
    for (std::size_t i = 0; i < legend.entries.size(); ++i) {
        labels.push_back({LabelKind::legend, legend.entries[i].text, legend.boxes[i]});
    }
    labels.push_back({LabelKind::legend, "scale", legend.scale_box});
    return layout;
}

Canvas BaseMap::paint(const Scene& scene) const {
    return base_->paint(scene, lay_out_troops(scene, base_->ground));
}

Drawing BaseMap::draw(const Scene& scene) const {
    const Ground& ground = base_->ground;
    const Troops troops = lay_out_troops(scene, ground);
    Drawing drawing{base_->paint(scene, troops)};
    for (const Cell& cell : ground.land.cells) {
        drawing.cells.push_back({ground.sheet.project(cell.centre), ground.sheet.project(cell.outline)});
    }
    for (const PlacedCounter& counter : troops.counters) {
        drawing.symbols.push_back({counter.thing.key, counter.thing.cell, counter.box});
    }
    for (const auto& headquarters : troops.headquarters) {
        drawing.symbols.push_back({headquarters.thing.key, headquarters.thing.cell, headquarters.box});
    }
    return drawing;
}

std::vector<std::string> faults_in(const Layout& layout) {
    std::vector<std::string> faults;
    for (auto label = layout.labels.begin(); label != layout.labels.end(); ++label) {
        if (!layout.sheet.contains(label->box)) {
            faults.push_back(fmt::format("\"{}\" leaves the sheet", label->text));
        }
        for (auto other = label + 1; other != layout.labels.end(); ++other) {
            if (label->box.overlaps(other->box)) {
                faults.push_back(fmt::format(R"("{}" overlaps "{}")", label->text, other->text));
            }
        }
    }
    return faults;
}

} // namespace vedette::map
