#include "renderers/map/layers/livery.hpp"

namespace vedette::map {

bool wears_white(const Livery& livery) {
    return livery.side % 2 == 1;
}

Path plate_shape(const Rect& plate, const Livery& livery) {
    if (livery.side % 3 == 0) {
        return Path().rounded_rectangle(plate, 1.5);
    }
    if (livery.side % 3 == 2) {
        return Path().rounded_rectangle(plate, plate.height * 0.36);
    }
    const double cut = plate.height * 0.17;
    const double middle = plate.centre().y;
    return Path().polygon({{plate.x, middle},
                           {plate.x + cut, plate.y},
                           {plate.right() - cut, plate.y},
                           {plate.right(), middle},
                           {plate.right() - cut, plate.bottom()},
                           {plate.x + cut, plate.bottom()}});
}

Colour deep(Colour colour) {
    constexpr double lightest = 0.3;
    return lightness(colour) > lightest ? mix(colour, canvas::rgb(0), 1 - lightest / lightness(colour)) : colour;
}

Colour lettering_on(Colour colour) {
    return lightness(colour) > 0.6 ? inks::black : inks::white;
}

void paint_broken_edge(Canvas& canvas, const Path& shape) {
    canvas.stroke(shape, {inks::white, 3.4});
    canvas.stroke(shape, {inks::black, 3, {6, 5}, canvas::Ends::square});
}

void paint_caption(Canvas& canvas, const Caption& caption, Colour colour, double halo) {
    canvas.text(caption.text, {caption.middle.x, baseline_for(caption.middle.y, caption.font)},
                {caption.font, colour, canvas::Align::centre, halo, inks::paper.with_alpha(0.92)});
}

} // namespace vedette::map
