#pragma once

#include "pipeline/stages/render/frame.hpp"
#include "pipeline/stages/render/output.hpp"
#include "pipeline/support/long_work.hpp"

namespace vedette {

/// What one render works with.
struct RenderContext {
    const PageMaker& maker;
    Output& output;
    SiteOptions options;
    bool has_pandoc = false;
    Job job;

    /// Stands for the templates.
    std::string look = maker.templates().version();

    /// Writes the sheets, and any `more`, but for what is up to date. Their pictures are drawn on all cores while the
    /// words are seen to. `more` is called once the sheets' Markdown is written.
    void put(const std::vector<SitePage>& sheets, const Job& within,
             const std::function<std::vector<SitePage>()>& more = {}) const;
    /// A file that is quick to make.
    void put(const std::string& file, const std::string& bytes, const std::string& batch) const;
};

} // namespace vedette
