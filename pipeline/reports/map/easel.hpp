#pragma once

#include "pipeline/reports/words/report.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

class MapPainter;
namespace map {
struct Scene;
}

/// What the picture of a report is drawn from and with. The pictures keep both alive.
struct Easel {
    std::shared_ptr<const View> view;
    /// Null if only the words are wanted.
    std::shared_ptr<const MapPainter> painter;

    /// A map of the scene: the whole land, or a close-up of some places.
    Picture picture(std::string file, std::string alt, map::Scene scene, std::vector<Place> close_up = {}) const;
};

} // namespace vedette
