#include "renderers/document/cut_page.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace vedette::document {
namespace {

/// A paragraph of one character that is for private use.
constexpr std::string_view piece_mark = "\uE000";
constexpr std::string_view piece_mark_html = "<p>\uE000</p>";
/// An even number, since Pandoc calls rows odd and even.
constexpr std::size_t rows_to_a_piece = 10;

using Lines = std::vector<std::string_view>;

/// The lines between two empty ones.
struct Block {
    enum class Kind { other, heading, paragraph, table, list };

    Lines lines;
    Kind kind = Kind::other;
};

/// Whether a line by itself is surely no heading, quotation, code, rule or item of a list.
bool is_plain_line(std::string_view line) {
    const std::size_t first = line.find_first_not_of("0123456789");
    if (first > 0) {
        return first != std::string_view::npos && line[first] != '.' && line[first] != ')';
    }
    const std::string_view text = line.substr(std::min(line.find_first_not_of('*'), line.size()));
    return !text.empty() && std::string_view(" \t#>-+=_`~<:|\xEF").find(text.front()) == std::string_view::npos;
}

Block::Kind kind_of(const Lines& lines) {
    if (lines.size() == 1 &&
        (lines[0].starts_with("# ") || lines[0].starts_with("## ") || lines[0].starts_with("### "))) {
        return Block::Kind::heading;
    }
    if (lines.size() == 1 && is_plain_line(lines[0])) {
        return Block::Kind::paragraph;
    }
    if (std::ranges::all_of(lines, [](std::string_view line) { return line.starts_with('|'); })) {
        return Block::Kind::table;
    }
    const auto is_item = [](std::string_view line) { return line.starts_with("- ") && is_plain_line(line.substr(2)); };
    return std::ranges::all_of(lines, is_item) ? Block::Kind::list : Block::Kind::other;
}

/// Code and raw HTML can run on past an empty line.
bool may_run_on(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    return line.starts_with("```") || line.starts_with("~~~") || line.starts_with('<');
}

/// Takes blocks off the front, and stops before one that may run on.
std::vector<Block> take_blocks(std::string_view& markdown) {
    std::vector<Block> blocks;
    Lines lines;
    for (std::string_view rest = markdown; !rest.empty() || !lines.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        if (may_run_on(line)) {
            break;
        }
        if (!line.empty()) {
            lines.push_back(line);
        } else if (!lines.empty()) {
            const Block::Kind kind = kind_of(lines);
            blocks.push_back({std::exchange(lines, {}), kind});
            markdown = rest;
        } else if (!blocks.empty()) {
            // A second empty line counts in indented code.
            blocks.back().lines.resize(blocks.back().lines.size() + (blocks.back().kind == Block::Kind::other ? 1 : 0));
            markdown = rest;
        }
    }
    return blocks;
}

/// A list may be part of a longer one, unless what is on both sides of it surely is not.
bool can_be_cut_out(const std::vector<Block>& blocks, std::size_t index, bool ends_the_page) {
    const auto is_apart = [&](std::size_t other) {
        return blocks[other].kind != Block::Kind::other && blocks[other].kind != Block::Kind::list;
    };
    const Block::Kind kind = blocks[index].kind;
    if (kind == Block::Kind::list) {
        return (index == 0 || is_apart(index - 1)) &&
               (index + 1 == blocks.size() ? ends_the_page : is_apart(index + 1));
    }
    return kind == Block::Kind::paragraph || kind == Block::Kind::table;
}

/// Whether it is surely a table, and every line after the second a row of it.
bool is_regular_table(const Lines& lines) {
    const auto bars = std::ranges::count(lines[0], '|');
    const auto is_row = [&](std::string_view line) {
        return line.ends_with('|') && std::ranges::count(line, '|') == bars;
    };
    if (lines.size() < 3 || bars < 2 || !std::ranges::all_of(lines, is_row) ||
        lines[0].find_first_of("\\`") != std::string_view::npos) {
        return false;
    }
    for (std::string_view rest = lines[1].substr(1); !rest.empty(); rest.remove_prefix(rest.find('|') + 1)) {
        std::string_view cell = rest.substr(0, rest.find('|'));
        cell.remove_prefix(cell.starts_with(':') ? 1 : 0);
        cell.remove_suffix(cell.ends_with(':') ? 1 : 0);
        if (cell.empty() || cell.find_first_not_of('-') != std::string_view::npos) {
            return false;
        }
    }
    return true;
}

std::string text_of_lines(std::span<const std::string_view> lines) {
    std::string text;
    for (const std::string_view line : lines) {
        text.append(line) += '\n';
    }
    return text;
}

/// A list by its items, and a table by some rows at a time, each under the heading.
std::vector<std::string> pieces_of(const Block& block) {
    const std::span lines(block.lines);
    const bool is_list = block.kind == Block::Kind::list;
    if (!is_list && (block.kind != Block::Kind::table || !is_regular_table(block.lines))) {
        return {text_of_lines(lines)};
    }
    const std::size_t heading = is_list ? 0 : 2;
    const std::size_t step = is_list ? 1 : rows_to_a_piece;
    std::vector<std::string> pieces;
    for (std::size_t first = heading; first < lines.size(); first += step) {
        pieces.push_back(text_of_lines(lines.first(heading)) +
                         text_of_lines(lines.subspan(first, std::min(step, lines.size() - first))));
    }
    return pieces;
}

/// Opens the element that `html` ends with again, for what `more` has in its own.
void go_on(std::string& html, std::string_view more, std::string_view opening, std::string_view closing) {
    html.erase(html.rfind(closing));
    html += more.substr(more.find(opening) + opening.size());
}

} // namespace

CutPage::CutPage(std::string_view markdown) {
    // An address may be given anywhere on its page, a character by its number, and a link with no words may vanish.
    const std::array<std::string_view, 5> doubts{"]:", "&#", "[]", "\r", piece_mark};
    const auto has = [&](std::string_view doubt) { return markdown.find(doubt) != std::string_view::npos; };
    // Pandoc has its own ways with a last line that does not end.
    const bool is_one_whole = std::ranges::any_of(doubts, has) || !markdown.ends_with('\n');
    const std::vector<Block> blocks = is_one_whole ? std::vector<Block>() : take_blocks(markdown);
    bool in_a_run = false;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block& block = blocks[index];
        const bool goes_on = std::exchange(in_a_run, can_be_cut_out(blocks, index, markdown.empty()));
        if (!in_a_run) {
            outline_ += text_of_lines(block.lines) + '\n';
            continue;
        }
        if (!goes_on) {
            outline_.append(piece_mark) += "\n\n";
        }
        Joint joint = goes_on ? Joint::next_block : Joint::after_mark;
        for (std::string& piece : pieces_of(block)) {
            pieces_.push_back(std::move(piece));
            joints_.push_back(
                std::exchange(joint, block.kind == Block::Kind::list ? Joint::next_item : Joint::next_rows));
        }
    }
    outline_ += markdown;
}

std::string CutPage::html(const std::function<std::string_view(const std::string&)>& html_of) const {
    std::string_view outline = html_of(outline_);
    std::string html;
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        const std::string_view piece = html_of(pieces_[index]);
        switch (joints_[index]) {
        case Joint::after_mark: {
            const std::size_t mark = outline.find(piece_mark_html);
            html.append(outline.substr(0, mark)) += piece;
            outline = outline.substr(mark).substr(piece_mark_html.size());
            break;
        }
        case Joint::next_block: html.append("\n") += piece; break;
        case Joint::next_item: go_on(html, piece, "<ul>", "\n</ul>"); break;
        case Joint::next_rows: go_on(html, piece, "<tbody>", "\n</tbody>"); break;
        }
    }
    return html.append(outline);
}

std::string bundled(const std::vector<std::string_view>& pieces) {
    std::string page;
    for (const std::string_view piece : pieces) {
        page.append(piece).append("\n").append(piece_mark) += "\n\n";
    }
    return page;
}

std::vector<std::string> unbundled(std::string_view html) {
    std::vector<std::string> pieces;
    for (std::size_t end = 0; (end = html.find(piece_mark_html)) != std::string_view::npos;) {
        pieces.emplace_back(html.substr(0, end - std::min<std::size_t>(end, 1)));
        html.remove_prefix(std::min(html.size(), end + piece_mark_html.size() + 1));
    }
    return pieces;
}

} // namespace vedette::document
