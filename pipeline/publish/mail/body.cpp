#include "pipeline/publish/mail/body.hpp"

#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string as_html_text(std::string_view text) {
    return replace_all(replace_all(replace_all(std::string(text), "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

} // namespace

void MailBody::add_paragraph(std::string_view text) {
    add_report(text, fmt::format("<p>{}</p>", as_html_text(text)));
}

void MailBody::add_report(std::string_view text, std::string_view html) {
    text_.append(text_.empty() ? "" : "\n").append(trim(text)) += '\n';
    html_.append(trim(html)) += '\n';
}

void MailBody::add_form(const std::vector<std::string>& lines) {
    // Not <pre>, which some mail programs will not let a player edit.
    std::string html = "<div style=\"font-family:monospace;padding:12px;border:1px solid #b9a77c\">\n";
    for (const std::string& line : lines) {
        html += fmt::format("<div>{}</div>\n", as_html_text(line));
    }
    add_report(join(lines, "\n"), html + "</div>");
}

std::string MailBody::html() const {
    return fmt::format("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"></head><body>\n"
                       "<div style=\"font-family:Georgia,serif;font-size:16px;line-height:1.45;max-width:800px\">\n"
                       "{}</div>\n</body></html>\n",
                       html_);
}

} // namespace vedette
