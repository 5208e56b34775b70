#pragma once

#include "pipeline/server/open_campaign.hpp"

// The actions that take things from the players, or give things to them and to the public.

namespace vedette::server {

/// Its body is a text, a mail or a mailbox.
void file_post(Work& work, const Request& request);
void fetch_post(Work& work, const Request& request);
void settle_post(Work& work, const Request& request);

void mail_players(Work& work, const Request& request);
/// The receipts, reminders or questions that would go. Nothing is sent or recorded.
void show_notices(Work& work, const Request& request);
void release_day(Work& work, const Request& request);
void publish_diary(Work& work, const Request& request);

void change_invitation(Work& work, const Request& request);
void change_evening(Work& work, const Request& request);

} // namespace vedette::server
