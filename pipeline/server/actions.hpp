#pragma once

#include "pipeline/server/open_campaign.hpp"

namespace vedette::server {

/// Does what `rest` names, as the campaign's work in hand. Whether it is done, refused or stopped, the reply says what
/// had been done by then.
Response take_action(OpenCampaign& campaign, const Request& request, std::span<const std::string> rest);

} // namespace vedette::server
