#include "pipeline/formats/mail/quotation.hpp"

#include "pipeline/support/text.hpp"

#include <algorithm>
#include <array>
#include <span>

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
    "sent",      "date",          "to",      "cc",      "subject",    "envoye",     "a",          "objet",
    "gesendet",  "datum",         "an",      "betreff", "enviado",    "enviado el", "enviada em", "fecha",
    "para",      "asunto",        "assunto", "inviato", "data",       "oggetto",    "verzonden",  "aan",
    "onderwerp", "skickat",       "till",    "amne",    "sendt",      "dato",       "til",        "emne",
    "lahetetty", "vastaanottaja", "aihe",    "wyslano", "wyslane",    "do",         "temat",      "odeslano",
    "komu",      "predmet",       "cimzett", "targy",   "отправлено", "кому",       "тема"};
constexpr std::array original_message{"original",    "d'origine",    "ursprung",  "oorspronkelijk", "oprindelig",
                                      "opprinnelig", "alkuperainen", "oryginaln", "puvodni",        "eredeti",
                                      "исходное",    "forwarded",    "transfere", "weitergeleitet", "reply message"};
constexpr std::array phone_footers{"sent from my",      "sent from outlook", "sent from mail",  "sent from yahoo",
                                   "sent from samsung", "sent with proton",  "get outlook for", "envoye de mon",
                                   "envoye depuis",     "envoye a partir",   "von meinem ",     "gesendet von",
                                   "gesendet mit",      "enviado desde",     "enviado do meu",  "enviado de mi",
                                   "inviato da",        "verstuurd vanaf",   "verzonden vanaf", "verzonden met",
                                   "skickat fran",      "sendt fra",         "lahetetty ",      "wyslane z",
                                   "odeslano z",        "отправлено с"};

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

bool is_marked_next(Lines lines) {
    const auto next = std::ranges::find_if(lines, [](const std::string& line) { return !line.empty(); });
    return next != lines.end() && next->starts_with('>');
}

/// How many lines "On Friday, somebody wrote:" takes, if it starts here. Mail programs break it into as many as three.
std::size_t attribution_length(Lines lines) {
    std::string joined;
    for (std::size_t length = 1; length <= std::min<std::size_t>(3, lines.size()); ++length) {
        const std::string& line = lines[length - 1];
        if (line.empty() || (line.starts_with('>') && line != ">:" && !line.starts_with("> wrote"))) {
            break;
        }
        joined += line + " ";
        const bool addressed = joined.find('@') != std::string::npos;
        const bool dated = has_figure(joined) && starts_with_any(joined, on_the_day);
        const bool names_writer = has_any(joined, wrote) ? addressed || dated || is_marked_next(lines.subspan(length))
                                                         : addressed && line.ends_with(">:");
        if (line.ends_with(':') && names_writer) {
            return length;
        }
        // Only its own first line carries on: not an order that happens to stand above it.
        const bool has_year = lines[0].find(" 20") != std::string::npos || lines[0].find("/2") != std::string::npos ||
                              lines[0].find(".20") != std::string::npos;
        if (!has_year || lines[0].find(':') == std::string::npos) {
            break;
        }
    }
    return 0;
}

/// "From: ... Sent: ... To: ..."
bool starts_header_block(Lines lines) {
    const Lines below = lines.subspan(1, std::min<std::size_t>(6, lines.size() - 1));
    return is_labelled(lines[0], from_labels) &&
           std::ranges::count_if(below, [](const std::string& line) { return is_labelled(line, other_labels); }) >= 2;
}

/// Outlook's headers, or "-----Original Message-----".
bool starts_unmarked_quotation(Lines lines) {
    return (lines[0].starts_with("--") && has_any(lines[0], original_message)) || starts_header_block(lines);
}

std::string_view without_marks(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of("> \t"), line.size()));
}

} // namespace

Reply take_apart(std::string_view body, std::string_view last_quoted_line) {
    const std::vector<std::string> typed = lines_of(body);
    std::vector<std::string> folded(typed.size());
    std::ranges::transform(typed, folded.begin(), fold);

    Reply reply;
    bool in_quotation = false;
    bool in_signature = false;
    std::size_t attribution_left = 0;
    for (std::size_t index = 0; index < typed.size(); ++index) {
        const Lines rest = Lines(folded).subspan(index);
        const std::string& line = rest.front();
        if (attribution_left == 0 && !in_quotation) {
            attribution_left = attribution_length(rest);
            const bool opens = attribution_left > 0 || starts_unmarked_quotation(rest);
            in_quotation = opens && !is_marked_next(rest.subspan(std::max<std::size_t>(attribution_left, 1)));
            attribution_left = std::max<std::size_t>(attribution_left, opens ? 1 : 0);
        }
        if (attribution_left > 0) {
            --attribution_left;
            in_signature = false;
        } else if (in_quotation || line.starts_with('>')) {
            reply.quoted.append(without_marks(typed[index])) += '\n';
            in_quotation = in_quotation && line != fold(last_quoted_line);
            in_signature = false;
        } else if (line == "--") {
            in_signature = true;
        } else if (line.size() > 70 || !starts_with_any(line, phone_footers)) {
            (in_signature ? reply.signature : reply.written) += typed[index];
        }
        reply.written += '\n';
        reply.signature += '\n';
    }
    return reply;
}

std::optional<QuotedMail> first_mail_quoted_in(std::string_view body) {
    const std::vector<std::string> typed = lines_of(body);
    std::vector<std::string> folded(typed.size());
    std::ranges::transform(typed, folded.begin(), [](const std::string& line) { return fold(without_marks(line)); });
    std::size_t at = 0;
    while (at < typed.size() && !starts_header_block(Lines(folded).subspan(at))) {
        ++at;
    }
    if (at == typed.size()) {
        return std::nullopt;
    }
    QuotedMail quoted{typed[at]};
    const bool is_marked = typed[at].starts_with('>');
    for (++at; at < typed.size() && (is_labelled(folded[at], other_labels) || folded[at].starts_with("reply-to:"));) {
        ++at;
    }
    for (const std::string& line : Lines(typed).subspan(at)) {
        if (!is_marked || line.starts_with('>')) {
            quoted.body += line.substr(is_marked ? (line.starts_with("> ") ? 2 : 1) : 0) + '\n';
        }
    }
    return quoted;
}

} // namespace vedette
