#include "pipeline/stages/orders/filing.hpp"

#include "pipeline/formats/mail/page_links.hpp"
#include "pipeline/formats/orders/form.hpp"
#include "pipeline/stages/orders/ledger.hpp"
#include "pipeline/support/file_names.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

Ledger filing_ledger(const Path& campaign_folder, int day) {
    return {campaign_folder, fmt::format("{}/filed.tsv", day), {"id", "file"}};
}

/// `copies` has the last number that was tried after each name, so that none is tried twice, and each name
/// that has been given.
std::string free_name(const OrderPhase& phase, const Submission& submission, std::map<std::string, int>& copies) {
    const bool from_mailbox = submission.where.line > 0;
    const std::string sender =
        submission.mail.from.substr(0, std::min<std::size_t>(submission.mail.from.find('@'), 40));
    const std::string stem = portable_name(slug(from_mailbox ? sender : Path(submission.where.file).stem().string()));
    const std::string ending = submission.carrier == Carrier::mail ? ".eml" : ".txt";
    for (;;) {
        const int copy = ++copies[stem + ending];
        std::string name =
            fmt::format("orders/{}/{}{}{}", phase.day(), stem, copy > 1 ? fmt::format("-{}", copy) : "", ending);
        if (!std::filesystem::exists(phase.folder() / name) && copies.emplace(name, 0).second) {
            return name;
        }
    }
}

} // namespace

std::vector<Filed> file_submissions(const OrderPhase& phase, const std::vector<Submission>& submissions,
                                    const std::function<void(const std::vector<Submission>&)>& check) {
    Ledger ledger = filing_ledger(phase.folder(), phase.day());
    std::vector<Ledger::Row> rows;
    std::set<Ledger::Row> noted(ledger.rows().begin(), ledger.rows().end());
    const auto note = [&](const Ledger::Row& row) {
        if (noted.insert(row).second) {
            rows.push_back(row);
        }
    };
    std::set<std::string> handed_in;
    std::ranges::transform(submissions, std::inserter(handed_in, handed_in.end()), &Submission::id);
    std::map<std::string, std::string> today;
    Diagnostics reported_later;
    for (const Submission& submission : submissions_for_day(phase.folder(), phase.day(), reported_later)) {
        today.emplace(submission.id, submission.where.file);
        if (submission.carrier == Carrier::mail && !handed_in.contains(submission.id)) {
            note({submission.id, submission.where.file});
        }
    }
    // A mailbox is handed in again every evening, with all the old mail still in it.
    const auto earlier = filed_before(phase.folder(), submissions.empty() ? 0 : phase.day());
    const std::shared_ptr<const Theatre> theatre = phase.view(Audience::the_public()).theatre;

    std::vector<Filed> results;
    std::vector<Submission> fresh;
    std::map<std::string, int> copies;
    for (const Submission& submission : submissions) {
        const std::string* copy = find_in(today, submission.id);
        if (copy == nullptr && submission.carrier == Carrier::mail &&
            !contains(days_named_in(submission.mail.subject, *theatre), phase.day())) {
            copy = find_in(earlier, submission.id);
        }
        results.push_back(
            {submission.where, copy != nullptr ? *copy : free_name(phase, submission, copies), copy == nullptr});
        const Filed& filed = results.back();
        if (filed.is_new) {
            fresh.push_back(submission);
            fresh.back().where = {filed.file, 0};
            today.emplace(submission.id, filed.file);
        }
        // A run that was stopped may have filed it and not noted its turn, by which later orders replace earlier ones.
        if (today.contains(submission.id)) {
            note({submission.id, filed.file});
        }
    }
    if (check) {
        check(fresh);
    }
    for (const Submission& submission : fresh) {
        // Orders go into bundles, which must open nobody's page. One that cannot be read is known by its very bytes.
        write_durably(phase.folder() / submission.where.file,
                      submission.fault.empty() ? with_page_keys_blanked(submission.bytes) : submission.bytes);
    }
    ledger.add(rows);
    return results;
}

std::map<std::string, int> turns_of_files_filed(const Path& campaign_folder, int day) {
    const Ledger ledger = filing_ledger(campaign_folder, day);
    std::map<std::string, int> turns;
    for (const Ledger::Row& row : ledger.rows()) {
        turns.emplace(row[1], static_cast<int>(turns.size()));
    }
    return turns;
}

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

} // namespace vedette
