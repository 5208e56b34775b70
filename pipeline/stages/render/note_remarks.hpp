#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// A line of a note, parted into what a browser would show of it and what it would not.
struct SiftedLine {
    std::string text;
    /// From <!-- remarks -->, blocks of HTML and Markdown's "[//]: # (remarks)". No page may have it, as Markdown
    /// either.
    std::string hidden;
    /// What the umpire should be told of it, if anything.
    std::string warning;
};

/// One for each line of the text. A remark that is left open runs to the end.
std::vector<SiftedLine> sift_remarks(std::string_view text);

} // namespace vedette
