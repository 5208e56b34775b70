#include "pipeline/formats/mail/compose.hpp"

#include "pipeline/formats/mail/gmime.hpp"
#include "pipeline/support/address.hpp"
#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace vedette {
namespace {

using Part = mime::Owned<GMimeObject>;

/// On one line, and with nothing that a reader would decode into a line break.
std::string header_text(std::string text) {
    std::ranges::replace_if(text, [](char letter) { return g_ascii_iscntrl(letter); }, ' ');
    return replace_all(join(split(text, " "), " "), "=?", "= ?");
}

Part leaf_part(const char* type, const char* subtype, std::string_view bytes, GMimeContentEncoding encoding) {
    Part part(GMIME_OBJECT(g_mime_part_new_with_type(type, subtype)));
    const mime::Owned<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
    const mime::Owned<GMimeDataWrapper> content(
        g_mime_data_wrapper_new_with_stream(stream.get(), GMIME_CONTENT_ENCODING_DEFAULT));
    g_mime_part_set_content(GMIME_PART(part.get()), content.get());
    g_mime_part_set_content_encoding(GMIME_PART(part.get()), encoding);
    return part;
}

Part text_part(const char* subtype, std::string_view text) {
    Part part = leaf_part("text", subtype, text, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
    g_mime_object_set_content_type_parameter(part.get(), "charset", "utf-8");
    return part;
}

Part picture_part(const InlinePicture& picture, const std::string& content_id) {
    Part part = leaf_part("image", picture.format.c_str(), picture.bytes, GMIME_CONTENT_ENCODING_BASE64);
    g_mime_object_set_disposition(part.get(), GMIME_DISPOSITION_INLINE);
    g_mime_part_set_filename(GMIME_PART(part.get()), header_text(picture.name).c_str());
    g_mime_object_set_content_id(part.get(), content_id.c_str());
    return part;
}

Part multipart_of(const std::string& subtype, const std::vector<Part>& parts) {
    Part whole(GMIME_OBJECT(g_mime_multipart_new_with_subtype(subtype.c_str())));
    // Neither quoted-printable nor base64 can have "=_" in it.
    g_mime_multipart_set_boundary(GMIME_MULTIPART(whole.get()), ("=_" + subtype).c_str());
    for (const Part& part : parts) {
        g_mime_multipart_add(GMIME_MULTIPART(whole.get()), part.get());
    }
    return whole;
}

/// RFC 2392 wants each Content-ID to be unique in the world, and RFC 2387 wants the type of the first part named.
Part html_with_pictures(const OutgoingMail& mail, const std::string& message_id) {
    std::string html = mail.html;
    std::vector<Part> parts(1);
    for (const InlinePicture& picture : mail.pictures) {
        const std::string id = fingerprint(picture.name + sha256(picture.bytes)) + '.' + message_id;
        const std::unique_ptr<char, decltype(&g_free)> address(g_uri_escape_string(id.c_str(), "@", FALSE), g_free);
        html = replace_all(std::move(html), fmt::format("\"cid:{}\"", picture.name),
                           fmt::format("\"cid:{}\"", address.get()));
        parts.push_back(picture_part(picture, id));
    }
    parts.front() = text_part("html", html);
    Part whole = multipart_of("related", parts);
    g_mime_object_set_content_type_parameter(whole.get(), "type", "text/html");
    return whole;
}

Part body_of(const OutgoingMail& mail, const std::string& message_id) {
    if (mail.html.empty()) {
        return text_part("plain", mail.text);
    }
    std::vector<Part> alternatives;
    alternatives.push_back(text_part("plain", mail.text));
    alternatives.push_back(mail.pictures.empty() ? text_part("html", mail.html) : html_with_pictures(mail, message_id));
    return multipart_of("alternative", alternatives);
}

void add_correspondent(GMimeMessage* message, GMimeAddressType role, const Correspondent& who) {
    if (!is_mail_address(who.address)) {
        throw Failure(fmt::format("\"{}\" is not a mail address.", header_text(who.address)));
    }
    // GMime leaves "=" as it is when it encodes a name, so a reader would take the "=0A" of "Blücher=0A" for a line
    // end.
    const std::string name = header_text(replace_all(who.name, "=", " "));
    g_mime_message_add_mailbox(message, role, name.c_str(), who.address.c_str());
}

/// In its brackets. Empty if it is no id.
std::string bracketed_id(const std::string& text) {
    constexpr std::size_t longest = 250;
    const std::vector<std::string> words = split(text, "<>");
    const bool is_id = !words.empty() && words[0].size() <= longest && words[0].find("=?") == std::string::npos &&
                       std::ranges::all_of(words[0], [](char letter) { return g_ascii_isgraph(letter); });
    return is_id ? "<" + words[0] + ">" : "";
}

/// As RFC 3834 asks. Exchange heeds only its own header.
void mark_as_answer(GMimeObject* message, const Answered& answered) {
    constexpr std::size_t most_references = 20;
    g_mime_object_set_header(message, "Auto-Submitted", "auto-replied", nullptr);
    g_mime_object_set_header(message, "X-Auto-Response-Suppress", "All", nullptr);
    const std::string id = bracketed_id(answered.message_id);
    if (id.empty()) {
        return;
    }
    std::string thread;
    for (const std::string& earlier :
         std::span(answered.references).last(std::min(most_references, answered.references.size()))) {
        thread += bracketed_id(earlier) + " ";
    }
    g_mime_object_set_header(message, "In-Reply-To", id.c_str(), nullptr);
    g_mime_object_set_header(message, "References", header_text(thread + id).c_str(), nullptr);
}

} // namespace

std::string compose_mail(const OutgoingMail& mail) {
    mime::start();
    const mime::Owned<GMimeMessage> message(g_mime_message_new(TRUE));
    add_correspondent(message.get(), GMIME_ADDRESS_TYPE_FROM, mail.from);
    add_correspondent(message.get(), GMIME_ADDRESS_TYPE_TO, mail.to);
    g_mime_message_set_subject(message.get(), header_text(mail.subject).c_str(), "utf-8");
    const std::unique_ptr<GDateTime, decltype(&g_date_time_unref)> date(
        g_date_time_new_from_unix_utc(mail.date.seconds), g_date_time_unref);
    g_mime_message_set_date(message.get(), date.get());
    const std::string id = std::string(mail.answers ? answer_id_prefix : "") +
                           fingerprint(fmt::format("{} {} {} {}{}", mail.date.seconds, mail.to.address, mail.subject,
                                                   mail.text, mail.answers ? mail.answers->message_id : "")) +
                           mail.from.address.substr(mail.from.address.find('@'));
    g_mime_message_set_message_id(message.get(), id.c_str());
    g_mime_object_set_header(GMIME_OBJECT(message.get()), "X-Vedette-From", mail.from.address.c_str(), nullptr);
    if (mail.answers) {
        mark_as_answer(GMIME_OBJECT(message.get()), *mail.answers);
    }
    g_mime_message_set_mime_part(message.get(), body_of(mail, id).get());

    const std::unique_ptr<GMimeFormatOptions, decltype(&g_mime_format_options_free)> options(
        g_mime_format_options_new(), g_mime_format_options_free);
    g_mime_format_options_set_newline_format(options.get(), GMIME_NEWLINE_FORMAT_DOS);
    const mime::Owned<GMimeStream> stream(g_mime_stream_mem_new());
    g_mime_object_write_to_stream(GMIME_OBJECT(message.get()), options.get(), stream.get());
    return mime::bytes_of(stream.get());
}

} // namespace vedette
