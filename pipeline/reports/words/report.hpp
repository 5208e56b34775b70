#pragma once

#include "pipeline/reports/words/addresses.hpp"

#include <functional>

namespace vedette {

/// A file that stands beside a page.
struct Picture {
    std::string file;
    std::string alt;
    /// Costly, and safe to call from any thread.
    std::function<std::string()> bytes;
    /// Stands for the bytes: pictures of one version are drawn and stored once. Every picture of the site needs it.
    std::string version = {};
    /// Pictures that share costly work, such as their terrain, have the same here, and are drawn one after another.
    std::string ground = {};
};

/// A page before its template is filled.
struct Report {
    /// From the audience's folder: "day-004". Empty for the front page.
    std::string folder;
    /// "day.md"
    std::string template_name;
    std::string title;
    /// A few plain sentences, for link previews and feeds.
    std::string summary;
    document::Data data;
    std::vector<Picture> pictures = {};
};

/// `file` and `alt`, for a template.
document::Data picture_data(const Picture& picture);

/// `campaign`, which every template is given.
document::Data campaign_data(const Theatre& theatre);

} // namespace vedette
