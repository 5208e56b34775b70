#include "pipeline/stages/publish/braces.hpp"

#include "pipeline/support/text.hpp"

namespace vedette {
namespace {

/// An entity would be shown as it is in code, so each generator's own escape is used there.
std::string code_for(std::string code, Destination kind) {
    for (std::size_t at = code.find('{'); at != std::string::npos; at = code.find('{', at + 1)) {
        const std::string_view rest = std::string_view(code).substr(at);
        if (kind == Destination::jekyll && (rest.starts_with("{{") || rest.starts_with("{%"))) {
            constexpr std::string_view printed = R"({{ "{" }})";
            code.replace(at, 1, printed);
            at += printed.size() - 1;
        } else if (kind == Destination::hugo && (rest.starts_with("{{<") || rest.starts_with("{{%"))) {
            const std::size_t end = code.find(rest[2] == '<' ? ">}}" : "%}}", at + 3);
            if (end == std::string::npos || code.find("*/", at) < end) {
                code.insert(at + 1, "\u2060"); // Hugo can only escape a whole shortcode. This has no width.
            } else {
                code.insert(end, "*/").insert(at + 3, "/*");
                at = end + 4;
            }
        }
    }
    return code;
}

std::size_t ticks_at(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of('`', at), text.size()) - at;
}

/// Where the span of code that opens at `at` has closed, if it does.
std::size_t end_of_span(std::string_view line, std::size_t at) {
    const std::size_t ticks = ticks_at(line, at);
    std::size_t close = line.find('`', at + ticks);
    while (close != std::string::npos && ticks_at(line, close) != ticks) {
        close = line.find('`', close + ticks_at(line, close));
    }
    return close == std::string::npos ? close : close + ticks;
}

std::string prose_for(std::string_view line, Destination kind) {
    std::string text;
    for (std::size_t at = 0; at < line.size();) {
        std::size_t length = line[at] == '\\' && !line.substr(at).starts_with("\\{") ? 2 : 1;
        if (const std::size_t end = line[at] == '`' ? end_of_span(line, at) : std::string::npos;
            end != std::string::npos) {
            length = end - at;
            text += code_for(std::string(line.substr(at, length)), kind);
        } else {
            text += line[at] == '{' ? "&#123;" : line.substr(at, length);
        }
        at += length;
    }
    return text;
}

} // namespace

std::string with_braces_as_text(std::string_view markdown, Destination kind) {
    std::string text;
    std::size_t fence = 0;
    bool may_be_indented_code = true;
    for (const std::string& line : lines_of(markdown)) {
        const std::size_t margin = std::min(line.find_first_not_of("> "), line.size());
        const std::size_t ticks = ticks_at(line, margin);
        const bool is_fence =
            ticks >= std::max<std::size_t>(fence, 3) && line.find('`', margin + ticks) == std::string::npos;
        const bool is_indented = may_be_indented_code && line.substr(0, margin).ends_with("    ");
        text += (fence > 0 || is_indented ? code_for(line, kind) : prose_for(line, kind)) + '\n';
        if (is_fence && (fence > 0 || !is_indented)) {
            fence = fence > 0 ? 0 : ticks;
        }
        may_be_indented_code = is_indented || margin == line.size();
    }
    return text;
}

} // namespace vedette
