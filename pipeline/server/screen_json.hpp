#pragma once

#include "pipeline/app/order_writing.hpp"
#include "pipeline/app/screen_pages.hpp"
#include "pipeline/server/replies.hpp"

// What the umpire's screen and a player's both show. desk/common/types.ts has the same shapes.

namespace vedette::server {

Json json_of(const app::Board& board);
Json json_of(const app::ReadBack& read);
Json json_of(const app::OrdersIn& orders);
app::SheetChange sheet_change_in(const Json& body);

/// The page itself for "index.html", or else one of its pictures.
Response dispatch_reply(const app::DispatchPage& page, const std::string& name);

} // namespace vedette::server
