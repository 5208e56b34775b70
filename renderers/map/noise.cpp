#include "renderers/map/noise.hpp"

#include <algorithm>
#include <cstdint>

namespace vedette::map {

double scatter(int x, int y, int seed) {
    auto bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U + static_cast<std::uint32_t>(y) * 0x85ebca77U +
                static_cast<std::uint32_t>(seed) * 0xc2b2ae3dU + 0x27d4eb2fU;
    bits = (bits ^ bits >> 16U) * 0x7feb352dU;
    bits = (bits ^ bits >> 15U) * 0x846ca68bU;
    return (bits ^ bits >> 16U) / 2147483647.5 - 1;
}

double ease(double share) {
    share = std::clamp(share, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

double noise(canvas::Point at, int seed) {
    // The lattice is turned, so that it never lines up with a map's grid.
    const canvas::Point turned{0.8 * at.x + 0.6 * at.y, 0.8 * at.y - 0.6 * at.x};
    const int x = static_cast<int>(std::floor(turned.x));
    const int y = static_cast<int>(std::floor(turned.y));
    const double across = ease(turned.x - x);
    const auto along = [&](int row) {
        return scatter(x, row, seed) * (1 - across) + scatter(x + 1, row, seed) * across;
    };
    const double down = ease(turned.y - y);
    return along(y) * (1 - down) + along(y + 1) * down;
}

canvas::Point drift(canvas::Point at, int seed) {
    return {noise(at, seed), noise(at, seed + 1000)};
}

} // namespace vedette::map
