#pragma once

#include "pipeline/support/files.hpp"

namespace vedette {

enum class Printing { html_only, pdf_too };

/// Writes the umpire's table sheet beside the result.txt of each battle that is waiting for the table, and gives the
/// one to print: table-sheet.html, or its PDF where WeasyPrint is installed. A sheet that is up to date is left alone.
/// So is one that was made under another revision of the rules, with a warning.
std::vector<Path> write_table_sheets(const Path& campaign_folder, Printing printing, Diagnostics& warnings);

} // namespace vedette
