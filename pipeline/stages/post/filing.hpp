#pragma once

#include "pipeline/stages/evening.hpp"
#include "pipeline/stages/post/postings.hpp"

namespace vedette {

/// What became of something that was handed in.
struct Filed {
    /// Where it came from.
    Location source;
    /// Its path from DIR; for one that was there already, the path of that copy.
    std::string file;
    bool is_new = true;
};

/// Copies each into the folder of the day's orders, under a name that is free. One that is there already is left out,
/// and so is a mail that was filed for an earlier day, unless its subject names this one.
std::vector<Filed> file_postings(const Evening& evening, const std::vector<Posting>& postings);

/// The files that `file_postings` made for a day, from first to last.
std::vector<std::string> files_filed_for(const Path& campaign_folder, int day);

} // namespace vedette
