#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace vedette::xml {

/// Names are without their prefixes, which each program chooses for itself.
struct Tag {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;

    /// The first of that name, or empty.
    std::string_view operator[](std::string_view attribute) const;
};

struct Visitor {
    std::function<void(const Tag&)> open = [](const Tag&) {};
    std::function<void(std::string_view)> text = [](std::string_view) {};
    std::function<void(std::string_view)> close = [](std::string_view) {};
    /// Elements to pass over with all that is in them, with "|" between.
    std::string_view skipped;
};

/// Goes along another program's document, which may be too large to hold as a tree. False, perhaps after some of it
/// was visited, if it is not well formed, has a DOCTYPE, or has a tag with more attributes than the limit. It never
/// follows an entity or the network.
[[nodiscard]] bool walk(std::string_view bytes, const Visitor& visitor);

} // namespace vedette::xml
