#pragma once

#include "pipeline/model/requests/blog.hpp"
#include "pipeline/stages/publish/publishing.hpp"

namespace vedette {

/// Brings a folder of posts up to date, and removes those that Vedette made there but that are not among `articles`.
///   html    posts/day-004.html, each with its pictures inside it
///   hugo    content/posts/SLUG/index.md, with its pictures beside it
///   jekyll  _posts/DATE-SLUG.md, and assets/SLUG/
/// Tells of each that it removes, and gives how many were new or had changed.
int write_posts(const std::vector<Article>& articles, const Path& folder, const PublishChoices& choices);

/// From that folder.
std::string file_of_post(const Article& article, Destination kind);

/// Where a post is put to be read before it goes: `out`/publish/blogger/day-004.eml.
Path proof_file(const Path& out, std::string_view blog, const Article& article, std::string_view extension);

/// HTML that needs no other file: it can be read in a browser, and pasted whole into a blog's editor.
std::string html_to_paste(const Article& article, const std::string& body, const std::vector<DrawnPicture>& pictures);

/// "png" or "jpeg".
std::string picture_format(const DrawnPicture& picture);

} // namespace vedette
