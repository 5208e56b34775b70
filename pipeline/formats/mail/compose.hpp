#pragma once

#include "pipeline/support/instant.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

struct Correspondent {
    std::string name;
    std::string address;
};

struct InlinePicture {
    /// The HTML shows it as src="cid:NAME".
    std::string name;
    std::string bytes;
    /// "png" or "jpeg".
    std::string format = "png";
};

/// How the Message-ID of an automatic answer begins.
inline constexpr std::string_view answer_id_prefix = "auto.";

/// The mail that an automatic answer is to. Whatever here is no Message-ID is left out.
struct Answered {
    std::string message_id;
    std::vector<std::string> references;
};

/// A mail to go out. Its names and subject may be anyone's text: nothing in them can start another header.
struct OutgoingMail {
    Correspondent from;
    Correspondent to;
    std::string subject;
    Instant date;
    std::string text;
    /// Empty for a mail of plain text.
    std::string html;
    std::vector<InlinePicture> pictures;
    std::optional<Answered> answers;
};

/// The bytes of an .eml file, with CRLF line ends; the same for the same mail. Throws Failure for a bad address.
std::string compose_mail(const OutgoingMail& mail);

} // namespace vedette
