#pragma once

#include "pipeline/app/access.hpp"
#include "pipeline/app/listener.hpp"
#include "pipeline/app/outlook.hpp"
#include "pipeline/stages/play/transaction.hpp"
#include "pipeline/stages/render/table_sheets.hpp"

namespace vedette::app {

/// One operation's turn at the journal, with the transaction that it plays in.
class Sitting {
public:
    Sitting(Workspace& workspace, const Listener& listener, const Seen& seen = {}, const Job& job = {});

    Transaction& transaction() { return transaction_; }
    /// For the stages to add to. They are told at the next commit.
    Diagnostics& warnings() { return warnings_; }

    /// Throws Failure if the campaign has its verdict.
    void refuse_if_over();
    /// Tells the listener of what has been played since it was last told, and gives the umpire's view of that.
    View tell();
    /// And tells. A Failure says whether it was committed.
    void commit();
    /// For each battle that waits for the table.
    void write_sheets(Printing printing);
    Outlook outlook();

private:
    Turn turn_;
    const Listener& listener_;
    Transaction transaction_;
    Diagnostics warnings_;
};

} // namespace vedette::app
