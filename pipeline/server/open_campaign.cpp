#include "pipeline/server/open_campaign.hpp"

#include "pipeline/server/remedies.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::server {

OpenCampaign::Work::Work(OpenCampaign& campaign, std::string title) : campaign_(campaign) {
    const std::scoped_lock lock(campaign_.guard_);
    if (campaign_.in_hand_) {
        throw Failure(fmt::format("Nothing was done, since other work is in hand: {}.", campaign_.in_hand_->title), {},
                      Trouble::busy);
    }
    campaign_.in_hand_ = InHand{std::move(title)};
    job_ = {campaign_.in_hand_->stop.get_token(), [this](const Headway& headway) {
                const std::scoped_lock progress(campaign_.guard_);
                campaign_.in_hand_->title = headway.title;
                campaign_.in_hand_->share = headway.share;
            }};
    listener_.news = [this](const ReportLine& line) { tell(line); };
    listener_.warnings = [this](const Diagnostics& warnings) { warn(warnings); };
}

OpenCampaign::Work::~Work() {
    const std::scoped_lock lock(campaign_.guard_);
    campaign_.in_hand_.reset();
}

void OpenCampaign::Work::tell(const ReportLine& line) {
    const std::scoped_lock lock(campaign_.guard_);
    std::ranges::move(split(words_of(line), "\n"), std::back_inserter(news_));
}

void OpenCampaign::Work::warn(const Diagnostics& diagnostics) {
    const std::scoped_lock lock(campaign_.guard_);
    warnings_.add(diagnostics);
}

void OpenCampaign::Work::offer(const Path& file) {
    files_.push_back(file.lexically_relative(campaign_.out));
}

Json OpenCampaign::Work::outcome() const {
    return {{"news", news_}, {"messages", messages_json(warnings_)}, {"files", files_}, {"texts", texts_}};
}

Json OpenCampaign::progress() const {
    const std::scoped_lock lock(guard_);
    return in_hand_ ? Json{{"title", in_hand_->title}, {"share", in_hand_->share}} : Json();
}

void OpenCampaign::stop_work() {
    const std::scoped_lock lock(guard_);
    if (in_hand_) {
        in_hand_->stop.request_stop();
    }
}

} // namespace vedette::server
