#pragma once

#include "pipeline/model/requests/pages.hpp"
#include "pipeline/stages/series/annals.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/long_work.hpp"

#include <array>

namespace vedette {

/// The files of every phase, which nothing may change meanwhile. Gives the bundle's path.
Path write_archive_bundle(const Series& series, const std::vector<Annals>& phases, const Path& out,
                          Diagnostics& warnings);
/// The other parts, for the reader of the annals. Throws BadInput and Failure.
Archived write_archive(const Series& series, const std::vector<Annals>& phases, const std::vector<ArchivePart>& parts,
                       const Path& out, const Job& job);

} // namespace vedette
