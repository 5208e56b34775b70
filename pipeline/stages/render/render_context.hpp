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

    /// Writes a sheet's own text, which is its Markdown or else its web page. Any thread may.
    void put_text(const SitePage& sheet) const;
    /// Writes the rest of the sheets' web pages and pictures, on all cores, but for those that are up to date.
    void put(const std::vector<SitePage>& sheets, const Job& within) const;
    /// A file that is quick to make.
    void put(const std::string& file, const std::string& bytes, const std::string& batch) const;
};

} // namespace vedette
