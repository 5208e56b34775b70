#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vedette::orders {

class Scene;

struct Line {
    int number = 0;
    /// Trimmed, and without its bullet. Empty between paragraphs.
    std::string text;
    /// It was indented, or an item of a list.
    bool set_in = false;

    /// Whether it is long enough for a mail program to have broken it, and ends in the middle of a sentence.
    bool runs_on() const;
};

/// The lines of a text without comments, with those that were broken in the middle of a phrase joined again.
std::vector<Line> lines_of_orders(std::string_view text, const Scene& scene);

} // namespace vedette::orders
