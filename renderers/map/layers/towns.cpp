#include "renderers/map/layers/towns.hpp"

#include <cmath>
#include <numbers>

namespace vedette::map {

Path ramparts(Point centre, double curtain, double tips, int bastions) {
    const double shoulders = curtain + 0.42 * (tips - curtain);
    std::vector<Point> corners;
    const double sector = 2 * std::numbers::pi / bastions;
    for (int bastion = 0; bastion < bastions; ++bastion) {
        for (const auto& [turn, reach] :
             {std::pair(-0.24, curtain), {-0.27, shoulders}, {0.0, tips}, {0.27, shoulders}, {0.24, curtain}}) {
            const double angle = (bastion + turn) * sector;
            corners.push_back(centre + Point{std::sin(angle), -std::cos(angle)} * reach);
        }
    }
    return Path().polygon(corners);
}

void paint_town(Canvas& canvas, const PlacedTown& town) {
    const bool city = town.town.size == TownSize::city;
    double radius = town.radius - 1;
    if (town.town.walled) {
        fill_and_edge(canvas, ramparts(town.at, 0.62 * radius, 1.05 * radius, city ? 6 : 5),
                      mix(inks::brick, inks::paper, 0.4), inks::black, radius * 0.1);
        radius *= 0.42;
    }
    fill_and_edge(canvas, Path().circle(town.at, radius), inks::white, inks::black, std::max(1.4, radius * 0.2));
    if (town.town.size != TownSize::village) {
        canvas.fill(Path().circle(town.at, radius * (city ? 0.62 : 0.48)), city ? canvas::rgb(0x7d3520) : inks::black);
    }
}

void paint_names(Canvas& canvas, const std::vector<Name>& names) {
    for (const Name& name : names) {
        const Canvas::Scope scope(canvas);
        // On a whole pixel, it is drawn once for all close-ups.
        canvas.translate({std::round(name.box.centre().x), std::round(name.box.centre().y)});
        canvas.rotate(name.turn);
        canvas.text(name.text, {0, baseline_for(0, name.font)},
                    {name.font, name.water ? inks::water_name : inks::black, canvas::Align::centre,
                     name.font.size * 0.11, inks::paper.with_alpha(0.88)});
    }
}

} // namespace vedette::map
