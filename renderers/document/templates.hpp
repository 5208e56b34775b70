#pragma once

#include "renderers/document/data.hpp"
#include "renderers/document/mistake.hpp"

#include <map>
#include <memory>

namespace vedette::document {

/// A set of Mustache templates, by file name, which may include one another: {{> notes.md}}. Threads may share it.
/// Text is escaped as Markdown in a template whose name ends ".md", and else as HTML, whatever braces it uses.
/// Empty text counts as "no" for a section.
class Templates {
public:
    /// Throws BadTemplate with every mistake of syntax.
    explicit Templates(const std::map<std::string, Source>& sources);

    /// Throws BadTemplate with every variable that the data lacks.
    std::string fill(const std::string& name, const Data& data) const;

private:
    struct Compiled;
    std::map<std::string, std::shared_ptr<Compiled>> compiled_;
};

} // namespace vedette::document
