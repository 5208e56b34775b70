#include "renderers/map/base_map.hpp"

#include "renderers/map/layers/day.hpp"
#include "renderers/map/layers/margin.hpp"
#include "renderers/map/layers/terrain.hpp"

#include <fmt/core.h>

#include <mutex>

namespace vedette::map {

struct BaseMap::Base {
    explicit Base(Ground laid_out, TerrainKeeper keeper = {})
        : ground(std::move(laid_out)), keeper_(std::move(keeper)) {}

    /// The terrain is painted when first wanted, since a layout does not need it.
    Canvas with_terrain(int height) {
        std::call_once(painting_, [this] {
            if (ground.land.underlay) {
                own_picture_ = paint_terrain(ground);
            } else {
                terrain_ = std::make_shared<const canvas::Paletted>(terrain());
            }
        });
        if (!own_picture_) {
            return {terrain_, height, inks::margin};
        }
        Canvas canvas(ground.sheet.width, height, inks::margin);
        canvas.paste(*own_picture_, {});
        return canvas;
    }

    Canvas paint(const Scene& scene, const Troops& troops) {
        const Legend legend = lay_out_legend(legend_entries(scene, troops, ground), scene.terms, ground.sheet);
        Canvas canvas = with_terrain(legend.sheet_height);
        paint_day(canvas, ground, troops);
        paint_heading(canvas, scene, ground.sheet);
        paint_legend(canvas, legend, ground.sheet);
        return canvas;
    }

    const Ground ground;

private:
    canvas::Paletted terrain() const {
        // They are chosen from the land alone. Each map adds more for what stands on it.
        constexpr std::size_t colours = 88;
        const auto paint = [this] { return paint_terrain(ground).paletted(colours); };
        return keeper_ ? keeper_(paint) : paint();
    }

    TerrainKeeper keeper_;
    std::once_flag painting_;
    std::shared_ptr<const canvas::Paletted> terrain_;
    std::optional<Canvas> own_picture_;
};

BaseMap::BaseMap(const Land& land, TerrainKeeper keeper)
    : base_(std::make_shared<Base>(lay_out_ground(land, whole_sheet(land)), std::move(keeper))) {}

BaseMap::BaseMap(const Land& land, const std::vector<CellIndex>& cells)
    : base_(std::make_shared<Base>(lay_out_ground(land, close_sheet(land, cells)))) {}

Layout BaseMap::lay_out(const Scene& scene) const {
    const Ground& ground = base_->ground;
    const Troops troops = lay_out_troops(scene, ground);
    const Legend legend = lay_out_legend(legend_entries(scene, troops, ground), scene.terms, ground.sheet);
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
