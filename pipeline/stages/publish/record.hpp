#pragma once

#include "pipeline/model/requests/blog.hpp"
#include "pipeline/stages/orders/ledger.hpp"
#include "pipeline/support/enums.hpp"

#include <array>
#include <map>

namespace vedette {

struct PostRecord {
    PostState state = PostState::unsent;
    /// The article's stamp and content_version when it went.
    std::string stamp;
    std::string content;
    /// WordPress's number for it, and its address.
    int id = 0;
    std::string link;
};

/// What one blog has been given, from DIR/post/published.tsv. `undo` leaves it alone.
class PublishedRecord {
public:
    /// `blog` is "blogger" or a WordPress address. Throws BadInput if the file is damaged.
    PublishedRecord(const Path& campaign_folder, std::string blog);

    /// The last word on each, by the article's name.
    const std::map<std::string, PostRecord>& posts() const { return posts_; }
    /// On disk when this returns.
    void note(const std::string& name, const PostRecord& post);

private:
    Ledger ledger_;
    std::string blog_;
    std::map<std::string, PostRecord> posts_;
};

} // namespace vedette
