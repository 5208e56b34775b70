#pragma once

#include <functional>
#include <string>

namespace vedette::animation {

/// An animated GIF that loops, of `frames` PNG pictures, each shrunk to `longest` pixels either way. It rests on the
/// last. Only a few are held at once, so `png_of` may be asked for one twice. There must be at least one.
std::string animated_gif(int frames, const std::function<std::string(int)>& png_of, int longest);

} // namespace vedette::animation
