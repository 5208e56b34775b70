#pragma once

#include "pipeline/server/open_campaign.hpp"

// The actions that play, overrule and keep a campaign. Each that changes what a page would show renders too.

namespace vedette::server {

void preview_day(Work& work, const Request& request);
void play_day(Work& work, const Request& request);
/// For battles that were left open.
void fight_battles(Work& work, const Request& request);
void work_out_odds(Work& work, const Request& request);
void make_ruling(Work& work, const Request& request);
void take_back(Work& work, const Request& request);

void save_paper(Work& work, const Request& request);
/// Its body is the picture.
void keep_photograph(Work& work, const Request& request);
void remove_photograph(Work& work, const Request& request);

void make_pages(Work& work, const Request& request);
void make_archive(Work& work, const Request& request);
void repair_journal(Work& work, const Request& request);

} // namespace vedette::server
