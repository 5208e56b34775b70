#pragma once

#include "tests/kit/umpire/umpire.hpp"

namespace vedette {

/// The files of every audience, without the manifest and caches.
kit::Files pages_in(const kit::FolderRef& out);

/// The names of those that have the text in them.
kit::Words pages_with(const Umpire& umpire, std::string_view text);

/// The pages that differ from those of a first render into an empty folder. One that is missing is "no NAME".
kit::Words differences_from_fresh(const Umpire& umpire, const kit::Environment& environment = {});

} // namespace vedette
