#pragma once

#include "pipeline/support/files.hpp"
#include "renderers/document/templates.hpp"

namespace vedette {

/// Vedette's templates and themes, with those of the campaign's templates/ folder in place of any of the same name.
class TemplateFiles {
public:
    /// Throws BadInput for mistakes of syntax.
    TemplateFiles(const Path& campaign_folder, Diagnostics& warnings);

    /// Throws BadInput for a variable that the data lacks.
    std::string fill(const std::string& name, const document::Data& data) const;
    /// A style sheet or a script, as it is; null if there is none.
    const std::string* asset(const std::string& name) const;
    std::vector<std::string> theme_names() const;
    /// The phrases that the campaign's own templates have and Vedette's do not, a line each.
    const std::string& own_words() const { return own_words_; }
    /// Changes whenever anything that shapes a page does. Style sheets and scripts do not: pages only link to them.
    std::string version() const;

private:
    std::string own_words_;
    std::map<std::string, document::Source> sources_;
    document::Templates templates_;
};

/// The Lua filter that Pandoc runs. A campaign cannot replace it, since it is what keeps the pages safe.
Path pandoc_filter();

} // namespace vedette
