#pragma once

#include "pipeline/stages/render/output.hpp"
#include "renderers/document/cut_page.hpp"

#include <deque>
#include <unordered_map>

namespace vedette {

/// What Pandoc has made of the pieces of some pages. Those of pages that will soon be made again are kept from one
/// render to the next, so that a night converts only what is new.
class HtmlStore {
public:
    /// With what the last render kept, if it had the same Pandoc. `look` stands for the templates.
    HtmlStore(Output& output, const std::string& look);

    /// The page must outlive the store.
    void want(const document::CutPage& page);
    /// Has Pandoc convert all that is wanted and not known, on all cores if it is much. Throws Failure.
    void convert_wanted();

    /// These two are for afterwards, and for any thread.
    std::string html_of(const document::CutPage& page) const;
    /// As one more file of the batch that the pages belong to.
    void keep(const std::vector<const document::CutPage*>& pages, const std::string& name,
              const std::string& batch) const;

private:
    void convert(const std::vector<std::string_view>& outlines, const std::vector<std::string_view>& pieces);

    Output& output_;
    std::string version_;
    /// All that `known_` points into, but for the pages.
    std::deque<std::string> texts_;
    std::unordered_map<std::string_view, std::string_view> known_;
    std::vector<std::string_view> wanted_outlines_;
    std::vector<std::string_view> wanted_pieces_;
    std::mutex mutex_;
};

} // namespace vedette
