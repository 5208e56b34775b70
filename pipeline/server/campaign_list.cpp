#include "pipeline/server/campaign_list.hpp"

#include "pipeline/app/invitations.hpp"
#include "pipeline/support/file_names.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::server {
namespace {

bool is_a_campaign(const Path& folder) {
    std::error_code unreadable;
    return std::filesystem::exists(folder / "campaign.xml", unreadable);
}

} // namespace

bool has_campaigns(const Path& folder) {
    return is_a_campaign(folder) ||
           std::ranges::any_of(names_in(folder), [&](const std::string& name) { return is_a_campaign(folder / name); });
}

CampaignList::CampaignList(const DeskOptions& options)
    : options_(options), parent_((std::filesystem::absolute(options.folder) / "").lexically_normal().parent_path()) {
    if (std::filesystem::is_regular_file(parent_)) {
        parent_ = app::Workspace(options.folder).folder();
        parent_ = (std::filesystem::absolute(parent_) / "").lexically_normal().parent_path();
    }
    if (is_a_campaign(parent_)) {
        lone_ = parent_.filename();
        parent_ = parent_.parent_path();
        added_.push_back(*lone_);
        open(*lone_);
    }
    for (OpenCampaign* campaign : all()) {
        const auto remembered = app::public_address(campaign->workspace);
        public_address_ = public_address_ || !remembered ? public_address_ : public_origin(*remembered);
    }
    if (options.address) {
        public_address_ = options.address->empty() ? std::nullopt : options.address;
    }
    for (OpenCampaign* campaign : all()) {
        app::set_public_address(campaign->workspace, public_address_);
    }
}

std::vector<std::string> CampaignList::names() const {
    if (lone_) {
        const std::scoped_lock lock(guard_);
        return added_;
    }
    std::vector<std::string> names = names_in(parent_);
    std::erase_if(names, [&](const std::string& name) { return !is_a_campaign(parent_ / name); });
    return names;
}

OpenCampaign& CampaignList::open(const std::string& name) {
    if (!contains(names(), name)) {
        throw Failure("This desk has no such campaign.");
    }
    const std::scoped_lock lock(guard_);
    if (OpenCampaign* campaign = find_in(open_, name)) {
        return *campaign;
    }
    const Path out =
        options_.out && lone_ == name ? *options_.out : (options_.out && !lone_ ? *options_.out : options_.outs) / name;
    OpenCampaign& campaign =
        open_.try_emplace(name, parent_ / name, std::filesystem::absolute(out), options_.environment).first->second;
    if (public_address_) {
        app::set_public_address(campaign.workspace, public_address_);
    }
    return campaign;
}

std::vector<OpenCampaign*> CampaignList::all() {
    std::vector<OpenCampaign*> campaigns;
    for (const std::string& name : names()) {
        try {
            campaigns.push_back(&open(name));
        } catch (const Refusal&) {
            continue; // The umpire is told why when he opens it.
        }
    }
    return campaigns;
}

std::string CampaignList::add(std::string_view name, const std::function<void(const Path&)>& make) {
    const std::scoped_lock one_at_a_time(adding_);
    const std::string stem = slug(name).empty() ? "campaign" : portable_name(slug(name));
    std::string free = stem;
    for (int copy = 2; free == "out" || std::filesystem::exists(parent_ / free); ++copy) {
        free = fmt::format("{}-{}", stem, copy);
    }
    std::filesystem::create_directories(parent_);
    make(parent_ / free);
    const std::scoped_lock lock(guard_);
    added_.push_back(free);
    return free;
}

} // namespace vedette::server
