#include "pipeline/reports/map/easel.hpp"

#include "pipeline/reports/map/day_map.hpp"
#include "renderers/canvas/likeness.hpp"

namespace vedette {

Picture Easel::picture(std::string file, std::string alt, map::Scene scene, std::vector<Place> close_up) const {
    std::string version = painter ? painter->version_of(*view, scene, close_up) : "";
    std::string ground = canvas::Likeness().add(cells_of(close_up)).bytes();
    return {std::move(file), std::move(alt),
            [easel = *this, shown = std::make_shared<const map::Scene>(std::move(scene)),
             places = std::move(close_up)] { return easel.painter->png(*easel.view, *shown, places); },
            std::move(version), std::move(ground)};
}

} // namespace vedette
