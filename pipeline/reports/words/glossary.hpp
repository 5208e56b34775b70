#pragma once

#include "pipeline/view/view.hpp"

#include <span>

namespace vedette {

/// What "CA FB SB" means. Empty where units have no grades.
std::string grades_key(const Theatre& theatre);

/// What a casualty is, if any of the texts counts them. Empty otherwise.
std::string casualties_key(const View& view, std::span<const std::string> texts);

/// "off the map", "destroyed": of a formation that is at no place.
std::string_view absence_in_words(Presence presence);

} // namespace vedette
