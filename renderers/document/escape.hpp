#pragma once

#include "renderers/document/data.hpp"

namespace vedette::document {

/// One line of Markdown that reads as just this text, wherever in a paragraph, list, table or link it is put.
std::string escape_markdown(std::string_view text);

/// For the content or an attribute of HTML or XML.
std::string escape_html(std::string_view text);

/// A Markdown link; just the text if there is no address.
Markup link(std::string_view text, std::string_view address);

/// A Markdown block that shows the lines exactly as they are.
Markup code_block(std::string_view lines);

/// The address with spaces, brackets and letters beyond ASCII written as %xx.
std::string percent_encoded(std::string_view address);

} // namespace vedette::document
