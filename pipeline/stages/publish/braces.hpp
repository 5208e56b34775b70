#pragma once

#include "pipeline/model/requests/blog.hpp"

namespace vedette {

/// Pandoc's Markdown, made so that Hugo or Jekyll shows each brace and obeys none: as a shortcode, a Liquid tag or a
/// list of attributes.
std::string with_braces_as_text(std::string_view markdown, Destination kind);

} // namespace vedette
