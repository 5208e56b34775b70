#pragma once

#include "renderers/document/mistake.hpp"

#include <map>

namespace vedette::document {

/// Where a template asks for a variable.
struct Mention {
    std::string name;
    std::string file;
    int line = 0;
};

/// Stands for a line end while Mustache works, because its own trimming of lines drops and adds blank ones.
inline constexpr char line_end_mark = '\x1e';

/// A template made ready for Mustache: partials are written in, comments and the lines that hold only a section's tag
/// are gone, and each name is replaced by its index in `mentions`, so that a miss can be traced to its line.
struct Scanned {
    std::string text;
    std::vector<Mention> mentions;
};

Scanned scan(const std::string& name, const std::map<std::string, Source>& sources, std::vector<Mistake>& mistakes);

} // namespace vedette::document
