#include "pipeline/stages/orders/ledger.hpp"

#include "pipeline/support/encoding.hpp"
#include "pipeline/support/text.hpp"

namespace vedette {

std::string ledger_line(const Ledger::Row& row) {
    Ledger::Row cells;
    for (const std::string& cell : row) {
        const std::string escaped = replace_all(with_plain_line_ends(cell), "\\", "\\\\");
        cells.push_back(replace_all(replace_all(escaped, "\t", "\\t"), "\n", "\\n"));
    }
    return join(cells, "\t") + "\n";
}

Ledger::Row ledger_row(std::string_view line) {
    Ledger::Row row(1);
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '\t') {
            row.emplace_back();
        } else if (line[at] == '\\' && at + 1 < line.size()) {
            const char letter = line[++at];
            row.back() += letter == 'n' ? '\n' : (letter == 't' ? '\t' : letter);
        } else {
            row.back() += line[at];
        }
    }
    return row;
}

Ledger::Ledger(const Path& campaign_folder, const std::string& name, Row columns)
    : folder_(campaign_folder), name_("post/" + name), columns_(std::move(columns)) {
    if (!std::filesystem::exists(folder_ / name_)) {
        return;
    }
    const std::vector<std::string> lines = lines_of(with_plain_line_ends(read_file(folder_ / name_)));
    for (std::size_t index = 1; index < lines.size(); ++index) {
        rows_.push_back(ledger_row(lines[index]));
        if (rows_.back().size() != columns_.size()) {
            refuse(rows_.back());
        }
    }
}

void Ledger::add(const std::vector<Row>& rows) {
    if (rows.empty()) {
        return;
    }
    rows_.insert(rows_.end(), rows.begin(), rows.end());
    std::string text = ledger_line(columns_);
    for (const Row& row : rows_) {
        text += ledger_line(row);
    }
    write_durably(folder_ / name_, text);
}

void Ledger::refuse(const Row& row) const {
    throw BadInput({name_, static_cast<int>(&row - rows_.data()) + 2},
                   "this record of Vedette's is damaged. Delete the line, or put back a copy of the file.");
}

} // namespace vedette
