#include "renderers/document/escape.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::document {
namespace {

bool is_control(char letter) {
    return static_cast<unsigned char>(letter) < ' ' || letter == '\x7f';
}

bool is_among(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

/// Where a line that starts with this text would be read as a list or a rule: "- a", "1. a", "===".
std::size_t block_marker(std::string_view text) {
    const std::size_t first = text.find_first_not_of("0123456789");
    if (first == std::string_view::npos) {
        return first;
    }
    const bool numbered = first > 0 && is_among(text[first], ".)");
    return numbered || (first == 0 && is_among(text[0], "-+=:")) ? first : std::string_view::npos;
}

} // namespace

std::string escape_markdown(std::string_view text) {
    while (!text.empty() && (text.front() == ' ' || is_control(text.front()))) {
        text.remove_prefix(1);
    }
    const std::size_t marker = block_marker(text);
    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        // Braces and dollars mean nothing to Pandoc here, but do to the site builders that are given this Markdown.
        if (at == marker || is_among(text[at], "\\`*_[]<>|#~&{}$\"")) {
            escaped += '\\';
        }
        escaped += is_control(text[at]) ? ' ' : text[at];
    }
    return escaped;
}

std::string escape_html(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        switch (letter) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        case '\'': escaped += "&#39;"; break;
        default: escaped += is_control(letter) ? ' ' : letter;
        }
    }
    return escaped;
}

Markup link(std::string_view text, std::string_view address) {
    if (address.empty()) {
        return {escape_markdown(text)};
    }
    return {fmt::format("[{}]({})", escape_markdown(text), percent_encoded(address))};
}

Markup code_block(std::string_view lines) {
    std::string fence = "```";
    while (lines.find(fence) != std::string_view::npos) {
        fence += '`';
    }
    std::string kept(lines);
    std::ranges::replace_if(kept, [](char letter) { return letter != '\n' && is_control(letter); }, ' ');
    return {fmt::format("{0}\n{1}{2}{0}", fence, kept, kept.ends_with('\n') ? "" : "\n")};
}

std::string percent_encoded(std::string_view address) {
    std::string encoded;
    for (const char letter : address) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte <= ' ' || byte >= 0x7f || is_among(letter, "\"'()<>[\\]`{|}")) {
            encoded += fmt::format("%{:02X}", byte);
        } else {
            encoded += letter;
        }
    }
    return encoded;
}

} // namespace vedette::document
