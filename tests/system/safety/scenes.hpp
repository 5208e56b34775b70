#pragma once

#include "tests/system/safety/tiny.hpp"

#include <functional>

namespace vedette::safety {

/// A command of an umpire's evening, with all that comes before it.
struct Scene {
    std::string name;
    std::function<void(const Umpire&)> prepare;
    Words command;
    int status = 0;
    /// Its share of the moments at which the program is killed.
    int kills = 0;
    std::string campaign = "tests/cases/tiny";
};

/// Between them, they write every kind of file that a campaign's folder gets from playing.
const std::vector<Scene>& scenes_in_the_folder();
/// These also write pages, and so take much longer.
const std::vector<Scene>& scenes_with_pages();

inline void PrintTo(const Scene& scene, std::ostream* out) {
    *out << scene.name;
}

} // namespace vedette::safety
