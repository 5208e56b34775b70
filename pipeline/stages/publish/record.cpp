#include "pipeline/stages/publish/record.hpp"

#include "pipeline/support/text.hpp"

namespace vedette {

PublishedRecord::PublishedRecord(const Path& campaign_folder, std::string blog)
    : ledger_(campaign_folder, "published.tsv", {"blog", "post", "state", "stamp", "content", "link", "id"}),
      blog_(std::move(blog)) {
    for (const Ledger::Row& row : ledger_.rows()) {
        const auto state = enum_named<PostState>(row[2]);
        const auto id = parse_int(row[6]);
        if (!state || !id) {
            ledger_.refuse(row);
        }
        if (row[0] == blog_) {
            posts_[row[1]] = {*state, row[3], row[4], *id, row[5]};
        }
    }
}

void PublishedRecord::note(const std::string& name, const PostRecord& post) {
    ledger_.add({{blog_, name, std::string(name_of(post.state)), post.stamp, post.content, post.link,
                  std::to_string(post.id)}});
    posts_[name] = post;
}

} // namespace vedette
