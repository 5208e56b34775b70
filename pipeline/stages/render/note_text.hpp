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
    /// The fence of the block that was open before this line.
    std::string fence;
    /// What a remark or HTML hid, which is not in `text`, and any warning about that.
    std::string hidden;
    std::string warning;
    /// A heading that only says whom the note is for.
    bool is_address = false;
};

/// The words that a line begins with.
struct LineOpening {
    /// Empty if they are too many for an address.
    std::string words;
    /// They follow # signs, or are in HTML's heading tags.
    bool is_heading = false;
    /// They are set off by a colon, a dash, brackets, emphasis or capitals.
    bool is_label = false;
    /// Other words come after them.
    bool has_more = false;
};

LineOpening opening_of_line(std::string_view line);

/// A fence that is left open is closed, so that it cannot swallow the rest of the page.
std::vector<NoteLine> note_lines(std::string_view text);

/// Gives `replace` the address of each picture in the line, ![caption](address "title"), and puts in its answer. Where
/// it gives none, the caption is left alone. Any other way of asking for a picture is made plain text.
std::string with_pictures_replaced(std::string_view line,
                                   const std::function<std::optional<std::string>(const std::string&)>& replace);

} // namespace vedette
