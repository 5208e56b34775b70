#include "pipeline/stages/orders/filing.hpp"

#include "pipeline/formats/orders/form.hpp"
#include "pipeline/stages/orders/ledger.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Ledger filing_ledger(const Path& campaign_folder, int day) {
    return {campaign_folder, fmt::format("{}/filed.tsv", day), {"id", "file"}};
}

/// A mailbox is handed in again every evening, with all the old mail still in it.
std::map<std::string, std::string> filed_before(const Path& campaign_folder, int day) {
    std::map<std::string, std::string> files;
    for (int earlier = 1; earlier < day; ++earlier) {
        const Ledger ledger = filing_ledger(campaign_folder, earlier);
        for (const Ledger::Row& row : ledger.rows()) {
            files[row[0]] = row[1];
        }
    }
    return files;
}

std::string free_name(const OrderPhase& phase, const Submission& submission) {
    const bool from_mailbox = submission.where.line > 0;
    const std::string sender =
        submission.mail.from.substr(0, std::min<std::size_t>(submission.mail.from.find('@'), 40));
    const std::string stem = slug(from_mailbox ? sender : Path(submission.where.file).stem().string());
    for (int copy = 1;; ++copy) {
        std::string name = fmt::format("orders/{}/{}{}.{}", phase.day(), stem, copy > 1 ? fmt::format("-{}", copy) : "",
                                       submission.carrier == Carrier::mail ? "eml" : "txt");
        if (!std::filesystem::exists(phase.folder() / name)) {
            return name;
        }
    }
}

} // namespace

std::vector<Filed> file_submissions(const OrderPhase& phase, const std::vector<Submission>& submissions) {
    Ledger ledger = filing_ledger(phase.folder(), phase.day());
    std::vector<Ledger::Row> rows;
    std::map<std::string, std::string> today;
    Diagnostics reported_later;
    for (const Submission& submission : submissions_for_day(phase.folder(), phase.day(), reported_later)) {
        today.emplace(submission.id, submission.where.file);
        const Ledger::Row row{submission.id, submission.where.file};
        if (submission.carrier == Carrier::mail && !contains(ledger.rows(), row) &&
            find_by(submissions, &Submission::id, submission.id) == nullptr) {
            rows.push_back(row);
        }
    }
    const auto earlier = filed_before(phase.folder(), submissions.empty() ? 0 : phase.day());
    const std::shared_ptr<const Theatre> theatre = phase.view(Audience::the_public()).theatre;

    std::vector<Filed> results;
    for (const Submission& submission : submissions) {
        const std::string* copy = find_in(today, submission.id);
        if (copy == nullptr && submission.carrier == Carrier::mail &&
            !contains(days_named_in(submission.mail.subject, *theatre), phase.day())) {
            copy = find_in(earlier, submission.id);
        }
        results.push_back({submission.where, copy != nullptr ? *copy : free_name(phase, submission), copy == nullptr});
        const Filed& filed = results.back();
        if (filed.is_new) {
            write_durably(phase.folder() / filed.file, submission.bytes);
            today.emplace(submission.id, filed.file);
        }
        // A run that was stopped may have filed it and not noted its turn, by which later orders replace earlier ones.
        const Ledger::Row row{submission.id, filed.file};
        if (today.contains(submission.id) && !contains(ledger.rows(), row) && !contains(rows, row)) {
            rows.push_back(row);
        }
    }
    ledger.add(rows);
    return results;
}

std::vector<std::string> files_filed_for(const Path& campaign_folder, int day) {
    const Ledger ledger = filing_ledger(campaign_folder, day);
    std::vector<std::string> files;
    for (const Ledger::Row& row : ledger.rows()) {
        files.push_back(row[1]);
    }
    return files;
}

} // namespace vedette
