#pragma once

#include "pipeline/server/desk.hpp"
#include "pipeline/server/open_campaign.hpp"

namespace vedette::server {

/// The campaigns that a desk serves: one, or those in a folder, with any that are made there while it runs. One that
/// is restored beside a lone campaign is served too. Threads may share it.
class CampaignList {
public:
    explicit CampaignList(const DeskOptions& options);

    /// By their folders' names.
    std::vector<std::string> names() const;
    /// Throws a Refusal if there is none, or it cannot be opened.
    OpenCampaign& open(const std::string& name);
    /// Without those that cannot be opened.
    std::vector<OpenCampaign*> all();

    /// The one that the desk was given, or else that a campaign remembers.
    const std::optional<std::string>& public_address() const { return public_address_; }

    /// Has `make` fill a new folder with a name like that, and gives its name.
    std::string add(std::string_view name, const std::function<void(const Path&)>& make);

private:
    const DeskOptions& options_;
    std::optional<std::string> public_address_;
    Path parent_;
    /// The name of the campaign that the desk was opened on, if it was one.
    std::optional<std::string> lone_;
    std::mutex adding_;
    mutable std::mutex guard_;
    std::vector<std::string> added_;
    std::map<std::string, OpenCampaign> open_;
};

} // namespace vedette::server
