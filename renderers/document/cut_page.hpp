#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::document {

/// A page of Markdown, cut into pieces that Pandoc converts alike alone and in their places. So a piece that another
/// page has, or that this one had yesterday, need not be converted again. Whatever is in doubt stays in the outline.
class CutPage {
public:
    explicit CutPage(std::string_view markdown);

    /// The headings and all that is not cut out, with a mark where each run of pieces was.
    const std::string& outline() const { return outline_; }
    /// Paragraphs, items of lists, and tables or some rows of them.
    const std::vector<std::string>& pieces() const { return pieces_; }

    /// What Format::page makes of the whole, from what it makes of the outline and of each piece.
    std::string html(const std::function<std::string_view(const std::string&)>& html_of) const;

private:
    /// How a piece follows the one before.
    enum class Joint { after_mark, next_block, next_item, next_rows };

    std::string outline_;
    std::vector<std::string> pieces_;
    std::vector<Joint> joints_;
};

/// Pieces of cut pages as one page, which is quicker to convert than they are.
std::string bundled(const std::vector<std::string_view>& pieces);
/// The HTML of each, from that of the bundle.
std::vector<std::string> unbundled(std::string_view html);

} // namespace vedette::document
