#pragma once

#include "pipeline/formats/mail/own_text.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// A line in a quotation that is in no mail of ours.
struct StrayLine {
    /// Of the body, and of `Reply::quoted`; from 1.
    int line = 0;
    int quoted_line = 0;
    std::string text;
    /// It stands among lines of ours, so he may well have typed it there. Otherwise nothing shows where the quotation
    /// ends, or whose it is.
    bool is_among_ours = false;
};

/// A mail's body, taken apart. `written` and `signature` have a line for each of the body's, blank where it is not
/// theirs.
struct Reply {
    std::string written;
    /// What stands below a "-- " line.
    std::string signature;
    /// Without its ">" marks.
    std::string quoted;
    /// Leaves out those of a marked quotation that has nothing of ours in it.
    std::vector<StrayLine> strays;
    /// A line or two of ours that he has copied out, with no sign of a quotation.
    std::string copied;
};

/// A quotation is known by its marks, by what a mail program puts above it, or by being our own text. One without
/// marks ends where our text or its order form does, which lets a reply be written below it.
Reply take_apart(std::string_view body, const OwnTexts& own);

/// A mail that is set out within another, below "From:" and other such lines.
struct QuotedMail {
    /// The whole of that line.
    std::string from;
    /// Without the marks that set it off from the mail around it.
    std::string body;
};

std::optional<QuotedMail> first_mail_quoted_in(std::string_view body);

/// Without the marks of a quotation before it.
std::string_view without_marks(std::string_view line);

} // namespace vedette
