#include "pipeline/stages/send/corrections.hpp"

#include "pipeline/formats/orders/form.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/document/escape.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

/// With single spaces and no rules, since a table's columns shift when one of its cells changes.
std::vector<std::string> lines_to_compare(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string& line : lines_of(text)) {
        if (line.find_first_not_of(" -=+|") != std::string::npos) {
            lines.push_back(join(split(line, " "), " "));
        }
    }
    return lines;
}

/// A heading and the lines of `text` that `other` lacks, if there are any.
void add_lines_only_in(std::string_view text, std::string_view other, const char* heading,
                       std::vector<std::string>& paragraphs) {
    const std::vector<std::string> others = lines_to_compare(other);
    std::multiset<std::string> unmatched(others.begin(), others.end());
    const std::size_t before = paragraphs.size();
    for (const std::string& line : lines_to_compare(text)) {
        if (!unmatched.extract(line)) {
            if (paragraphs.size() == before) {
                paragraphs.emplace_back(heading);
            }
            paragraphs.push_back("“" + line + "”");
        }
    }
}

} // namespace

DispatchTexts::DispatchTexts(const Path& campaign_folder, int day)
    : ledger_(campaign_folder, fmt::format("{}/dispatches.tsv", day), {"about", "text"}) {}

void DispatchTexts::keep(const std::vector<PlayerMail>& mails) {
    std::set<Ledger::Row> known(ledger_.rows().begin(), ledger_.rows().end());
    std::vector<Ledger::Row> rows;
    for (const PlayerMail& mail : mails) {
        if (Ledger::Row row{mail.record.about, mail.lasting_text}; known.insert(row).second) {
            rows.push_back(std::move(row));
        }
    }
    ledger_.add(rows);
}

void DispatchTexts::mark_as_correction(PlayerMail& mail, const SentMail& given) const {
    mail.subject.insert(0, "Corrected: ");
    std::vector<std::string> paragraphs{"This dispatch replaces the one that you had."};
    const auto old = std::ranges::find(ledger_.rows(), given.about, [](const Ledger::Row& row) { return row[0]; });
    if (old != ledger_.rows().end() && given.about != mail.record.about) {
        add_lines_only_in(mail.lasting_text, old->at(1), "It now says:", paragraphs);
        // Words that he may never have had could tell him what he is not to know.
        if (given.state == MailState::sent && contains(mail.player.addresses, given.address)) {
            add_lines_only_in(old->at(1), mail.lasting_text, "It no longer says:", paragraphs);
        }
        if (lines_to_compare(old->at(1)) == lines_to_compare(mail.lasting_text)) {
            paragraphs.emplace_back("Only its pictures or its order form have changed.");
        } else if (paragraphs.size() == 1) {
            paragraphs.emplace_back("Nothing has been added, but something has been taken out or moved.");
        }
    }
    std::string html = "<div style=\"padding:0 12px;border:2px solid #b9a77c\">\n";
    for (const std::string& paragraph : paragraphs) {
        html += fmt::format("<p>{}</p>\n", document::escape_html(paragraph));
    }
    mail.begin_with(join(paragraphs, "\n\n"), html + "</div>");
}

std::string without_form(std::string_view text, const std::vector<std::string>& form) {
    const std::vector<std::string> lines_of_form = lines_to_compare(join(form, "\n"));
    std::vector<std::string> lines = lines_to_compare(text);
    std::erase_if(lines,
                  [&](const std::string& line) { return contains(lines_of_form, line) || is_code_word_line(line); });
    return join(lines, "\n");
}

} // namespace vedette
