#pragma once

#include "pipeline/app/listener.hpp"
#include "pipeline/app/workspace.hpp"
#include "pipeline/server/replies.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/long_work.hpp"

#include <mutex>

namespace vedette::server {

/// A campaign at the desk, with the one piece of work that the umpire may have in hand there.
class OpenCampaign {
public:
    OpenCampaign(const Path& folder, Path pages, const Environment& environment)
        : workspace(folder, environment), out(std::move(pages)) {}

    app::Workspace workspace;
    Path out;

    /// Something that he has asked for, which gathers what he is to be told of it.
    class Work {
    public:
        /// Throws Failure if other work is in hand.
        Work(OpenCampaign& campaign, std::string title);
        Work(const Work&) = delete;
        Work& operator=(const Work&) = delete;
        ~Work();

        void tell(const ReportLine& line);
        void warn(const Diagnostics& diagnostics);
        /// Offers a file that is in the campaign's `out`.
        void offer(const Path& file);
        void show(std::string text) { texts_.push_back(std::move(text)); }
        /// `news`, `messages`, `files` and `texts`.
        Json outcome() const;

        OpenCampaign& campaign() const { return campaign_; }
        const Job& job() const { return job_; }
        const app::Listener& listener() const { return listener_; }

    private:
        OpenCampaign& campaign_;
        Job job_;
        app::Listener listener_;
        std::vector<std::string> news_;
        Diagnostics warnings_;
        std::vector<std::string> files_;
        std::vector<std::string> texts_;
    };

    /// The title and the share that is done of the work in hand; null if there is none.
    Json progress() const;
    void stop_work();

private:
    struct InHand {
        std::string title;
        double share = 0;
        std::stop_source stop;
    };

    mutable std::mutex guard_;
    std::optional<InHand> in_hand_;
};

using Work = OpenCampaign::Work;

/// The seal that the umpire's page last saw, which every change to the journal carries.
inline app::Seen seen_in(const Json& body) {
    return app::Seal{body.at("seal").get<std::string>()};
}

/// Throws BadRequest unless the member is one of the enum's words.
template <class Enum>
Enum choice_in(const Json& body, const char* member) {
    const auto choice = enum_named<Enum>(body.at(member).get<std::string>());
    if (!choice) {
        throw BadRequest("There is no such choice.");
    }
    return *choice;
}

} // namespace vedette::server
