#include "pipeline/app/sitting.hpp"

#include "pipeline/reports/words/bulletin.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::app {

Sitting::Sitting(Workspace& workspace, const Listener& listener, const Seen& seen, const Job& job)
    : turn_(workspace, Need::change, job, seen), listener_(listener), transaction_(workspace.folder(), job) {}

void Sitting::refuse_if_over() {
    if (transaction_.has_begun() && transaction_.position().verdict) {
        throw Failure("The campaign is over. " + transaction_.position().verdict->reason, {Cure::take_back_end},
                      Trouble::over);
    }
}

View Sitting::tell() {
    listener_.warnings(std::exchange(warnings_, {}));
    if (const auto edits = transaction_.take_edits(); !edits.empty()) {
        listener_.news({"By the edits to campaign.xml:\n  " + join(edits, "\n  ")});
    }
    View news = transaction_.take_news();
    if (std::string bulletin = bulletin_of(news); !bulletin.empty()) {
        listener_.news({std::move(bulletin)});
    }
    return news;
}

void Sitting::commit() {
    try {
        if (const auto aside = transaction_.commit()) {
            warnings_.warn({}, fmt::format("a command that was stopped had left some stages that do not count. They "
                                           "are kept in {}/.",
                                           (transaction_.folder() / *aside).string()));
        }
    } catch (const FailureAfterCommit& failure) {
        throw Failure(failure, "That is in the journal, so do not give the command again; but the disk did not say "
                               "that it is safe. Copy the campaign's folder to another disk.");
    } catch (const Failure& failure) {
        const int day = transaction_.position().clock.day;
        throw Failure(failure, fmt::format("Nothing is lost: the journal is as it was before this{}. Mend that, and "
                                           "give the command again.",
                                           day > 0 ? fmt::format(" work on day {}", day) : ""));
    }
    tell();
}

void Sitting::write_sheets(Printing printing) {
    try {
        for (const Path& sheet : write_table_sheets(transaction_.folder(), printing, warnings_)) {
            listener_.news({"The table sheet: " + sheet.string()});
        }
    } catch (const std::runtime_error& trouble) {
        throw Failure(trouble, "What was played is safe, but the table sheet is not made.", {Cure::make_table_sheet});
    }
    listener_.warnings(std::exchange(warnings_, {}));
}

Outlook Sitting::outlook() {
    return outlook_from(transaction_.take_news(), transaction_.folder(), {transaction_.journal().head_seal()});
}

} // namespace vedette::app
