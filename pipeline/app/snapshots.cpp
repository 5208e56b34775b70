#include "pipeline/app/snapshots.hpp"

#include "pipeline/journal/journal.hpp"
#include "pipeline/journal/names.hpp"
#include "pipeline/stages/orders/pending_state.hpp"

namespace vedette::app {

Seal Snapshots::seal() const {
    return {std::filesystem::exists(folder_ / journal_file::head) ? read_seal(folder_, journal_file::head) : ""};
}

Snapshots::Record Snapshots::latest() {
    const std::scoped_lock lock(guard_);
    if (!record_.journal || record_.seal != seal()) {
        const auto journal = std::make_shared<const Journal>(folder_);
        record_ = {{journal->head_seal()}, journal};
        history_.reset();
        phase_.reset();
    }
    return record_;
}

std::shared_ptr<const History> Snapshots::history(const Record& record) {
    // Until something is played, the history is whatever campaign.xml says.
    const std::scoped_lock lock(guard_);
    if (record.journal != record_.journal || !record.journal->latest()) {
        return std::make_shared<const History>(folder_, record.journal);
    }
    if (!history_) {
        history_ = std::make_shared<const History>(folder_, record.journal);
    }
    return history_;
}

OrderPhase Snapshots::order_phase(const Record& record, Diagnostics& warnings) {
    Diagnostics found;
    const std::optional<Version> version = read_campaign(folder_, found);
    found.stop_on_errors();
    warnings.add(found);

    const std::scoped_lock lock(guard_);
    const bool is_latest = record.journal == record_.journal;
    std::optional<KeptPhase> kept = is_latest ? phase_ : std::nullopt;
    if (!kept || kept->version != version.value().name) {
        Diagnostics fitting;
        PendingState pending = pending_state_of(folder_, record.journal->latest(), fitting, version);
        fitting.stop_on_errors();
        kept = {version.value().name, std::move(pending.phase).value(), fitting};
        phase_ = is_latest ? kept : phase_;
    }
    warnings.add(kept->warnings);
    return kept->phase;
}

} // namespace vedette::app
