#pragma once

#include "pipeline/support/cures.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/files.hpp"

#include <array>
#include <utility>

namespace vedette {

enum class Decided { open, taken, retyped, ignored, queried, accepted, reminded };
constexpr auto names_of(Decided /*value*/) {
    return std::array{"open", "taken", "retyped", "ignored", "queried", "accepted", "reminded"};
}

/// The detail of Cure::settle_problem begins with this for a condition, and then has the guess.
inline constexpr std::string_view problem_is_conditional = "(conditional) ";

/// What the umpire said about one problem.
struct Decision {
    Decided decided = Decided::open;
    /// Whose a stranger's mail is to be: a player's key, or `the_umpire`. Else empty.
    std::string as;
    /// What he typed instead, or the guess that he took. For a query, the ids of the submissions that had come, which
    /// cannot be its answer. For a reminder, the order that goes with it, if any.
    std::string text;
};

/// By the problem's number. `as` is a name as it was typed.
struct Settlements {
    std::vector<std::pair<int, Decision>> numbered;
    /// And then every guess is accepted whose problem is still open, unless its sender has been queried.
    bool accept_all = false;

    bool empty() const { return numbered.empty() && !accept_all; }
};

/// What became of something that was handed in.
struct Filed {
    /// Where it came from.
    Location source;
    /// Its path from DIR; for one that was there already, the path of that copy.
    std::string file;
    bool is_new = true;
};

enum class MailRoute {
    /// The mails are only written as files.
    files,
    smtp,
    /// They go to the umpire instead, by SMTP if he has a server, and leave no record.
    test,
    /// Those that would go by SMTP are only put in the report. It is not for dispatches.
    shown,
};

/// What was done, a line for each mail.
struct MailReport {
    std::vector<ReportLine> done;
    std::vector<std::string> failures;
    std::vector<std::string> warnings;
    /// Where the .eml files are.
    Path folder;
    /// Those that were only written there, for the umpire to send.
    std::vector<Path> files;
    /// The player of each mail that was sent, or was only to be written.
    std::vector<std::string> posted;
    /// Those of the `failures` in which the server would not take that one mail.
    std::vector<std::string> refused;
    /// Under MailRoute::shown, each mail: whom it is to, its subject, and its text.
    std::vector<std::string> texts;
};

} // namespace vedette
