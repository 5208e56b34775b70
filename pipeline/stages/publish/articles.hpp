#pragma once

#include "pipeline/journal/history.hpp"
#include "pipeline/stages/render/page_maker.hpp"
#include "renderers/document/pandoc.hpp"

namespace vedette {

/// A day or a battle as a post of a blog or a chapter of a book.
struct Article {
    Page page;
    /// The last day that it tells of.
    int day = 0;
    /// Empty for the page of a day.
    BattleId battle;
    /// Its day is over, or its battle has a result.
    bool finished = true;
    /// "the-magdeburg-campaign-day-004": ASCII, for an address or a file.
    std::string slug;
    /// Tells it from any other campaign's, and stays the same when it is corrected or the campaign is renamed.
    std::string mark;
    /// Changes whenever it could have, and needs no picture to be drawn. It depends on secrets.
    std::string stamp;

    /// "day-004", "battles/4-colbitz"
    const std::string& name() const { return page.folder; }
};

/// Every day that the audience may see, each followed by the battles that were last heard of on it.
std::vector<Article> articles_of(const PageMaker& maker, const History& history, const Audience& audience,
                                 Diagnostics& warnings);

/// Each one's text without its title, as Format::blog or Format::markdown. Throws Failure if Pandoc is missing.
std::vector<std::string> bodies_of(const std::vector<Article>& articles, document::Format format);

struct DrawnPicture {
    std::string file;
    std::string alt;
    std::string bytes;
};

/// Those that the body shows, in the order that it shows them.
std::vector<DrawnPicture> pictures_shown(const Article& article, const std::string& body);

/// The body with an address in place of "cid:" and each picture's name.
std::string with_pictures_at(std::string body, const std::vector<DrawnPicture>& pictures,
                             const std::function<std::string(const DrawnPicture&)>& address);

/// Changes just when a reader could see a change.
std::string content_version(const Article& article, const std::string& body, const std::vector<DrawnPicture>& pictures);

} // namespace vedette
