#include "pipeline/formats/orders/tokens.hpp"

#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <glib.h>

#include <algorithm>
#include <array>

namespace vedette::orders {
namespace {

constexpr Phrases ordinal_endings = "st|nd|rd|th|e|er|re|ere|eme|me|te|o";
constexpr Phrases abbreviations =
    "st|ste|mt|gen|genl|lt|maj|col|fr|pr|div|bde|brig|inf|cav|art|arty|res|gd|approx|nr|no";
constexpr std::array spelt_arrows{"-->", "==>", "->", "=>", "–>", "—>", ">>", ">"};
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> contractions{
    {{"'ll", "will"}, {"'re", "are"}, {"'m", "am"}, {"'d", "would"}, {"'ve", "have"}}};
constexpr std::array smileys{":-)", ";-)", ":)", ";)", ":-(", ":("};

/// Cuts the first alternative, or the first word, from the text.
std::string_view cut_at(std::string_view& text, char separator) {
    const std::string_view first = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(first.size() + 1, text.size()));
    return first;
}

bool begins_plainly(std::string_view text) {
    return !text.empty() && static_cast<unsigned char>(text.front()) < 0x80;
}

gunichar first_letter(std::string_view text) {
    if (begins_plainly(text)) {
        return static_cast<unsigned char>(text.front());
    }
    const gunichar letter = g_utf8_get_char_validated(text.data(), static_cast<gssize>(text.size()));
    return g_unichar_validate(letter) != 0 ? letter : 0;
}

std::size_t letter_size(std::string_view text) {
    return begins_plainly(text) || first_letter(text) == 0
               ? 1
               : static_cast<std::size_t>(g_unichar_to_utf8(first_letter(text), nullptr));
}

bool is_apostrophe(gunichar letter) {
    return letter == U'\'' || letter == U'’' || letter == U'`' || letter == U'´';
}

std::size_t word_size(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size()) {
        if (g_ascii_isalnum(text[size])) {
            ++size;
            continue;
        }
        const std::string_view rest = text.substr(size);
        const gunichar letter = first_letter(rest);
        const std::size_t step = letter_size(rest);
        const bool joins = g_unichar_ismark(letter) != 0 || g_unichar_type(letter) == G_UNICODE_FORMAT ||
                           (is_apostrophe(letter) && g_unichar_isalpha(first_letter(rest.substr(step))) != 0);
        if (g_unichar_isalnum(letter) == 0 && (size == 0 || !joins)) {
            break;
        }
        size += step;
    }
    return size;
}

void add_word(std::vector<Token>& tokens, std::string_view typed) {
    const std::size_t figures = std::min(typed.find_first_not_of("0123456789"), typed.size());
    std::string text = fold(typed);
    if (text.ends_with("'s")) {
        text.erase(text.size() - 2);
    }
    if (figures > 0 && text.size() > figures + 2 && !is_one_of(text.substr(figures), ordinal_endings)) { // "4corps"
        tokens.push_back({text.substr(0, figures), true, typed.substr(0, figures)});
        text.erase(0, figures);
        typed.remove_prefix(figures);
    }
    if (figures > 0 && figures <= 2 && text.substr(std::min(figures, text.size())) == "c" &&
        typed.size() == figures + 1) { // "4c"
        tokens.push_back({text.substr(0, figures), true, typed.substr(0, figures)});
        tokens.push_back({"corps", true, typed.substr(figures)});
        return;
    }
    for (const auto& [ending, word] : contractions) {
        if (text.size() > ending.size() && text.ends_with(ending)) {
            const std::size_t cut = typed.size() - std::min(typed.size(), ending.size() - 1);
            if (is_one_of(fold(typed.substr(cut)), ending.substr(1))) {
                tokens.push_back({text.substr(0, text.size() - ending.size()), true, typed.substr(0, cut)});
                tokens.push_back({std::string(word), true, typed.substr(cut)});
                return;
            }
        }
    }
    text = text == "saint" ? "st" : replace_all(text, "'", "");
    if (!text.empty()) {
        tokens.push_back({text, true, typed});
    }
}

void add_mark(std::vector<Token>& tokens, std::string_view typed) {
    const gunichar letter = first_letter(typed);
    const std::string text = fold(typed);
    const bool after_abbreviation = !tokens.empty() && is_one_of(tokens.back().text, abbreviations);
    if (std::u32string_view(U"→⇒⟶➔➜➝➞➡⇨↦").find(static_cast<char32_t>(letter)) != std::u32string_view::npos) {
        tokens.push_back({"to", true, typed});
    } else if (is_one_of(text, "&|+|@")) {
        tokens.push_back({text == "@" ? "at" : "and", true, typed});
    } else if (is_one_of(text, "[|]")) {
        tokens.push_back({text == "[" ? "(" : ")", false, typed});
    } else if (is_one_of(text, ";|...") || text == "|") {
        tokens.push_back({",", false, typed});
    } else if (is_one_of(text, ",|:|-|(|)|/|?|!|=") || (text == "." && !after_abbreviation)) {
        tokens.push_back({text == "=" ? ":" : text, false, typed});
    }
}

/// The ending of "4-th", or the stop of "4. and 5. Corps".
std::size_t ordinal_mark_size(std::string_view text, Tokens before) {
    if (before.empty() || !parse_int(before.back().text)) {
        return 0;
    }
    if (text.starts_with("-th") && word_size(text.substr(1)) == 2) {
        return 3;
    }
    return text.starts_with(". and ") || text.starts_with(". & ") || text.starts_with(".,") ? 1 : 0;
}

/// Of words that are ~~struck through~~, with their marks.
std::size_t struck_size(std::string_view text) {
    const std::size_t end =
        text.starts_with("~~") && word_size(text.substr(2)) > 0 ? text.find("~~", 2) : std::string_view::npos;
    return end == std::string_view::npos ? 0 : end + 2;
}

template <class List>
std::size_t size_of_prefix(std::string_view text, const List& prefixes) {
    const auto found = std::ranges::find_if(prefixes, [&](const char* prefix) { return text.starts_with(prefix); });
    return found == prefixes.end() ? 0 : std::string_view(*found).size();
}

/// Cuts off the next alternative that begins with these letters, and all before it. Empty if there is none.
std::string_view cut_next_beginning(Phrases& phrases, std::string_view letters) {
    std::size_t at = phrases.find(letters);
    while (at != 0 && at != Phrases::npos && phrases[at - 1] != '|') {
        at = phrases.find(letters, at + 1);
    }
    phrases.remove_prefix(std::min(at, phrases.size()));
    return cut_at(phrases, '|');
}

std::optional<int> position_among(std::string_view word, Phrases words) {
    for (Phrases rest = words; !rest.empty();) {
        if (const std::string_view found = cut_next_beginning(rest, word); !found.empty() && found == word) {
            return 1 + static_cast<int>(std::count(words.begin(), found.begin(), '|'));
        }
    }
    return std::nullopt;
}

std::optional<int> roman_number(std::string_view word) {
    const std::size_t tens = std::min(word.find_first_not_of('x'), word.size());
    const std::optional<int> units =
        tens == word.size() ? 0 : position_among(word.substr(tens), "i|ii|iii|iv|v|vi|vii|viii|ix");
    return units && tens <= 3 && !word.empty() ? std::optional(static_cast<int>(tens) * 10 + *units) : std::nullopt;
}

} // namespace

std::vector<Token> tokenise(std::string_view line) {
    std::vector<Token> tokens;
    const bool has_emphasis = line.find('*') != line.rfind('*');
    while (!line.empty()) {
        if (line.front() == ' ') {
            line.remove_prefix(1);
            continue;
        }
        std::size_t size = word_size(line);
        if (size > 0) {
            add_word(tokens, line.substr(0, size));
        } else if (size = size_of_prefix(line, spelt_arrows); size > 0) {
            tokens.push_back({"to", true, line.substr(0, size)});
        } else if (size = ordinal_mark_size(line, tokens); size > 0) {
            // It is part of the number.
        } else if (size = struck_size(line); size > 0) {
            tokens.push_back({"cancelled", true, line.substr(0, size)});
        } else if (line.starts_with('*') && word_size(line.substr(1)) > 0 && !tokens.empty() && !has_emphasis) {
            size = 1; // "Move to Brook *Cliff"
            tokens.push_back({"correction", true, line.substr(0, size)});
        } else if (size = size_of_prefix(line, smileys); size == 0) {
            size = letter_size(line);
            add_mark(tokens, line.substr(0, size));
        }
        line.remove_prefix(size);
    }
    return tokens;
}

bool Token::is_capitalised() const {
    return g_unichar_isupper(first_letter(typed)) != 0;
}

bool Token::is_possessive() const {
    return typed.ends_with("'s") || typed.ends_with("’s");
}

Token folded_token(Sense sense, Tokens words) {
    return {
        "*", true, {words.front().typed.begin(), words.back().typed.end()}, {{sense}}, {words.begin(), words.end()}};
}

std::string typed_text(Tokens tokens) {
    return tokens.empty() ? "" : std::string(tokens.front().typed.begin(), tokens.back().typed.end());
}

std::string squashed(Tokens tokens) {
    std::string letters;
    for (const Token& token : tokens) {
        letters += token.is_word ? token.text : "";
    }
    return letters;
}

std::string squashed(std::string_view name) {
    return squashed(tokenise(name));
}

std::optional<int> number_in(std::string_view word) {
    const std::size_t figures = std::min(word.find_first_not_of("0123456789"), word.size());
    if (figures > 0) {
        const bool whole = figures == word.size() || is_one_of(word.substr(figures), ordinal_endings);
        return whole ? parse_int(word.substr(0, figures)) : std::nullopt;
    }
    for (const Phrases words :
         {"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|"
          "fifteen|sixteen|seventeen|eighteen|nineteen|twenty",
          "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|"
          "thirteenth|fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth|twentieth"}) {
        if (const auto number = position_among(word, words)) {
            return number;
        }
    }
    const bool ordinal = word.ends_with("th") || word.ends_with("nd") || word.ends_with("rd");
    const bool is_french = is_one_of(word, "iie|iiie|ive|vie|viie|viiie|ixe");
    return roman_number(word.substr(0, word.size() - (ordinal ? 2 : (is_french ? 1 : 0))));
}

std::vector<std::string> forms_of(const std::string& verb) {
    const std::string stem = verb.substr(0, verb.size() - 1);
    const std::string root = verb.ends_with('e') && verb.size() > 2 ? stem : verb;
    std::vector forms{verb, verb + "s", root + "ing", verb + verb.back() + "ing"};
    if (verb.size() > 3) {
        forms.push_back(root + "in");
    }
    if (verb.ends_with('s') || verb.ends_with('h') || verb.ends_with('o') || verb.ends_with('y')) {
        forms.push_back(verb.ends_with('y') ? stem + "ies" : verb + "es");
    }
    return forms;
}

bool is_slip_for(const std::string& typed, const std::string& word) {
    const bool swapped = typed.size() == word.size() && std::is_permutation(typed.begin(), typed.end(), word.begin());
    const bool is_short = typed.size() < word.size() && typed.front() == word.front() && typed.back() == word.back();
    return edit_distance(typed, word) == 1 && (word.size() > 5 || swapped || is_short);
}

bool is_one_of(std::string_view word, Phrases phrases) {
    return position_among(word, phrases).has_value();
}

std::size_t Cursor::longest(Phrases phrases) const {
    std::size_t best = 0;
    while (!phrases.empty() && !done()) {
        std::string_view phrase = cut_next_beginning(phrases, rest_.front().text);
        std::size_t size = 0;
        bool same = true;
        for (; same && !phrase.empty(); ++size) {
            same = size < rest_.size() && rest_[size].text == cut_at(phrase, ' ');
        }
        best = same ? std::max(best, size) : best;
    }
    return best;
}

bool Cursor::finds(Phrases phrases) const {
    Cursor ahead = *this;
    while (!ahead.done() && !ahead.sees(phrases)) {
        ahead.skip();
    }
    return !ahead.done();
}

bool Cursor::take(Phrases phrases) {
    const std::size_t size = longest(phrases);
    skip(size);
    return size > 0;
}

void Cursor::take_all(Phrases phrases) {
    for (std::size_t size = longest(phrases); size > 0; size = longest(phrases)) {
        skip(size);
    }
}

const Meaning* Cursor::meaning(Sense sense) const {
    return done() ? nullptr : find_by(rest_.front().meanings, &Meaning::sense, sense);
}

bool Cursor::sees_any(Senses senses) const {
    return std::ranges::any_of(senses, [&](Sense sense) { return sees(sense); });
}

bool Cursor::finds(Sense sense) const {
    Cursor ahead = *this;
    while (!ahead.done() && !ahead.sees(sense)) {
        ahead.skip_phrase();
    }
    return !ahead.done();
}

bool Cursor::take(Sense sense) {
    return take_any({sense});
}

bool Cursor::take_any(Senses senses) {
    const bool is_next = sees_any(senses);
    skip(is_next ? phrase_size() : 0);
    return is_next;
}

void Cursor::take_all(Senses senses) {
    while (sees_any(senses)) {
        skip_phrase();
    }
}

std::size_t Cursor::phrase_size() const {
    return done() || rest_.front().meanings.empty() ? 0 : rest_.front().meanings.front().size;
}

} // namespace vedette::orders
