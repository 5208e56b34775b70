#pragma once

#include "pipeline/server/campaign_list.hpp"

namespace vedette::server {

/// Answers whatever follows /api, for a request that is known to be the umpire's.
Response answer_umpire(CampaignList& campaigns, const Request& request, std::span<const std::string> path);

} // namespace vedette::server
