#pragma once

#include "pipeline/support/files.hpp"

#include <map>

namespace vedette {

std::vector<std::string> bundled_campaigns();

/// The first bundled campaign of the rule set that was typed, or else the one with that in its name. Throws Failure.
std::string bundled_campaign(const std::string& typed);

/// Writes a campaign with a seed of its own and no orders: the commented starter, or else like a bundled campaign.
/// Throws Failure rather than overwrite anything.
void found_campaign(const Path& folder, const std::optional<std::string>& like);

/// The same, from any files.
void write_new_campaign(const Path& folder, const std::map<Path, std::string>& files);

/// Every file beneath `top`, by its path from there.
std::map<Path, std::string> files_of(const Path& top);

/// An unplayed copy of a bundled campaign with its orders, in place of an earlier such copy.
void copy_for_demo(const std::string& name, const Path& folder);

/// Twenty-four hexadecimal digits that nobody can guess.
std::string random_seed();

} // namespace vedette
