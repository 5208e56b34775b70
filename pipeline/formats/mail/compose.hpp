#pragma once

#include "pipeline/support/instant.hpp"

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
};

/// The bytes of an .eml file, with CRLF line ends; the same for the same mail. Throws Failure for a bad address.
std::string compose_mail(const OutgoingMail& mail);

} // namespace vedette
