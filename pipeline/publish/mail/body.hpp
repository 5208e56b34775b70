#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// A mail's body, built up as plain text and as HTML at once. What is added as text stays text in both.
class MailBody {
public:
    void add_paragraph(std::string_view text);
    /// A part that is already in both forms.
    void add_report(std::string_view text, std::string_view html);
    /// Nothing should follow it, so that a reply can be written below a quotation that has no marks.
    void add_form(const std::vector<std::string>& lines);

    const std::string& text() const { return text_; }
    /// A whole document.
    std::string html() const;

private:
    std::string text_;
    std::string html_;
};

} // namespace vedette
