#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// The words that a reader of UTF-8 HTML would see, a line for each block, with ">" before those of a quotation.
/// Words that are struck through are left out.
std::string html_as_text(std::string_view html);

/// The same, with ">" before the sections too in which some programs quote without a <blockquote>.
std::string html_as_reply(std::string_view html);

/// Each run of words that is struck through.
std::vector<std::string> struck_out_in(std::string_view html);

} // namespace vedette
