#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace vedette::document {

enum class Format {
    /// The body of a web page.
    page,
    /// HTML with its styles written in, and "cid:" before each picture's name, as mail programs need.
    mail,
    /// Plain text, a line to a paragraph, without pictures.
    text,
    /// HTML for a blog, with its styles written in and no link to a file. "cid:" is before each picture's name.
    blog,
    /// GitHub's Markdown, likewise.
    markdown,
};

struct Conversion {
    std::string markdown;
    Format format = Format::page;
};

class PandocFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What to tell someone who has no Pandoc.
inline constexpr const char* pandoc_missing =
    "Pandoc, which makes the web pages, is not installed. Install it with: sudo apt install pandoc";

/// Empty if it is not installed.
std::filesystem::path pandoc_program();
bool pandoc_is_installed();

/// Converts them all in one run of Pandoc, through the Lua `filter` (templates/pandoc/convert.lua), which drops raw
/// HTML, unsafe links and pictures from other sites. Throws PandocFailure.
std::vector<std::string> convert(const std::vector<Conversion>& conversions, const std::filesystem::path& filter);

/// Runs Pandoc on the files of `folder`, which takes `date`, in seconds from 1970, for the present time so that the
/// same files give the same bytes. Throws PandocFailure.
void run_pandoc_in(const std::filesystem::path& folder, const std::vector<std::string>& arguments, long date);

} // namespace vedette::document
