#pragma once

#include "pipeline/stages/series/annals.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette {

/// Writes book.epub, book.docx and, if WeasyPrint is installed, book.pdf into `folder`, and gives their paths. The same
/// history gives the same bytes. Throws BadInput for a mistake in a template, and Failure if Pandoc is missing.
std::vector<Path> write_book(const Series& series, const std::vector<Annals>& phases, const Path& folder,
                             const Job& job, Diagnostics& warnings);

} // namespace vedette
