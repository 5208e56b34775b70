#pragma once

#include "renderers/map/layers/inks.hpp"
#include "renderers/map/layers/patch.hpp"

#include <array>

namespace vedette::map {

void paint_hills(Canvas& canvas, const Patch& patch);
void paint_woods(Canvas& canvas, const Patch& patch);
void paint_farms(Canvas& canvas, const Patch& patch);
void paint_broken_ground(Canvas& canvas, const Patch& patch);
void paint_marsh(Canvas& canvas, const Patch& patch);

struct CoverLayer {
    Cover cover;
    const char* name;
    void (*paint)(Canvas&, const Patch&);
};

/// From the bottom up.
constexpr std::array<CoverLayer, 5> cover_layers{{{Cover::hills, "Hills", paint_hills},
                                                  {Cover::farms, "Farms", paint_farms},
                                                  {Cover::broken, "Broken ground", paint_broken_ground},
                                                  {Cover::marsh, "Marsh", paint_marsh},
                                                  {Cover::woods, "Woods", paint_woods}}};

} // namespace vedette::map
