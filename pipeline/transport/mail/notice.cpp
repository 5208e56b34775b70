#include "pipeline/transport/mail/notice.hpp"

#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string as_html_text(std::string_view text) {
    return replace_all(replace_all(replace_all(std::string(text), "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

} // namespace

std::string Notice::text() const {
    return join(paragraphs, "\n\n") + (form.empty() ? "" : "\n\n" + join(form, "\n")) + "\n";
}

std::string Notice::html() const {
    std::string html = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"></head>\n"
                       "<body style=\"font-family:Georgia,serif;font-size:16px;line-height:1.45\">\n";
    for (const std::string& paragraph : paragraphs) {
        html += fmt::format("<p>{}</p>\n", as_html_text(paragraph));
    }
    if (form.empty()) {
        return html + "</body></html>\n";
    }
    // Not <pre>, which some mail programs will not let a player edit.
    html += "<div style=\"font-family:monospace;padding:12px;border:1px solid #b9a77c\">\n";
    for (const std::string& line : form) {
        html += fmt::format("<div>{}</div>\n", as_html_text(line));
    }
    return html + "</div>\n</body></html>\n";
}

} // namespace vedette
