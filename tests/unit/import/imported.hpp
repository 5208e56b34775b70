#pragma once

#include "pipeline/cli/remedies.hpp"
#include "pipeline/import/importing.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/kit.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace vedette::intake {

/// What came of an import.
struct ImportOutcome {
    /// Its warnings or its mistakes.
    std::string said;
    bool wrote_anything = false;
    kit::Files files;

    /// Or what was said, if there is no such file.
    std::string made(const std::string& name) const { return files.contains(name) ? files.at(name) : said; }
};

/// Imports those files into a new folder. Any in linked/ are only there for the others to name.
inline ImportOutcome import_of(const kit::Files& files, const ImportChoices& choices = {}) {
    const kit::Folder folder;
    std::vector<Path> paths;
    for (const auto& [name, bytes] : files) {
        folder.write(name, bytes);
        if (!name.starts_with("linked/")) {
            paths.push_back(folder.path() / name);
        }
    }
    std::string said;
    try {
        Diagnostics warnings;
        import_files(folder.path() / "made", paths, choices, warnings);
        for (const Diagnostic& warning : warnings.all()) {
            said += words_of(warning) + '\n';
        }
    } catch (const BadInput& mistakes) {
        said = words_of(mistakes) + '\n';
    }
    return {replace_all(said, folder.text() + '/', ""), folder.has("made"), folder.files("made")};
}

inline std::string sample_sheet(const std::string& name) {
    return read_file(data_folder() / "tests/cases/spreadsheets" / name);
}

/// One feature of a GeoJSON file.
inline std::string feature_of(std::string_view properties, std::string_view type, std::string_view coordinates) {
    return fmt::format(R"({{"type":"Feature","properties":{{{}}},"geometry":{{"type":"{}","coordinates":{}}}}})",
                       properties, type, coordinates);
}

} // namespace vedette::intake
