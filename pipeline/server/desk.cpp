#include "pipeline/server/desk.hpp"

#include "limits/desk.hpp"
#include "pipeline/app/evening.hpp"
#include "pipeline/app/invitations.hpp"
#include "pipeline/server/guards.hpp"
#include "pipeline/server/player_routes.hpp"
#include "pipeline/server/umpire_routes.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <future>
#include <thread>

namespace vedette::server {
namespace {

constexpr int usual_port = 1813;
constexpr std::chrono::minutes between_evenings{2};

/// Whatever its body, which is not read.
Admission answered_with(const Response& response) {
    return {0, [reply = sealed(response)](const Request& /*request*/) { return reply; }, sealed(response)};
}

Admission turned_away(const Request& request, Status status, std::string_view why) {
    const bool is_a_page = request.header("accept").find("text/html") != std::string::npos;
    return answered_with(is_a_page ? notice_reply(status, why) : trouble_reply(status, why));
}

/// One for each campaign that has the key.
std::vector<app::PlayerSession> sessions_for(const std::string& key, CampaignList& campaigns) {
    std::vector<app::PlayerSession> sessions;
    for (OpenCampaign* campaign : campaigns.all()) {
        try {
            if (const std::optional<PlayerKey> player = app::invited_player(campaign->workspace, key)) {
                sessions.emplace_back(campaign->workspace, *player);
            }
        } catch (const Refusal&) {
            continue; // Its keys are damaged, as the umpire's screen says. That shuts out no other campaign's players.
        }
    }
    return sessions;
}

} // namespace

class Desk::Running {
public:
    explicit Running(DeskOptions options)
        : options_(std::move(options)), campaigns_(options_), addresses_(listening_.get_future()), http_(listen()) {
        listening_.set_value({http_.port(), campaigns_.public_address()});
        evenings_ = std::jthread([this](const std::stop_token& stop) { run_evenings(stop); });
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() {
        evenings_.request_stop();
        std::ranges::for_each(campaigns_.all(), &OpenCampaign::stop_work);
    }

    std::string address_with(const std::string& key) const {
        return fmt::format("http://127.0.0.1:{}/?key={}", http_.port(), key);
    }
    UmpiresKeys& keys() { return keys_; }

private:
    HttpServer listen() {
        const Admitter admitter = [this](const Request& request) { return admit(request); };
        const std::chrono::seconds patience(limit::seconds_to_ask);
        try {
            return {options_.port.value_or(usual_port), admitter, patience};
        } catch (const Failure&) {
            if (options_.port || campaigns_.public_address()) {
                throw;
            }
        }
        return {0, admitter, patience};
    }

    Admission admit(const Request& request) {
        try {
            if (!addresses_.get().admit(request)) {
                return turned_away(request, Status::forbidden,
                                   "This desk does not answer at that address, or to that page.");
            }
            const std::string top = request.path.empty() ? "" : request.path.front();
            if (top == "web" && request.path.size() == 2) {
                return answered_with(web_reply(request.path.back()));
            }
            return top == "play" ? admit_player(request) : admit_umpire(request, top);
        } catch (const std::exception& fault) {
            return answered_with(fault_reply(fault, false));
        }
    }

    /// All who have no key count as one asker.
    Admission refuse_stranger(const Request& request, std::string_view why) {
        return rate_.allows("", std::chrono::steady_clock::now())
                   ? turned_away(request, Status::forbidden, why)
                   : turned_away(request, Status::too_many, "There have been too many requests with no right key.");
    }

    Admission admit_player(const Request& request) {
        const std::string key = request.path.size() > 1 ? request.path[1] : "";
        const std::vector<app::PlayerSession> sessions = sessions_for(key, campaigns_);
        if (sessions.empty()) {
            return refuse_stranger(request, "This link does not work. Ask your umpire for a new one.");
        }
        if (!rate_.allows(key, std::chrono::steady_clock::now())) {
            return turned_away(request, Status::too_many, "That is too many requests at once. Wait a moment.");
        }
        // His orders would be said to be in, and might be in the copy.
        if (sessions.size() > 1) {
            return turned_away(request, Status::conflict,
                               "This link leads to two campaigns, since one is a copy of the other. Ask your umpire to "
                               "move the copy out of the desk's folder.");
        }
        return admitted(limit::player_request_bytes, false, [session = sessions.front()](const Request& whole) {
            return answer_player(session, whole, std::span(whole.path).subspan(2));
        });
    }

    Admission admit_umpire(const Request& request, const std::string& top) {
        if (top.empty() && request.method == "GET" && keys_.takes_key(request.asked("key"))) {
            const std::string cookie = keys_.cookie_to_set(http_.port(), addresses_.get().is_secure(request));
            return answered_with(
                {Status::see_other, "text/plain", std::string(), {{"Location", "/"}, {"Set-Cookie", cookie}}});
        }
        if (!keys_.has_cookie(request, http_.port())) {
            return refuse_stranger(request, "This is the umpire's desk. To sit at it, open the whole address that "
                                            "Vedette printed when the desk was last started.");
        }
        if (top != "api") {
            return top.empty() ? answered_with(web_reply("desk.html"))
                               : turned_away(request, Status::not_found, "There is no such page.");
        }
        return admitted(limit::file_bytes, true, [this](const Request& whole) {
            return answer_umpire(campaigns_, whole, std::span(whole.path).subspan(1));
        });
    }

    Admission admitted(std::size_t most_bytes, bool is_umpire, std::function<Response(const Request&)> answer) const {
        const auto safely = [this, is_umpire, answer = std::move(answer)](const Request& request) {
            try {
                return sealed(answer(request));
            } catch (const std::exception& fault) {
                return sealed(fault_reply(fault, is_umpire));
            }
        };
        const bool is_large = most_bytes >= limit::megabyte;
        return {most_bytes, safely,
                sealed(trouble_reply(Status::too_large,
                                     fmt::format("That is over {} {}, which is the limit, so none of it was taken.",
                                                 most_bytes / (is_large ? limit::megabyte : limit::kilobyte),
                                                 is_large ? "MB" : "KB")))};
    }

    /// Its words may name anything, so only the umpire has them.
    Response fault_reply(const std::exception& fault, bool is_umpire) const {
        options_.report_fault(fault.what());
        return trouble_reply(Status::fault, is_umpire
                                                ? fmt::format("This is a fault in Vedette, not in your files: {}. "
                                                              "The journal is as it was at the last stage that "
                                                              "finished.",
                                                              fault.what())
                                                : "Something has gone wrong. Please tell your umpire.");
    }

    void run_evening(OpenCampaign& campaign) const {
        try {
            if (const app::EveningState state = app::evening_state(campaign.workspace); state.plan.is_on) {
                const Work work(campaign, "The evening is running");
                app::run_evening(campaign.workspace, campaign.out, {}, work.job());
            }
        } catch (const Refusal&) {
            return; // The umpire is at work, or his screen shows what is wrong. The next run tries again.
        } catch (const Interrupted&) {
            return;
        } catch (const std::exception& fault) {
            options_.report_fault(fault.what());
        }
    }

    void run_evenings(const std::stop_token& stop) {
        std::mutex guard;
        std::condition_variable_any never;
        std::unique_lock lock(guard);
        do {
            for (OpenCampaign* campaign : campaigns_.all()) {
                if (!stop.stop_requested()) {
                    run_evening(*campaign);
                }
            }
        } while (!never.wait_for(lock, stop, between_evenings, [&] { return stop.stop_requested(); }));
    }

    DeskOptions options_;
    CampaignList campaigns_;
    UmpiresKeys keys_;
    RateLimit rate_;
    /// The port is known only once requests can come, so they wait for these.
    std::promise<Addresses> listening_;
    std::shared_future<Addresses> addresses_;
    HttpServer http_;
    std::jthread evenings_;
};

Desk::Desk(DeskOptions options) {
    web_folder();
    running_ = std::make_unique<Running>(std::move(options));
}

Desk::~Desk() = default;

std::string Desk::address() const {
    return running_->address_with(running_->keys().key());
}

std::string Desk::address_to_launch() {
    return running_->address_with(running_->keys().spare_key());
}

} // namespace vedette::server
