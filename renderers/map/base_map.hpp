#pragma once

#include "renderers/canvas/canvas.hpp"
#include "renderers/map/scene.hpp"

#include <functional>
#include <memory>

namespace vedette::map {

enum class LabelKind { town, name, counter, marker, legend };

/// Something on the sheet that nothing else may cover.
struct Label {
    LabelKind kind = LabelKind::name;
    std::string text;
    Rect box;

    bool operator==(const Label&) const = default;
};

struct Layout {
    Rect sheet;
    std::vector<Label> labels;
};

/// A sentence for each label that overlaps another or leaves the sheet.
std::vector<std::string> faults_in(const Layout& layout);

/// A picture, and where things are on it, in pixels.
struct Drawing {
    struct CellShape {
        Point centre;
        std::vector<Point> outline;
    };
    struct Symbol {
        std::string key;
        CellIndex cell = 0;
        Rect box;
    };

    canvas::Canvas picture;
    /// One for each of the land's cells, even those that a close-up leaves off the sheet.
    std::vector<CellShape> cells;
    /// The counters and then the headquarters, but for any that found no room.
    std::vector<Symbol> symbols;
};

/// Gives what `paint` would, and may have kept it from another run.
using TerrainKeeper = std::function<canvas::Paletted(const std::function<canvas::Paletted()>& paint)>;

/// A land laid out and painted once, on which any number of scenes may be drawn, from any number of threads.
class BaseMap {
public:
    explicit BaseMap(const Land& land, TerrainKeeper keeper = {});
    /// A close-up of some cells and the country round them.
    BaseMap(const Land& land, const std::vector<CellIndex>& cells);

    Layout lay_out(const Scene& scene) const;
    canvas::Canvas paint(const Scene& scene) const;
    Drawing draw(const Scene& scene) const;

private:
    struct Base;
    std::shared_ptr<Base> base_;
};

} // namespace vedette::map
