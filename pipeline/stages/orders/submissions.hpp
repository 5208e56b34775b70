#pragma once

#include "pipeline/formats/mail/mail.hpp"
#include "pipeline/support/files.hpp"

namespace vedette {

enum class Carrier {
    /// A text without a "From:" line.
    umpire,
    /// A text with one, which the umpire vouches for.
    signed_text,
    mail,
};

/// The last header of an order sheet. Whatever follows is its writer's, however like a header it looks.
inline constexpr std::string_view sheet_header = "Via: Vedette's desk";

/// One text or one mail, before anyone has asked whose it is or what it says.
struct Submission {
    /// Where it starts.
    Location where;
    Carrier carrier = Carrier::umpire;
    /// For a signed text, `from` is as typed, and the body has blank lines where its headers were.
    Mail mail;
    /// The same for the same mail, however it was saved.
    std::string id;
    /// As saved.
    std::string bytes;
    /// Why nothing can be made of it. Empty if something can.
    std::string fault;
    /// For a mail that came inside another: why the umpire should look at it before it counts, each as a clause.
    std::vector<std::string> doubts;
    /// It came with mails inside it, which are submissions of their own.
    bool is_cover = false;
    /// It is an order sheet, written at the desk by someone whose key had shown who he was. It quotes nothing.
    bool is_sheet = false;

    /// The line of its file on which a line of its text stands, or else its first.
    Location locate(std::string_view text, int line) const;
};

Submission mail_submission(const Location& where, std::string bytes);
/// One of `cover`'s forwarded mails.
Submission forwarded_submission(const Submission& cover, Mail mail);

/// One for each mail of a mailbox, and else just one.
std::vector<Submission> submissions_in(const std::string& name, std::string bytes);

/// Mail by its date, then the rest.
Instant time_of_writing(const Submission& submission);

/// All that is in DIR/orders/DAY/, from first to last: mail by its date, then the rest as `vedette orders` filed it,
/// after anything that was put there by hand.
std::vector<Submission> submissions_for_day(const Path& campaign_folder, int day, Diagnostics& diagnostics);

} // namespace vedette
