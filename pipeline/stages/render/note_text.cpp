#include "pipeline/stages/render/note_text.hpp"

#include "pipeline/stages/render/note_remarks.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

constexpr auto not_found = std::string_view::npos;

std::string fence_of(std::string_view line) {
    line = trim(line);
    const bool fenced = line.starts_with("```") || line.starts_with("~~~");
    const std::string_view fence = fenced ? line.substr(0, line.find_first_not_of(line[0])) : "";
    return line.substr(fence.size()).find('`') == not_found ? std::string(fence) : "";
}

void read_heading(NoteLine& line) {
    const std::string_view text = trim(line.text);
    const std::size_t level = text.find_first_not_of('#');
    if (level > 0 && level <= 6) {
        line.level = static_cast<int>(level);
        line.heading = trim(text.substr(level, text.find_last_not_of('#') + 1 - level));
    }
}

bool is_underline(std::string_view line) {
    line = trim(line);
    return line.size() > 1 && (line.find_first_not_of('=') == not_found || line.find_first_not_of('-') == not_found);
}

/// Where the bracket at `open` is closed.
std::size_t closing_bracket(std::string_view text, std::size_t open, char close) {
    int depth = 0;
    for (std::size_t at = open; at < text.size(); ++at) {
        depth += text[at] == text[open] ? 1 : text[at] == close ? -1 : 0;
        if (depth == 0) {
            return at;
        }
    }
    return not_found;
}

} // namespace

LineOpening opening_of_line(std::string_view line) {
    constexpr std::size_t longest = 120;
    line = trim(line);
    if (line.size() > 3 && (line.starts_with("<h") || line.starts_with("<H")) && line[2] >= '1' && line[2] <= '6') {
        line.remove_prefix(std::min(line.find('>'), line.size() - 1) + 1);
        return {std::string(line.substr(0, line.find('<'))), true};
    }
    const std::string_view marks = line.substr(0, line.find_first_not_of(" \t>#*_-+=[(<"));
    line.remove_prefix(marks.size());
    if (marks.find('#') != not_found) {
        return {std::string(line), true};
    }
    std::size_t end = line.find_first_of(marks.find_first_of("*_[(<") != not_found ? ":*_])>" : ":");
    for (const std::string_view dash : {" - ", " -- ", "–", "—"}) {
        end = std::min(end, line.find(dash));
    }
    const std::string_view words = line.substr(0, end);
    const std::string_view rest = line.substr(words.size());
    const bool is_link = words.starts_with("![") || rest.starts_with("](") || rest.starts_with("://");
    if (words.size() > longest || is_link) {
        return {};
    }
    const bool is_shouted = words.find_first_of("abcdefghijklmnopqrstuvwxyz") == not_found;
    return {std::string(words), false, !rest.empty() || is_shouted, rest.find_first_not_of(" :*_])>-") != not_found};
}

std::vector<NoteLine> note_lines(std::string_view text) {
    std::vector<NoteLine> lines;
    std::string open;
    int number = 0;
    for (const auto& [typed, hidden, warning] : sift_remarks(text)) {
        const std::string fence = fence_of(typed);
        NoteLine line{.text = typed,
                      .number = ++number,
                      .is_code = !open.empty() || !fence.empty(),
                      .fence = open,
                      .hidden = hidden,
                      .warning = warning};
        if (open.empty()) {
            open = fence;
        } else if (fence.starts_with(open)) {
            open.clear();
        }
        NoteLine* above = lines.empty() ? nullptr : &lines.back();
        if (!line.is_code && is_underline(typed) && hidden.empty() && above != nullptr && !above->is_code &&
            above->level == 0 && !trim(above->text).empty()) {
            above->level = trim(typed).starts_with('=') ? 1 : 2;
            above->heading = trim(above->text);
            continue;
        }
        if (!line.is_code) {
            read_heading(line);
        }
        lines.push_back(std::move(line));
    }
    if (!open.empty()) {
        lines.push_back({open, number, true});
    }
    return lines;
}

std::string with_pictures_replaced(std::string_view line,
                                   const std::function<std::optional<std::string>(const std::string&)>& replace) {
    std::string done;
    for (std::size_t start = line.find("!["); start != not_found; start = line.find("![")) {
        done += line.substr(0, start);
        const std::size_t middle = closing_bracket(line, start + 1, ']');
        const bool inline_address = middle != not_found && line.substr(middle + 1).starts_with('(');
        const std::size_t end = inline_address ? closing_bracket(line, middle + 1, ')') : not_found;
        if (end == not_found) {
            done += "!\\[";
            line.remove_prefix(start + 2);
            continue;
        }
        const std::string caption = replace_all(std::string(line.substr(start + 2, middle - start - 2)), "![", "[");
        const std::string_view target = line.substr(middle + 2, end - middle - 2);
        std::string_view address = trim(target.substr(0, target.find('"')));
        if (address.starts_with('<') && address.ends_with('>')) {
            address = address.substr(1, address.size() - 2);
        }
        const std::string title = target.find('"') != not_found ? std::string(trim(target.substr(target.find('"'))))
                                                                : '"' + replace_all(caption, "\"", "\\\"") + '"';
        const std::optional<std::string> file = replace(replace_all(std::string(address), "%20", " "));
        done += file ? fmt::format("![{}]({} {})", caption, *file, title) : caption;
        line.remove_prefix(end + 1);
    }
    return done.append(line);
}

} // namespace vedette
