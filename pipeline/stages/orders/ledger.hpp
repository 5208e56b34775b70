#pragma once

#include "pipeline/support/files.hpp"

namespace vedette {

/// One of the records under DIR/post/: a table with tabs between its columns, whose rows are only ever added to.
/// They tell of real time and of real mail, so they are no part of the journal, and `undo` leaves them alone.
class Ledger {
public:
    using Row = std::vector<std::string>;

    /// `name` is its path from DIR/post/. Throws BadInput if it is damaged.
    Ledger(const Path& campaign_folder, const std::string& name, Row columns);

    const std::vector<Row>& rows() const { return rows_; }
    /// On disk when this returns. Throws Failure.
    void add(const std::vector<Row>& rows);
    /// Throws BadInput, for a row that has something in it that Vedette would not have written.
    [[noreturn]] void refuse(const Row& row) const;

private:
    Path folder_;
    std::string name_;
    Row columns_;
    std::vector<Row> rows_;
};

/// A row as it is written, with its line's end, and read again from a line without one.
std::string ledger_line(const Ledger::Row& row);
Ledger::Row ledger_row(std::string_view line);

} // namespace vedette
