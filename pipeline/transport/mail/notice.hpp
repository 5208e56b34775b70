#pragma once

#include <string>
#include <vector>

namespace vedette {

/// A short mail, such as a reminder. Whatever is in it stays text.
struct Notice {
    std::vector<std::string> paragraphs;
    /// The lines of an order form. It comes last, so that a reply can be written below a quotation without marks.
    std::vector<std::string> form;

    std::string text() const;
    /// A whole document.
    std::string html() const;
};

} // namespace vedette
