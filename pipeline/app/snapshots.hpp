#pragma once

#include "pipeline/app/workspace.hpp"
#include "pipeline/journal/history.hpp"
#include "pipeline/stages/orders/order_phase.hpp"

#include <mutex>

namespace vedette::app {

/// What readers share, so that a journal is read once however many ask. Whatever it gives never changes.
class Snapshots {
public:
    explicit Snapshots(Path folder) : folder_(std::move(folder)) {}

    /// The journal at one seal.
    struct Record {
        Seal seal;
        std::shared_ptr<const Journal> journal;
    };

    /// As it is on disk now.
    Seal seal() const;
    Record latest();
    std::shared_ptr<const History> history(const Record& record);
    /// With campaign.xml as it is now. Throws BadInput for its errors.
    OrderPhase order_phase(const Record& record, Diagnostics& warnings);

private:
    struct KeptPhase {
        std::string version;
        OrderPhase phase;
        Diagnostics warnings;
    };

    Path folder_;
    std::mutex guard_;
    /// The rest belong to this.
    Record record_;
    std::shared_ptr<const History> history_;
    std::optional<KeptPhase> phase_;
};

} // namespace vedette::app
