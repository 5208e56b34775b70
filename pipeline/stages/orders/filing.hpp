#pragma once

#include "pipeline/model/requests/post.hpp"
#include "pipeline/stages/orders/order_phase.hpp"
#include "pipeline/stages/orders/submissions.hpp"

#include <functional>

namespace vedette {

/// Copies each into the folder of the day's orders, under a name that is free. One that is there already is left out,
/// and so is a mail that was filed for an earlier day, unless its subject names this one. `check`, if given, is first
/// shown those that are new, under the names that they will have, and may throw to have none filed.
std::vector<Filed> file_submissions(const OrderPhase& phase, const std::vector<Submission>& submissions,
                                    const std::function<void(const std::vector<Submission>&)>& check = {});

/// The files that `file_submissions` made for a day, each with a number that is higher for a later one.
std::map<std::string, int> turns_of_files_filed(const Path& campaign_folder, int day);

/// The file of each submission that was filed for an earlier day, by its id.
std::map<std::string, std::string> filed_before(const Path& campaign_folder, int day);

} // namespace vedette
