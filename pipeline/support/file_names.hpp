#pragma once

#include <string>

namespace vedette {

/// A slug that can be the name of a file or a folder on any system. Most stay as they are. One that Windows keeps for a
/// device, such as "con", or that is too long, is changed in a way that keeps it apart from all others.
std::string portable_name(const std::string& slug);

} // namespace vedette
