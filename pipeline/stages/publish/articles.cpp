#include "pipeline/stages/publish/articles.hpp"

#include "pipeline/stages/render/standalone_pages.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/parallel.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/support/version.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Letters of other scripts are left out, and a hash keeps such names apart.
std::string ascii_slug(const std::string& name) {
    constexpr std::size_t longest = 60;
    const std::string whole = slug(name);
    std::string plain = whole.substr(0, longest);
    std::erase_if(plain, [](unsigned char byte) { return byte >= 0x80; });
    return plain == whole && !plain.empty() ? plain : slug(plain + '-' + fingerprint(name).substr(0, 6));
}

Article article_of(Page page, const View& view, const History& history) {
    Article article{.page = std::move(page), .day = view.clock.day};
    article.slug =
        ascii_slug(view.theatre->name) + '-' + ascii_slug(replace_all(article.name(), "battles/", "battle-"));
    article.mark = "vedette-" + fingerprint(sha256(history.seed()) + iso_date(view.theatre->start) + article.name());
    std::string made_from = fmt::format("{} {} {} {} {}", program_version, history.stamp(article.day),
                                        history.revealed(), article.slug, article.page.text);
    for (const Picture& picture : article.page.pictures) {
        made_from += picture.version;
    }
    article.stamp = fingerprint(made_from);
    return article;
}

std::string without_title(const std::string& markdown) {
    return markdown.starts_with("# ") ? markdown.substr(std::min(markdown.find('\n'), markdown.size())) : markdown;
}

} // namespace

std::vector<Article> articles_of(const PageMaker& maker, const History& history, const Audience& audience,
                                 Diagnostics& warnings) {
    std::vector<Article> articles;
    history.for_each_day(0, history.last_day_for(audience), [&](const RecordedDay& day) {
        const View view = day.view(audience);
        DayPages pages = pages_of_day(maker, history, day, audience, warnings);
        articles.push_back(article_of(std::move(pages.day), view, history));
        articles.back().finished = !view.clock.open;
        for (const Battle& battle : view.battles) {
            std::erase_if(articles, [&](const Article& earlier) { return earlier.battle == battle.id; });
            if (Page* page = find_by(pages.battles, &Page::folder, battle_folder(battle.id))) {
                articles.push_back(article_of(std::move(*page), view, history));
                articles.back().battle = battle.id;
                articles.back().finished = battle.result.has_value();
            }
        }
    });
    return articles;
}

std::vector<std::string> bodies_of(const std::vector<Article>& articles, document::Format format) {
    std::vector<document::Conversion> pages;
    std::ranges::transform(articles, std::back_inserter(pages), [&](const Article& article) {
        return document::Conversion{without_title(article.page.text), format};
    });
    try {
        return document::convert(pages, pandoc_filter());
    } catch (const document::PandocFailure& failure) {
        throw Failure(failure.what());
    }
}

std::vector<DrawnPicture> pictures_shown(const Article& article, const std::string& body) {
    std::map<std::size_t, const Picture*> shown;
    for (const Picture& picture : article.page.pictures) {
        shown.emplace(body.find("cid:" + picture.file), &picture);
    }
    shown.erase(std::string::npos);
    std::vector<DrawnPicture> pictures(shown.size());
    in_parallel(shown.size(), [&](std::size_t index) {
        const Picture& picture = *std::next(shown.begin(), static_cast<long>(index))->second;
        pictures[index] = {picture.file, picture.alt, picture.bytes()};
    });
    return pictures;
}

std::string with_pictures_at(std::string body, const std::vector<DrawnPicture>& pictures,
                             const std::function<std::string(const DrawnPicture&)>& address) {
    for (const DrawnPicture& picture : pictures) {
        body = replace_all(std::move(body), "cid:" + picture.file, address(picture));
    }
    return body;
}

std::string content_version(const Article& article, const std::string& body,
                            const std::vector<DrawnPicture>& pictures) {
    std::string all = article.page.title + body;
    for (const DrawnPicture& picture : pictures) {
        all += sha256(picture.bytes);
    }
    return fingerprint(all);
}

} // namespace vedette
