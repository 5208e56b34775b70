#include "pipeline/formats/mail/attribution.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace vedette {
namespace {

// All are folded, and in English, French, German, Spanish, Italian, Dutch, Portuguese, the Nordic languages, Polish,
// Czech, Hungarian and Russian.
constexpr std::array wrote{"wrote",      "a ecrit",  "schrieb", "escribio",  "ha scritto", "schreef",
                           "geschreven", "escreveu", "skrev",   "kirjoitti", "napisal",    "pisze",
                           "napsal",     "irta",     "написал", "пишет"};
constexpr std::array on_the_day{"on ", "le ", "am ", "el ", "il ", "op ", "em ", "den ", "w dniu ", "dne ", "a "};
constexpr std::array from_labels{"from", "de", "von", "da", "van", "fran", "fra", "lahettaja", "od", "felado", "от"};
constexpr std::array other_labels{
    "sent",      "date",          "to",      "cc",      "subject",    "envoye",      "a",          "objet",
    "gesendet",  "datum",         "an",      "betreff", "enviado",    "enviado el",  "enviada em", "fecha",
    "para",      "asunto",        "assunto", "inviato", "data",       "oggetto",     "verzonden",  "aan",
    "onderwerp", "skickat",       "till",    "amne",    "sendt",      "dato",        "til",        "emne",
    "lahetetty", "vastaanottaja", "aihe",    "wyslano", "wyslane",    "do",          "temat",      "odeslano",
    "komu",      "predmet",       "cimzett", "targy",   "отправлено", "кому",        "тема",       "reply-to",
    "reply to",  "bcc",           "kopie",   "copie a", "importance", "attachments", "antwort an", "repondre a",
    "дата",      "копия"};
constexpr std::array original_message{"original",    "d'origine",    "ursprung",  "oorspronkelijk", "oprindelig",
                                      "opprinnelig", "alkuperainen", "oryginaln", "puvodni",        "eredeti",
                                      "исходное",    "forwarded",    "transfere", "weitergeleitet", "reply message"};
/// Some programs put no dashes round these.
constexpr std::array bare_rules{"original message",
                                "originalnachricht",
                                "ursprungliche nachricht",
                                "message d'origine",
                                "mensaje original",
                                "messaggio originale",
                                "begin forwarded message:",
                                "anfang der weitergeleiteten nachricht:",
                                "debut du message reexpedie :"};
constexpr std::array sent_labels{"sent", "envoye", "gesendet", "enviado", "inviato", "verzonden", "skickat", "sendt"};
constexpr std::array phone_footers{"sent from my",        "sent from outlook",  "sent from mail",
                                   "sent from yahoo",     "sent from samsung",  "sent with proton",
                                   "get outlook for",     "envoye de mon",      "envoye depuis",
                                   "envoye a partir",     "von meinem ",        "gesendet von",
                                   "gesendet mit",        "enviado desde",      "enviado do meu",
                                   "enviado de mi",       "inviato da",         "verstuurd vanaf",
                                   "verzonden vanaf",     "verzonden met",      "skickat fran",
                                   "sendt fra",           "lahetetty ",         "wyslane z",
                                   "odeslano z",          "отправлено с",       "sent via the samsung",
                                   "sent via blackberry", "sent from proton",   "sent using zoho",
                                   "sent with spark",     "sent from aol",      "sent from the all new aol",
                                   "sent from gmail",     "yahoo mail: search", "diese nachricht wurde von meinem"};

using Lines = std::span<const std::string>;

template <class Words>
bool has_any(const std::string& line, const Words& words) {
    return std::ranges::any_of(words, [&](const char* word) { return line.find(word) != std::string::npos; });
}

template <class Words>
bool starts_with_any(const std::string& line, const Words& words) {
    return std::ranges::any_of(words, [&](const char* word) { return line.starts_with(word); });
}

template <class Labels>
bool is_labelled(const std::string& line, const Labels& labels) {
    const std::string label(trim(replace_all(line.substr(0, line.find(':')), "*", "")));
    return line.find(':') != std::string::npos && std::ranges::find(labels, label) != labels.end();
}

bool has_figure(const std::string& line) {
    return line.find_first_of("0123456789") != std::string::npos;
}

/// A number of four figures, from `first` to `last`.
bool has_year(std::string_view line, std::string_view first, std::string_view last) {
    constexpr std::string_view figures = "0123456789";
    for (std::size_t at = line.find_first_of(figures); at != std::string_view::npos;) {
        const std::size_t end = line.find_first_not_of(figures, at);
        if (const std::string_view number = line.substr(at, end - at);
            number.size() == 4 && number >= first && number <= last) {
            return true;
        }
        at = line.find_first_of(figures, end);
    }
    return false;
}

bool has_time_of_day(const std::string& line) {
    for (std::size_t at = line.find(':', 1); at != std::string::npos; at = line.find(':', at + 1)) {
        if (has_figure(line.substr(at - 1, 1)) && has_figure(line.substr(at + 1, 1))) {
            return true;
        }
    }
    return false;
}

/// A date of our own day, and not of the campaign's.
bool has_real_date(const std::string& line) {
    return has_year(line, "2020", "2099") || (has_time_of_day(line) && !has_year(line, "1000", "1999"));
}

bool has_address(const std::string& line) {
    return line.find('@') != std::string::npos;
}

bool is_marked_next(Lines lines) {
    const auto next = std::ranges::find_if(lines, [](const std::string& line) { return !line.empty(); });
    return next != lines.end() && next->starts_with('>');
}

std::string without_dashes(const std::string& line) {
    const std::size_t first = line.find_first_not_of("-_=* ");
    return first == std::string::npos ? "" : line.substr(first, line.find_last_not_of("-_=* ") + 1 - first);
}

/// `text` is one line, or several joined.
bool names_a_writer(const std::string& text, Lines below) {
    const std::string words = without_dashes(text);
    if (!words.ends_with(':') && !(text.starts_with("--") && text.ends_with("--"))) {
        return false;
    }
    if (!has_any(words, wrote)) {
        return has_address(words) && (words.ends_with(">:") || has_real_date(words));
    }
    const bool dated = has_real_date(words) || (has_figure(words) && starts_with_any(words, on_the_day));
    return has_address(words) || dated || is_marked_next(below);
}

/// Mail programs break "On Friday, somebody wrote:" into as many as four lines.
std::size_t writer_line_size(Lines lines) {
    // Only its own first line carries on: not an order that happens to stand above it.
    const std::string first = without_dashes(lines[0]);
    const bool carries_on = has_year(first, "2020", "2099")
                                ? starts_with_any(first, on_the_day) || has_time_of_day(first)
                                : has_time_of_day(first) && has_address(first);
    const bool is_dated = carries_on || (has_real_date(first) && starts_with_any(first, on_the_day));
    std::string joined;
    for (std::size_t size = 1; size <= std::min<std::size_t>(is_dated ? 4 : 1, lines.size()); ++size) {
        const std::string& line = lines[size - 1];
        const bool begins_another =
            size > 1 && has_real_date(line) && (starts_with_any(line, on_the_day) || has_year(line, "2020", "2099"));
        if (line.empty() || begins_another || (line.starts_with('>') && line != ">:" && !line.starts_with("> wrote"))) {
            break;
        }
        joined += (size > 1 ? " " : "") + line;
        if (names_a_writer(joined, lines.subspan(size))) {
            return size;
        }
    }
    return 0;
}

bool is_known_header(const std::string& line) {
    return is_labelled(line, from_labels) || is_labelled(line, other_labels);
}

bool looks_like_header(const std::string& line) {
    constexpr std::size_t longest_label = 32;
    const std::size_t colon = line.find(':');
    return colon > 0 && colon <= longest_label && !has_figure(line.substr(0, colon));
}

/// In a language that is not listed, it is known by its shape: labels, an address and a date.
std::size_t foreign_header_block_size(Lines lines) {
    constexpr std::size_t most = 6;
    const Lines near = lines.first(std::min(most, lines.size()));
    const Lines block(near.begin(), std::ranges::find_if_not(near, looks_like_header));
    const bool is_one = block.size() >= 3 && (has_address(block[0]) || has_real_date(block[0])) &&
                        std::ranges::any_of(block, has_address) && std::ranges::any_of(block, has_real_date);
    return is_one ? block.size() : 0;
}

/// Where HTML has been made into text without its line breaks.
bool is_header_block_in_one_line(const std::string& line) {
    const auto has_label = [&](const char* label) {
        return line.find(" " + std::string(label) + ":") != std::string::npos;
    };
    return is_known_header(line) && has_real_date(line) && std::ranges::count_if(other_labels, has_label) >= 2;
}

bool is_rule_above_quotation(const std::string& line) {
    return ((line.starts_with("--") || line.starts_with("__") || line.starts_with("==")) &&
            has_any(line, original_message)) ||
           contains(bare_rules, without_dashes(line));
}

} // namespace

bool is_from_header(const std::string& line) {
    return is_labelled(line, from_labels);
}

std::size_t header_block_size(Lines lines) {
    constexpr std::size_t most = 14;
    std::size_t size = 0;
    int headers = 0;
    bool has_from = false;
    bool is_a_programs = false;
    if (lines.size() > 3 && lines[1].empty() && is_known_header(lines[3])) { // It is his own, and stands above a block.
        return 0;
    }
    // One line may come between two headers: a blank one, or the end of a long one.
    for (std::size_t index = 0; index < std::min(most, lines.size()) && index <= size + (size > 0 ? 1 : 0); ++index) {
        const std::string& line = lines[index];
        if (is_known_header(line)) {
            if (is_from_header(line) && has_from) {
                break;
            }
            size = index + 1;
            ++headers;
            has_from = has_from || is_from_header(line);
            is_a_programs = is_a_programs || has_address(line) || has_real_date(line) ||
                            (is_from_header(line) && line.ends_with("umpire")) ||
                            (is_labelled(line, sent_labels) && !has_year(line, "1000", "1999"));
        } else if (!line.empty() && !has_address(line) && (index == 0 || lines[index - 1].size() <= 60)) {
            break;
        }
    }
    return has_from && headers >= 3 && is_a_programs ? size : foreign_header_block_size(lines);
}

std::size_t attribution_size(Lines lines) {
    if (lines[0].empty()) {
        return 0;
    }
    if (const std::size_t size = header_block_size(lines); size > 0) {
        return size;
    }
    return is_rule_above_quotation(lines[0]) || is_header_block_in_one_line(lines[0]) ? 1 : writer_line_size(lines);
}

bool is_added_by_program(const std::string& line) {
    if ((line.starts_with("[cid:") || line.starts_with("[image:")) && line.find(']') == line.size() - 1) {
        return true;
    }
    constexpr std::size_t longest = 100;
    const bool names_a_maker = has_any(line, std::array{"samsung", "blackberry", "proton", "gmx", "web.de"});
    return line.size() <= (names_a_maker ? longest : 70) && starts_with_any(line, phone_footers);
}

} // namespace vedette
