#pragma once

#include "pipeline/app/evening.hpp"
#include "pipeline/stages/orders/order_phase.hpp"
#include "pipeline/stages/orders/private_record.hpp"

namespace vedette::app {

/// Forgets the runs from before the evening was last turned off.
void begin_evening_log(const OrderPhase& phase);
std::vector<std::string> last_evening_report(const Path& campaign_folder);

/// The report of one run of the evening. It remembers from run to run, so that the umpire is told each thing once.
class EveningLog {
public:
    EveningLog(Workspace& workspace, const Listener& listener);

    /// For what a run must know of the last.
    const PrivateRecord& memory() const { return memory_; }
    /// Notes how to reach the umpire, for a day when campaign.xml cannot be read.
    void learn(const OrderPhase& phase);

    void did(ReportLine line);
    /// Those that are new today go to the listener.
    void warn(const Diagnostics& warnings);
    /// `about` names the stop, where its words may change while it lasts.
    void wait(ReportLine line, const std::string& about = {});
    /// He is told of it by mail if it is `about` something.
    void fail(ReportLine line, const std::string& about = {});
    void announce_verdict(const std::string& verdict);
    /// Some stop may still be there, though this run has not come to it.
    void note_cut_short() { is_cut_short_ = true; }

    /// Runs a part of the evening, and reports whatever stops it. Whether nothing did. It lets through Interrupted, and
    /// a Refusal that says the campaign is busy or has moved on.
    bool attempt(const std::string& work, const std::function<void()>& part, const Job& job);

    /// Tells the umpire of whatever he has not been told, and keeps the report.
    EveningReport finish(const Path& out);

private:
    void tell_umpire(const Path& out);
    /// Whether it went, or may have.
    bool deliver(const std::vector<std::string>& paragraphs, const Path& out);

    Workspace& workspace_;
    const Listener& listener_;
    PrivateRecord memory_;
    EveningReport report_;
    /// The words for the umpire, each with the mark by which it is remembered.
    std::vector<std::pair<std::string, std::string>> to_tell_;
    bool is_cut_short_ = false;
};

} // namespace vedette::app
