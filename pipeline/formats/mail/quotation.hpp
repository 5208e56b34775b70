#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// A mail's body, taken apart. `written` and `signature` have a line for each of the body's, blank where it is not
/// theirs.
struct Reply {
    std::string written;
    /// What stands below a "-- " line.
    std::string signature;
    /// Without its ">" marks.
    std::string quoted;
};

/// Some programs quote without marks, so that their quotation has no end. It is taken to stop after a line that reads
/// `last_quoted_line`, which lets a reply be written below it.
Reply take_apart(std::string_view body, std::string_view last_quoted_line);

/// A mail that is set out within another, below "From:" and other such lines.
struct QuotedMail {
    /// The whole of that line.
    std::string from;
    /// Without the marks that set it off from the mail around it.
    std::string body;
};

std::optional<QuotedMail> first_mail_quoted_in(std::string_view body);

} // namespace vedette
