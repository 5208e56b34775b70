#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/support/files.hpp"

namespace vedette {

/// An XML file of the folder, with each `<include file>` replaced by that file's root element, or by what is in it if
/// that is `<parts>`. Gives nothing if any of the files cannot be read. The `<include>` of an `awaited` file that is
/// not there is left as it is.
std::optional<xml::Node> read_with_includes(const Path& folder, const std::string& name, Diagnostics& diagnostics,
                                            const std::vector<std::string>& awaited = {});

} // namespace vedette
