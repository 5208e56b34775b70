#include "pipeline/stages/archive/spreadsheet.hpp"

#include "pipeline/support/text.hpp"

namespace vedette {
namespace {

/// An apostrophe goes before whatever starts a formula: at the start, and after a comma or a semicolon too, since a
/// spreadsheet that expects the other may cut the text there.
std::string harmless_text(std::string_view text) {
    std::string cell = "\"";
    bool could_start = true;
    for (char letter : text) {
        letter = static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        if (could_start && std::string_view("=+-@").find(letter) != std::string_view::npos) {
            cell += '\'';
        }
        could_start = letter == ';' || letter == ',' || (could_start && (letter == ' ' || letter == '"'));
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

} // namespace

void Spreadsheet::add(const std::vector<SheetCell>& row) {
    std::vector<std::string> cells;
    for (const SheetCell& cell : row) {
        const std::string* text = std::get_if<std::string>(&cell);
        cells.push_back(text == nullptr ? std::to_string(std::get<int>(cell))
                                        : (text->empty() ? "" : harmless_text(*text)));
    }
    bytes_ += join(cells, ",") + "\r\n";
}

} // namespace vedette
