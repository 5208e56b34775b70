#pragma once

#include "pipeline/stages/render/render.hpp"
#include "tests/kit/kit.hpp"

namespace vedette::testing_render {

/// A copy of the squares case, in which 1 Prussian Corps attacks 4 French Corps on day 2.
class Played {
public:
    Played();

    /// Plays so many more days without rendering them.
    void play(int days) const;
    /// Runs a command on the campaign and expects it to succeed.
    kit::Ran run(const std::string& command, std::vector<std::string> rest = {},
                 const kit::Surroundings& surroundings = {}) const;
    void set(const std::string& name, const std::string& value) const;
    Rendered render() const { return vedette::render(campaign.path(), out.path()); }

    /// The files of every audience, without the manifest and caches.
    static std::map<std::string, std::string> pages_in(const kit::Folder& folder);
    /// The audiences' files that have the text in them.
    std::vector<std::string> files_with(std::string_view text) const;
    /// The files that differ from those of a first render into an empty folder.
    std::vector<std::string> differences_from_fresh(const kit::Surroundings& surroundings = {}) const;

    kit::Folder campaign{"tests/cases/squares"};
    kit::Folder out;
};

} // namespace vedette::testing_render
