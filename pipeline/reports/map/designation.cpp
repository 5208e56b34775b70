#include "pipeline/reports/map/designation.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <array>
#include <string_view>

namespace vedette {
namespace {

struct EchelonWord {
    std::string_view word;
    std::string_view mark;
};

constexpr std::array<EchelonWord, 10> echelon_words{{{"corps", "xxx"},
                                                     {"korps", "xxx"},
                                                     {"division", "xx"},
                                                     {"brigade", "x"},
                                                     {"regiment", "|||"},
                                                     {"battalion", "||"},
                                                     {"battery", "|"},
                                                     {"squadron", "|"},
                                                     {"company", "|"},
                                                     {"army", "xxxx"}}};

/// "4" from "4th", or a Roman numeral; empty for any other word.
std::string numeral_in(const std::string& word) {
    if (word.find_first_not_of("IVX") == std::string::npos) {
        return word;
    }
    return word.substr(0, word.find_first_not_of("0123456789"));
}

/// The words of a name that are neither its number, its echelon nor its side.
std::vector<std::string> telling_words(const Identity& piece) {
    constexpr std::array<std::string_view, 8> idle{"the", "of", "de", "du", "la", "imperial", "royal", "garrison"};
    std::vector<std::string> words = split(piece.name, " ,.()");
    std::erase_if(words, [&](const std::string& word) {
        const std::string folded = fold(word);
        return !numeral_in(word).empty() || contains(idle, folded) || folded == fold(piece.side.text) ||
               find_by(echelon_words, &EchelonWord::word, folded) != nullptr;
    });
    return words;
}

std::string first_letters(const std::string& word, int count) {
    std::size_t end = 0;
    for (; end < word.size(); ++end) {
        const bool starts_letter = (static_cast<unsigned char>(word[end]) & 0xc0U) != 0x80U;
        if (starts_letter && count-- == 0) {
            break;
        }
    }
    return word.substr(0, end);
}

std::string abbreviated(const std::string& word) {
    return first_letters(word, 5) == word ? word : first_letters(word, 3);
}

std::string plain_designation(const Identity& piece) {
    for (const std::string& word : split(piece.name, " ,.()")) {
        if (std::string numeral = numeral_in(word); !numeral.empty()) {
            return numeral;
        }
    }
    const std::vector<std::string> words = telling_words(piece);
    return abbreviated(words.empty() ? piece.name : words.back());
}

/// Its town is beside it on the map, so the counter says what it is.
std::string detachment_designation(const Identity& piece) {
    switch (piece.kind) {
    case PieceKind::garrison: return "Gar";
    case PieceKind::militia: return "Mil";
    case PieceKind::guerrillas: return "Band";
    case PieceKind::corps:
    case PieceKind::headquarters:
    case PieceKind::tail:
    case PieceKind::convoy: break;
    }
    return plain_designation(piece);
}

} // namespace

std::string designation_of(const Identity& piece, const std::vector<const Identity*>& all) {
    if (!piece.label.empty()) {
        return piece.label;
    }
    if (piece.is_detachment()) {
        return detachment_designation(piece);
    }
    std::string plain = plain_designation(piece);
    const std::vector<std::string> words = telling_words(piece);
    const auto reads_alike = [&](const Identity* other) {
        return other->key != piece.key && other->side == piece.side && other->army == piece.army &&
               other->kind == piece.kind && other->label.empty() && plain_designation(*other) == plain;
    };
    if (words.empty() || abbreviated(words.front()) == plain || std::ranges::none_of(all, reads_alike)) {
        return plain;
    }
    return plain + " " + first_letters(words.front(), 1);
}

std::string echelon_of(const Identity& piece) {
    const std::vector<std::string> words = split(fold(piece.name), " ,.()");
    const auto found =
        std::ranges::find_if(echelon_words, [&](const EchelonWord& each) { return contains(words, each.word); });
    return piece.kind == PieceKind::corps && found != echelon_words.end() ? std::string(found->mark) : "";
}

} // namespace vedette
