#include "pipeline/reports/map/designation.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace vedette {
namespace {

struct EchelonWord {
    std::string_view word;
    std::string_view mark;
    std::string_view short_word;
};

constexpr std::array<EchelonWord, 10> echelon_words{{{"corps", "xxx", "Corps"},
                                                     {"korps", "xxx", "Korps"},
                                                     {"division", "xx", "Div"},
                                                     {"brigade", "x", "Bde"},
                                                     {"regiment", "|||", "Regt"},
                                                     {"battalion", "||", "Bn"},
                                                     {"battery", "|", "Bty"},
                                                     {"squadron", "|", "Sqn"},
                                                     {"company", "|", "Coy"},
                                                     {"army", "xxxx", "Army"}}};

/// "4" from "4th", or a Roman numeral; empty for any other word.
std::string numeral_in(const std::string& word) {
    if (word.find_first_not_of("IVX") == std::string::npos) {
        return word;
    }
    return word.substr(0, word.find_first_not_of("0123456789"));
}

std::vector<std::string> words_of_name(const Identity& piece) {
    return split(piece.name, " ,.()");
}

std::string number_in_name(const Identity& piece) {
    for (const std::string& word : words_of_name(piece)) {
        if (std::string numeral = numeral_in(word); !numeral.empty()) {
            return numeral;
        }
    }
    return "";
}

/// The words of a name that are neither its number, its echelon nor its side.
std::vector<std::string> telling_words(const Identity& piece) {
    constexpr std::array<std::string_view, 9> idle{"the", "of",       "de",    "du",      "der",
                                                   "del", "imperial", "royal", "garrison"};
    std::vector<std::string> words = words_of_name(piece);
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

std::string phrase_of(const std::vector<std::string>& words) {
    std::string phrase;
    for (const std::string& word : words) {
        phrase += phrase.empty() ? "" : " ";
        phrase += word;
    }
    return phrase;
}

/// "Anson" from "Anson's Screen"; empty if the words name no owner.
std::string owner_in(std::vector<std::string> words) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        for (const std::string_view ending : {"'s", "’s", "'S", "’S", "'", "’"}) {
            if (words[i].size() > ending.size() && words[i].ends_with(ending)) {
                words[i].erase(words[i].size() - ending.size());
                words.resize(i + 1);
                return phrase_of(words);
            }
        }
    }
    return "";
}

/// As many whole words as a counter has room for. Those that only say what kind of force it is are the first to go.
std::string short_name(std::vector<std::string> words) {
    constexpr int most_letters = 13;
    constexpr std::array<std::string_view, 14> kinds{"infantry", "cavalry", "artillery", "horse",      "foot",
                                                     "column",   "force",   "wing",      "detachment", "contingent",
                                                     "group",    "screen",  "legion",    "command"};
    while (words.size() > 1 && first_letters(phrase_of(words), most_letters) != phrase_of(words)) {
        const auto kind =
            std::ranges::find_if(words, [&](const std::string& word) { return contains(kinds, fold(word)); });
        words.erase(kind != words.end() ? kind : words.end() - 1);
    }
    return phrase_of(words);
}

/// What a counter might say, from the shortest to the fullest.
using Wordings = std::array<std::string, 4>;

Wordings wordings_of(const Identity& piece) {
    const std::vector<std::string> words = telling_words(piece);
    const std::string number = number_in_name(piece);
    if (words.empty()) {
        const std::string plain = number.empty() ? short_name(words_of_name(piece)) : number;
        return {plain, plain, plain, piece.name};
    }
    if (!number.empty()) {
        return {number, number + " " + first_letters(words.front(), 1), number + " " + short_name(words), piece.name};
    }
    const std::string owner = owner_in(words);
    return {owner.empty() ? short_name(words) : owner, short_name(words), phrase_of(words), piece.name};
}

/// "14 Brigade" from "14 Brigade of 4 Corps" or "14 Brigade (4 Corps)". "Army of the Loire" is all its own.
std::string own_part_of(const std::string& name) {
    const Identity part{.name = name.substr(0, std::min(name.find(" of "), name.find(" (")))};
    return telling_words(part).empty() && number_in_name({.name = name}).empty() ? name : part.name;
}

/// Its town is beside it on the map, so the counter says what it is.
std::string detachment_designation(const Identity& piece) {
    switch (piece.kind) {
    case PieceKind::garrison: return "Garrison";
    case PieceKind::militia: return "Militia";
    case PieceKind::guerrillas: return "Band";
    case PieceKind::corps:
    case PieceKind::headquarters:
    case PieceKind::tail:
    case PieceKind::convoy: break;
    }
    return wordings_of(piece).front();
}

} // namespace

std::string designation_of(const Identity& piece, const std::vector<const Identity*>& all) {
    if (!piece.label.empty()) {
        return piece.label;
    }
    if (piece.is_detachment()) {
        return detachment_designation(piece);
    }
    const Wordings own = wordings_of(piece);
    const std::string number = number_in_name(piece);
    std::size_t fullness = 0;
    for (const Identity* other : all) {
        if (other->key == piece.key || other->side != piece.side || other->army != piece.army ||
            other->kind != piece.kind || !other->label.empty() || number_in_name(*other) != number) {
            continue;
        }
        const Wordings theirs = wordings_of(*other);
        const auto alike = static_cast<std::size_t>(std::ranges::mismatch(own, theirs).in1 - own.begin());
        fullness = alike < own.size() ? std::max(fullness, alike) : fullness;
    }
    return own.at(fullness);
}

std::string detached_designation_of(const Identity& piece) {
    if (!piece.label.empty()) {
        return piece.label;
    }
    const Identity unit{.name = own_part_of(piece.name), .side = piece.side};
    const std::string number = number_in_name(unit);
    if (number.empty()) {
        return wordings_of(unit).front();
    }
    for (const std::string& word : words_of_name(unit)) {
        if (const EchelonWord* echelon = find_by(echelon_words, &EchelonWord::word, fold(word))) {
            return number + ' ' + std::string(echelon->short_word);
        }
    }
    return wordings_of(unit).at(2);
}

std::string detached_echelon_of(const Identity& piece) {
    return echelon_of({.name = own_part_of(piece.name)});
}

std::string echelon_of(const Identity& piece) {
    const std::vector<std::string> words = split(fold(piece.name), " ,.()");
    const auto found =
        std::ranges::find_if(echelon_words, [&](const EchelonWord& each) { return contains(words, each.word); });
    return piece.kind == PieceKind::corps && found != echelon_words.end() ? std::string(found->mark) : "";
}

} // namespace vedette
