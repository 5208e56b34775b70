#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/support/files.hpp"

namespace vedette::xml {

/// Reads the umpire's XML files, which together must keep within the limits on bytes and elements. The journal is not
/// read by this, since it must open however large it has grown.
class BoundedReader {
public:
    /// As xml::parse, with a diagnostic if a limit is passed. Nothing is built from a file that passes one.
    std::optional<Node> parse(std::string_view bytes, const std::string& file, Diagnostics& diagnostics);
    /// The same for the file `name` of `folder`.
    std::optional<Node> read(const Path& folder, const std::string& name, Diagnostics& diagnostics);

    bool is_spent() const;

private:
    std::size_t bytes_ = 0;
    std::size_t elements_ = 0;
};

/// Whether any tag has more attributes than the limit. It is found without parsing, which would be quadratic.
bool has_crowded_tag(std::string_view bytes);

} // namespace vedette::xml
