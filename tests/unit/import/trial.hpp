#pragma once

#include "pipeline/import/importing.hpp"
#include "pipeline/support/text.hpp"
#include "tests/kit/kit.hpp"

#include <gmock/gmock.h>

namespace vedette::kit {

/// An import of some files, given by name and content, into a new folder.
class ImportTrial {
public:
    explicit ImportTrial(const std::map<std::string, std::string>& files, const intake::ImportChoices& choices = {}) {
        std::vector<Path> paths;
        for (const auto& [name, bytes] : files) {
            folder_.write(name, bytes);
            if (!name.starts_with("linked/")) {
                paths.push_back(folder_.path() / name);
            }
        }
        try {
            Diagnostics warnings;
            intake::import_files(folder_.path() / "made", paths, choices, warnings);
            said_ = warnings.text();
        } catch (const BadInput& mistakes) {
            said_ = mistakes.what();
        }
    }

    /// Its warnings or its mistakes.
    std::string said() const { return replace_all(said_, folder_.text() + '/', ""); }
    bool wrote_anything() const { return folder_.has("made"); }
    /// Or what was said, if there is no such file.
    std::string made(const std::string& name) const {
        return folder_.has("made/" + name) ? folder_.read("made/" + name) : said();
    }

private:
    Folder folder_;
    std::string said_;
};

inline std::string sample_sheet(const std::string& name) {
    return read_file(data_folder() / "tests/cases/spreadsheets" / name);
}

} // namespace vedette::kit
