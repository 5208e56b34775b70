#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// Only letters and figures, folded: what no mail program changes, however it wraps, marks or lays out a text.
std::string bare_letters(std::string_view text);

/// What a reply may be quoting.
struct OwnTexts {
    /// How the first line of an order form begins, and its last line. A player may send a form by itself, so its lines
    /// are never enough to show a quotation.
    std::string_view form_start;
    std::string_view form_end;
    /// The mails that its writer was sent.
    std::vector<std::string> sent;
};

enum class Likeness {
    none,
    /// It is in a mail of ours, but is short enough for anyone to have written.
    slight,
    /// It is the end of the marked line above, which was broken.
    overflow,
    sure,
};

struct LineMatch {
    Likeness likeness = Likeness::none;
    /// In our mail, what comes next is an order form, or the rest of one.
    bool leads_into_form = false;
    /// For a line that is not ours: how many of its bytes are, if he only typed at the end of it.
    std::size_t own_bytes = 0;
};

/// One for each line. `marked` says which have the marks of a quotation.
std::vector<LineMatch> match_lines(std::span<const std::string> lines, const std::vector<bool>& marked,
                                   const OwnTexts& own);

} // namespace vedette
