#pragma once

#include "pipeline/transport/wordpress/web.hpp"

#include <optional>

namespace vedette {

/// A post as WordPress has it.
struct WordPressPost {
    int id = 0;
    /// WordPress's own word: "draft", "future", "publish", "pending", "private" or "trash".
    std::string status;
    std::string slug;
    std::string link;
    std::string html;
};

/// What is to be set. Whatever is empty is left as it is. The title and the excerpt are HTML too.
struct PostChanges {
    std::string slug;
    std::string title;
    std::string excerpt;
    std::string html;
    std::string status;
    /// "2026-10-02T21:00:00", in UTC.
    std::string date;
};

struct PictureUpload {
    /// Letters, digits, dashes and ".png" or ".jpg". It must have `mark` in it.
    std::string file;
    /// What no other picture's name has.
    std::string mark;
    std::string alt;
    std::string bytes;
};

/// A WordPress blog, through its REST API. Each function throws Failure, saying what to do, if the blog refuses.
class WordPress {
public:
    /// Logs in. `address` is from checked_blog_address.
    WordPress(std::string address, const std::string& login, const Credentials& credentials, Pause pause);

    /// Nothing if it has been deleted for good.
    std::optional<WordPressPost> post(int id);
    /// The oldest post, not counting the bin, that has `mark` in its HTML. Slugs only help to find it: drafts may share
    /// one, and WordPress changes one that is taken.
    std::optional<WordPressPost> post_marked(const std::string& mark, const std::string& slug);
    /// Makes a new post if there is no id.
    WordPressPost save(std::optional<int> id, const PostChanges& changes);
    /// The picture's address. It is uploaded unless the blog has it already.
    std::string picture_address(const PictureUpload& picture);

private:
    std::string url_of(const std::string& route) const;

    std::string address_;
    BlogConnection connection_;
};

} // namespace vedette
