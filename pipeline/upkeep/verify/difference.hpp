#pragma once

#include "pipeline/formats/xml/node.hpp"

namespace vedette {

struct TreeDifference {
    /// In the recorded tree's file; 0 if that tree was not read from one.
    int line = 0;
    /// A clause: `in piece "4 French Corps", supplies is "3" in the journal, but the rules give "2"`.
    std::string what;
};

/// The first, in the order of the recorded tree.
std::optional<TreeDifference> first_difference(const xml::Node& recorded, const xml::Node& replayed);

} // namespace vedette
