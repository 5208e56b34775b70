#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

class MapPainter;

/// What the picture of a report is drawn from and with. The pictures keep both alive.
struct Easel {
    std::shared_ptr<const View> view;
    std::shared_ptr<const MapPainter> painter;
};

} // namespace vedette
