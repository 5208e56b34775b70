#include "pipeline/formats/mail/mail.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/mail/excess.hpp"
#include "pipeline/formats/mail/gmime.hpp"
#include "pipeline/formats/mail/html.hpp"
#include "pipeline/support/encoding.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

std::string text_or_empty(const char* text) {
    return text != nullptr ? decode_text(text).value_or("") : "";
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

/// As UTF-8, if the part names a charset of its own.
std::string content_of(GMimeDataWrapper* content, const std::string& charset) {
    const mime::Owned<GMimeStream> memory(g_mime_stream_mem_new());
    const mime::Owned<GMimeStream> filtered(g_mime_stream_filter_new(memory.get()));
    if (!is_standard_label(charset)) {
        if (const mime::Owned<GMimeFilter> filter{g_mime_filter_charset_new(charset.c_str(), "UTF-8")}) {
            g_mime_stream_filter_add(GMIME_STREAM_FILTER(filtered.get()), filter.get());
        }
    }
    g_mime_data_wrapper_write_to_stream(content, filtered.get());
    g_mime_stream_flush(filtered.get());
    return mime::bytes_of(memory.get());
}

std::optional<std::string> text_of_part(GMimeObject* part, bool html, std::string& excess) {
    GMimeDataWrapper* content = g_mime_part_get_content(GMIME_PART(part));
    if (content == nullptr) {
        return "";
    }
    std::optional<std::string> text = decode_text(content_of(content, parameter_of(part, "charset")));
    if (text) {
        excess = html ? excess_in_html(*text) : excess_in_text(text->size());
    }
    if (!excess.empty()) {
        return "";
    }
    if (text && html) {
        return html_as_text(*text);
    }
    return text && parameter_of(part, "format") == "flowed" ? unflowed(*text, parameter_of(part, "delsp") == "yes")
                                                            : text;
}

void gather_leaf(GMimeObject* part, Mail& mail) {
    const std::string name = text_or_empty(g_mime_part_get_filename(GMIME_PART(part)));
    const bool attached = g_mime_part_is_attachment(GMIME_PART(part)) != 0;
    const bool html = is_of_type(part, "text", "html");
    if (html || is_of_type(part, "text", "plain") || fold(name).ends_with(".txt")) {
        std::optional<std::string> text = text_of_part(part, html, mail.excess);
        if (text && name.empty() && !attached) {
            mail.body += (mail.body.empty() ? "" : "\n") + *text;
        } else {
            mail.attachments.push_back({name.empty() ? "unnamed" : name, std::move(text)});
        }
    } else if ((attached || !is_of_type(part, "image", "*")) && !name.ends_with(".p7s") && !name.ends_with(".asc")) {
        mail.attachments.push_back({name.empty() ? "unnamed" : name});
    }
}

void gather_parts(GMimeObject* part, Mail& mail, int depth) {
    if (depth > limit::mail_depth) {
        mail.excess = fmt::format("its parts are nested more than {} deep", limit::mail_depth);
    }
    if (!mail.excess.empty()) {
        return;
    }
    if (GMIME_IS_PART(part)) {
        gather_leaf(part, mail);
    } else if (GMIME_IS_MULTIPART(part)) {
        // Of alternatives the plainest comes first, but attachments may hang from a later one.
        const bool alternatives = is_of_type(part, "multipart", "alternative");
        bool has_body = false;
        for (int index = 0; index < g_mime_multipart_get_count(GMIME_MULTIPART(part)); ++index) {
            const std::size_t before = mail.body.size();
            gather_parts(g_mime_multipart_get_part(GMIME_MULTIPART(part), index), mail, depth + 1);
            mail.body.resize(alternatives && has_body ? before : mail.body.size());
            has_body = has_body || !trim(std::string_view(mail.body).substr(before)).empty();
        }
    } else if (part != nullptr) {
        mail.attachments.push_back({"a forwarded mail"});
    }
}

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
    const std::string received = header_of(message.get(), "Received");
    Mail mail{.from = sole_sender(message.get()),
              .subject = join(split(header_of(message.get(), "Subject"), "\r\n\t"), " "),
              .message_id = header_of(message.get(), "Message-ID"),
              .written = parse_mail_date(header_of(message.get(), "Date")),
              .received = parse_mail_date(received.substr(received.rfind(';') + 1)),
              .automatic = is_automatic(message.get())};
    gather_parts(g_mime_message_get_mime_part(message.get()), mail, 0);
    return mail;
}

} // namespace vedette
