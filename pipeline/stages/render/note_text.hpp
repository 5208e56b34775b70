#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The little of Markdown that must be understood before Pandoc is given the umpire's notes.

namespace vedette {

struct NoteLine {
    std::string text;
    /// From 1.
    int number = 0;
    /// In a fenced block, where nothing is a heading or a picture.
    bool is_code = false;
    /// 1 for "# Heading", and 0 for a line that is none.
    int level = 0;
    std::string heading;
};

/// A fence that is left open is closed, so that it cannot swallow the rest of the page.
std::vector<NoteLine> note_lines(std::string_view text);

/// Gives `replace` the address of each picture in the line, ![caption](address "title"), and puts in its answer. Where
/// it gives none, the caption is left alone. Any other way of asking for a picture is made plain text.
std::string with_pictures_replaced(std::string_view line,
                                   const std::function<std::optional<std::string>(const std::string&)>& replace);

} // namespace vedette
