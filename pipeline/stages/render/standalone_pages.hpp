#pragma once

#include "pipeline/journal/history.hpp"
#include "pipeline/stages/render/page_maker.hpp"

// Pages that stand alone, with no links to the rest of the site: for a blog, a book or a mail.

namespace vedette {

struct DayPages {
    Page day;
    /// Those of the day, and any still open. A battle that lasts has the same folder each day.
    std::vector<Page> battles;
};

/// It is for the caller to keep the public to History::last_day_for.
DayPages pages_of_day(const PageMaker& maker, const History& history, int day, const Audience& audience,
                      Diagnostics& warnings);
/// The same, for those who go through the days with History::for_each_day.
DayPages pages_of_day(const PageMaker& maker, const History& history, const RecordedDay& recorded,
                      const Audience& audience, Diagnostics& warnings);

/// What only a mail says. None of it is ever written to the rendered folders.
struct Envelope {
    /// To follow "Orders are due by": "22:00 on Friday 8 May".
    std::string deadline;
    /// The order form, with any code word; empty if no orders are wanted.
    std::vector<std::string> form;
    /// What the reader knows tonight. It tells of new rules, and stands for the day if he has joined since.
    std::shared_ptr<const View> present;
};

struct MailedDispatch {
    std::string title;
    /// A line to a paragraph. Its order form is the envelope's lines, as they are.
    std::string text;
    /// A whole document, with its styles written in. It shows each picture as "cid:" and the picture's file name.
    std::string html;
    /// "map.png" first, and then any from the umpire's notes.
    std::vector<Picture> pictures;
};

/// A player's or a side's dispatch for a day. Throws Failure if Pandoc is missing.
MailedDispatch mailed_dispatch(const PageMaker& maker, const History& history, int day, const Audience& audience,
                               const Envelope& envelope, Diagnostics& warnings);

} // namespace vedette
