#pragma once

#include "pipeline/journal/records.hpp"

// What is in the journal's folders, going by names alone. A file of any other name, such as the "conflicted copy" that
// a synchronising program leaves, is passed over.

namespace vedette::records {

/// The days that have a folder with something in it, after `day` and in order.
std::vector<int> days_after(const Path& folder, int day);

struct StageName {
    int number = 0;
    /// From the campaign's folder.
    std::string file;
};
/// In order.
std::vector<StageName> stages_of_day(const Path& folder, int day);

/// Whether a head is further behind the days than a command that was stopped could have left it.
bool is_stale(const Path& folder, const Mark& head);

/// What lies beyond the head was undone, or was being written when a command was stopped.
std::vector<std::string> files_beyond(const Path& folder, const Mark& head);
/// Either way it is kept. Gives the folder that the earliest of it went to, or nothing if there was none.
std::optional<std::string> set_aside_beyond(const Path& folder, const Mark& head);

/// The first of undone/NAME, undone/NAME-2... that has nothing in it.
std::string place_in_undone(const Path& folder, std::string_view name);

} // namespace vedette::records
