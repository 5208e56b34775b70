#pragma once

#include "renderers/canvas/palette.hpp"

#include <functional>
#include <memory>
#include <string>

namespace vedette::canvas {

/// A small picture that is partly clear, in cairo's ARGB32.
struct Stamp {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
};

/// What `make` gives, which is not called if the key has been asked for lately. Any thread may call it.
std::shared_ptr<const Stamp> remembered_stamp(const std::string& key, const std::function<Stamp()>& make);

} // namespace vedette::canvas
