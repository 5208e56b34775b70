#include "pipeline/formats/mail/mail.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/mail/charset.hpp"
#include "pipeline/formats/mail/excess.hpp"
#include "pipeline/formats/mail/forwarding.hpp"
#include "pipeline/formats/mail/gmime.hpp"
#include "pipeline/formats/mail/html.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace vedette {
namespace {

std::string text_or_empty(const char* text) {
    return text != nullptr ? decode_mail_text(text, "utf-8").value_or(DecodedText{}).text : "";
}

std::string header_of(GMimeMessage* message, const char* name) {
    return text_or_empty(g_mime_object_get_header(GMIME_OBJECT(message), name));
}

std::string parameter_of(GMimeObject* part, const char* name) {
    return fold(text_or_empty(g_mime_object_get_content_type_parameter(part, name)));
}

bool is_of_type(GMimeObject* part, const char* type, const char* subtype) {
    return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype) != 0;
}

/// Joins the lines of format=flowed text (RFC 3676), in which a space at the end means that a line goes on.
std::string unflowed(std::string_view text, bool drop_space) {
    std::string whole;
    std::optional<std::size_t> open_depth;
    for (std::string line : lines_of(text)) {
        const std::size_t depth = std::min(line.find_first_not_of('>'), line.size());
        line.erase(0, depth + (line.compare(depth, 1, " ") == 0 ? 1 : 0));
        if (open_depth != depth) {
            whole += (open_depth ? "\n" : "") + std::string(depth, '>') + (depth > 0 ? " " : "");
        }
        const bool flows = line.ends_with(' ') && line != "-- ";
        line.erase(line.size() - (flows && drop_space ? 1 : 0));
        whole += line + (flows ? "" : "\n");
        open_depth = flows ? std::optional(depth) : std::nullopt;
    }
    return whole;
}

/// Nothing if it is not text, or if Apple Mail has kept it in another file.
std::optional<DecodedText> content_of(GMimeObject* part) {
    const mime::Owned<GMimeStream> memory(g_mime_stream_mem_new());
    if (GMimeDataWrapper* content = g_mime_part_get_content(GMIME_PART(part))) {
        g_mime_data_wrapper_write_to_stream(content, memory.get());
    }
    const std::string bytes = mime::bytes_of(memory.get());
    if (trim(bytes).empty() && g_mime_object_get_header(part, "X-Apple-Content-Length") != nullptr) {
        return std::nullopt;
    }
    return decode_mail_text(bytes, parameter_of(part, "charset"));
}

Mail mail_of(GMimeMessage* message, int depth);

/// Adds the parts of a message to a mail.
class PartReader {
public:
    explicit PartReader(Mail& mail) : mail_(mail) {}

    void read(GMimeObject* part, int depth) {
        if (depth > limit::mail_depth) {
            mail_.excess = fmt::format("its parts are nested more than {} deep", limit::mail_depth);
        }
        if (!mail_.excess.empty() || part == nullptr) {
            return;
        }
        if (GMIME_IS_PART(part)) {
            read_leaf(part);
        } else if (GMIME_IS_MULTIPART(part)) {
            read_several(GMIME_MULTIPART(part), depth + 1);
        } else {
            read_forwarded(GMIME_IS_MESSAGE_PART(part) ? g_mime_message_part_get_message(GMIME_MESSAGE_PART(part))
                                                       : nullptr,
                           depth + 1);
        }
    }

private:
    std::optional<std::string> text_of(GMimeObject* part, bool html) {
        const std::optional<DecodedText> content = content_of(part);
        if (!content) {
            return std::nullopt;
        }
        const std::string& text = content->text;
        mail_.excess = html ? excess_in_html(text) : excess_in_text(text.size());
        if (!mail_.excess.empty()) {
            return "";
        }
        if (content->is_damaged) {
            mail_.remarks.emplace_back("Some bytes of it are no letters, so a word may have come out wrong.");
        }
        if (!html) {
            return parameter_of(part, "format") == "flowed" ? unflowed(text, parameter_of(part, "delsp") == "yes")
                                                            : text;
        }
        for (const std::string& words : struck_out_in(text)) {
            mail_.remarks.push_back(fmt::format("\"{}\" is struck out, and was not read.", words));
            ++strikes_;
        }
        return html_as_text(text);
    }

    /// `text` is what `text_of` made of some HTML.
    static std::string reply_in(GMimeObject* part, const std::string& text) {
        return text.empty() ? text : html_as_reply(content_of(part).value_or(DecodedText{}).text);
    }

    void read_leaf(GMimeObject* part) {
        const std::string given = text_or_empty(g_mime_part_get_filename(GMIME_PART(part)));
        const std::string name = given.empty() ? "unnamed" : given;
        const bool attached = g_mime_part_is_attachment(GMIME_PART(part)) != 0;
        const bool html = is_of_type(part, "text", "html");
        if (html || is_of_type(part, "text", "plain") || fold(name).ends_with(".txt")) {
            const int strikes_before = strikes_;
            std::optional<std::string> text = text_of(part, html);
            if (text && given.empty() && !attached) {
                mail_.body += (mail_.body.empty() ? "" : "\n") + (html ? reply_in(part, *text) : *text);
                mail_.plainest_body += (mail_.plainest_body.empty() ? "" : "\n") + *text;
            } else {
                mail_.attachments.push_back({name, std::move(text)});
                strikes_ = strikes_before;
            }
        } else if (name.ends_with(".p7s") || name.ends_with(".asc")) {
            mail_.remarks.push_back(fmt::format("The signature or key \"{}\" was not checked.", name));
        } else if (!attached && is_of_type(part, "image", "*")) {
            mail_.remarks.push_back(fmt::format("The picture \"{}\" was not read.", name));
        } else {
            mail_.attachments.push_back({name});
        }
    }

    /// Of alternatives the plainest comes first, and is taken unless a later one shows that some of its words are
    /// struck out. Attachments may hang from any.
    void read_several(GMimeMultipart* parts, int depth) {
        const bool alternatives = is_of_type(GMIME_OBJECT(parts), "multipart", "alternative");
        const std::size_t start = mail_.body.size();
        const std::size_t plainest_start = mail_.plainest_body.size();
        const auto has_words = [](std::string_view body, std::size_t from, std::size_t to) {
            return !trim(body.substr(from, to - from)).empty();
        };
        for (int index = 0; index < g_mime_multipart_get_count(parts); ++index) {
            const std::size_t before = mail_.body.size();
            const std::size_t plainest_before = mail_.plainest_body.size();
            const int strikes_before = strikes_;
            read(g_mime_multipart_get_part(parts, index), depth);
            if (alternatives && has_words(mail_.plainest_body, plainest_start, plainest_before)) {
                mail_.plainest_body.resize(plainest_before);
                if (strikes_ > strikes_before) {
                    mail_.body.erase(start, before - start);
                } else {
                    mail_.body.resize(before);
                }
            }
        }
        if (g_mime_multipart_get_count(parts) == 0) {
            mail_.remarks.emplace_back("It says that it is in parts, but none could be found.");
        }
    }

    void read_forwarded(GMimeMessage* message, int depth) {
        mail_.attachments.push_back({.name = "a forwarded mail", .is_mail = message != nullptr});
        if (message != nullptr) {
            mail_.forwarded.push_back(mail_of(message, depth));
            mail_.excess = mail_.forwarded.back().excess;
        }
    }

    Mail& mail_;
    /// How many runs of words have been found struck out in the body.
    int strikes_ = 0;
};

std::string sole_sender(GMimeMessage* message) {
    InternetAddressList* list = g_mime_message_get_from(message);
    InternetAddress* first =
        internet_address_list_length(list) == 1 ? internet_address_list_get_address(list, 0) : nullptr;
    if (first == nullptr || !INTERNET_ADDRESS_IS_MAILBOX(first)) {
        return "";
    }
    std::string address = text_or_empty(internet_address_mailbox_get_addr(INTERNET_ADDRESS_MAILBOX(first)));
    std::ranges::transform(address, address.begin(), g_ascii_tolower);
    return address;
}

bool is_automatic(GMimeMessage* message) {
    const std::string made_for = fold(header_of(message, "X-Vedette-From"));
    const std::string submitted = fold(header_of(message, "Auto-Submitted"));
    GMimeObject* body = g_mime_message_get_mime_part(message);
    return submitted.starts_with("auto-replied") || !header_of(message, "X-Autoreply").empty() ||
           (!made_for.empty() && made_for == sole_sender(message)) ||
           (body != nullptr && is_of_type(body, "multipart", "report"));
}

bool wants_no_answer(GMimeMessage* message) {
    const auto has = [&](const char* name) { return !header_of(message, name).empty(); };
    const auto says = [&](const char* name, std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(split(fold(header_of(message, name)), " ,;("),
                                   [&](const std::string& word) { return contains(words, word); });
    };
    const std::string subject = fold(header_of(message, "Subject"));
    constexpr std::array of_absence{
        "automatic reply",      "auto:",         "autoreply",           "auto-reply",
        "auto reply",           "out of office", "out of the office",   "undeliver",
        "automatische antwort", "abwesenheit",   "reponse automatique", "respuesta automatica",
        "risposta automatica"};
    constexpr std::array of_programs{"List-Id",        "List-Unsubscribe",   "List-Post",    "List-Help",
                                     "List-Subscribe", "List-Owner",         "List-Archive", "Mailing-List",
                                     "X-Autorespond",  "X-Failed-Recipients"};
    return (has("Auto-Submitted") && !says("Auto-Submitted", {"no"})) || std::ranges::any_of(of_programs, has) ||
           says("Precedence", {"bulk", "list", "junk", "auto_reply"}) || says("Return-Path", {"<>"}) ||
           says("X-Auto-Response-Suppress", {"all", "autoreply"}) ||
           std::ranges::any_of(of_absence, [&](const char* words) { return subject.starts_with(words); });
}

std::vector<std::string> references_of(GMimeMessage* message) {
    constexpr std::size_t longest = 20'000;
    const std::string listed = header_of(message, "References");
    const std::string ids = (listed.empty() ? header_of(message, "In-Reply-To") : listed).substr(0, longest);
    return split(ids, " \t\r\n<>,");
}

Mail mail_of(GMimeMessage* message, int depth) {
    const std::string received = header_of(message, "Received");
    Mail mail{.from = sole_sender(message),
              .subject = join(split(header_of(message, "Subject"), "\r\n\t"), " "),
              .message_id = header_of(message, "Message-ID"),
              .written = parse_mail_date(header_of(message, "Date")),
              .received = parse_mail_date(received.substr(received.rfind(';') + 1)),
              .automatic = is_automatic(message),
              .wants_no_answer = wants_no_answer(message),
              .references = references_of(message)};
    PartReader(mail).read(g_mime_message_get_mime_part(message), depth);
    if (std::optional<Mail> passed_on = mail.excess.empty() ? forwarded_in_body(mail) : std::nullopt) {
        mail.forwarded.push_back(std::move(*passed_on));
    }
    return mail;
}

/// A mail as an editor may have saved it: in UTF-16, with a byte order mark, or below blank lines.
std::string as_delivered(std::string_view bytes) {
    if (is_utf16(bytes)) {
        return decode_text(bytes).value_or("");
    }
    bytes.remove_prefix(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    bytes.remove_prefix(std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size()));
    return bytes.find('\n') == std::string::npos ? with_plain_line_ends(bytes) : std::string(bytes);
}

} // namespace

std::optional<Instant> parse_mail_date(const std::string& text) {
    mime::start();
    const std::unique_ptr<GDateTime, decltype(&g_date_time_unref)> date(g_mime_utils_header_decode_date(text.c_str()),
                                                                        g_date_time_unref);
    return date ? std::optional(Instant{g_date_time_to_unix(date.get())}) : std::nullopt;
}

std::optional<Mail> parse_mail(std::string_view bytes) {
    mime::start();
    const std::string plain = as_delivered(bytes);
    if (std::string excess = excess_in_mail(plain); !excess.empty()) {
        return Mail{.excess = std::move(excess)};
    }
    const mime::Owned<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(plain.data(), plain.size()));
    const mime::Owned<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
    const mime::Owned<GMimeMessage> message(g_mime_parser_construct_message(parser.get(), nullptr));
    if (!message || header_of(message.get(), "From").empty()) {
        return std::nullopt;
    }
    return mail_of(message.get(), 0);
}

} // namespace vedette
