#include "pipeline/stages/render/note_remarks.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <array>
#include <utility>

namespace vedette {
namespace {

/// Markdown takes a line that begins with one of these for HTML, as far as the next blank line.
constexpr std::array html_blocks{"address", "article", "aside",  "blockquote", "center",  "details", "dialog",
                                 "div",     "dl",      "figure", "footer",     "form",    "h1",      "h2",
                                 "h3",      "h4",      "h5",     "h6",         "header",  "iframe",  "li",
                                 "nav",     "ol",      "p",      "section",    "summary", "table",   "ul"};
/// And one of these, as far as its closing tag.
constexpr std::array html_verbatim{"pre", "script", "style", "textarea"};

/// "div" of "<div hidden>".
std::string opening_tag(std::string_view line) {
    line = trim(line);
    return line.starts_with('<') ? fold(line.substr(1, line.find_first_of(" \t/>") - 1)) : "";
}

bool is_markdown_remark(std::string_view line) {
    const std::size_t colon = line.find("]:");
    if (!trim(line).starts_with('[') || colon == std::string_view::npos) {
        return false;
    }
    const std::string_view address = trim(line.substr(colon + 2));
    return address.starts_with("# ") || address.starts_with("<>");
}

/// Takes the remarks out of a line, and gives whether one is still open at its end.
bool sift_line(std::string_view typed, bool is_open, SiftedLine& line) {
    while (true) {
        const std::string_view mark = is_open ? "-->" : "<!--";
        const std::size_t found = typed.find(mark);
        (is_open ? line.hidden : line.text) += typed.substr(0, found);
        if (found == std::string_view::npos) {
            return is_open;
        }
        typed.remove_prefix(found + mark.size());
        is_open = !is_open;
    }
}

void sift_html(std::vector<SiftedLine>& lines) {
    bool in_block = false;
    std::string closing_tag;
    for (SiftedLine& line : lines) {
        if (const std::string tag = opening_tag(line.text);
            !in_block && (contains(html_blocks, tag) || contains(html_verbatim, tag))) {
            in_block = true;
            closing_tag = contains(html_verbatim, tag) ? "</" + tag : "";
            line.warning = "the HTML that begins here is left out, with the words in it. Write them in Markdown.";
        }
        if (in_block || is_markdown_remark(line.text)) {
            const bool is_blank = trim(line.text).empty() && line.hidden.empty();
            in_block =
                in_block && (closing_tag.empty() ? !is_blank : fold(line.text).find(closing_tag) == std::string::npos);
            line.hidden += std::exchange(line.text, {});
        }
    }
}

} // namespace

std::vector<SiftedLine> sift_remarks(std::string_view text) {
    std::vector<SiftedLine> lines;
    bool is_open = false;
    std::size_t opened = 0;
    for (const std::string& typed : lines_of(text)) {
        opened = is_open && typed.find("-->") == std::string::npos ? opened : lines.size();
        is_open = sift_line(typed, is_open, lines.emplace_back());
    }
    sift_html(lines);
    if (is_open) {
        lines[opened].warning =
            R"(this remark is never closed, so the rest of the file is left out. End it with "-->".)";
    }
    return lines;
}

} // namespace vedette
