#include "pipeline/stages/publish/publishing.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// "4-colbitz", "battles/4-colbitz/", or just "Colbitz" if there has been one battle there.
std::string battle_named(const std::string& typed, const std::vector<Article>& articles) {
    const std::vector<std::string> parts = split(typed, "/");
    const std::string wanted = slug(parts.empty() ? typed : parts.back());
    std::vector<std::string> all;
    std::vector<std::string> fitting;
    for (const Article& article : articles) {
        const std::string id = slug(article.battle.text);
        if (article.battle.text.empty()) {
            continue;
        }
        if (id == wanted) {
            return article.name();
        }
        all.push_back(article.battle.text);
        const std::string called = slug(article.page.title.substr(0, article.page.title.rfind(',')));
        if (id.ends_with('-' + wanted) || called.ends_with("battle-of-" + wanted)) {
            fitting.push_back(article.battle.text);
        }
    }
    if (fitting.size() != 1) {
        throw Failure(fmt::format("\"{}\" is not one battle that the public may see yet. {}", typed,
                                  all.empty() ? "There are none."
                                              : (fitting.empty() ? suggest(typed, all) : choices_of(fitting))));
    }
    return battle_folder({fitting.front()});
}

std::string day_named(int day, const History& history) {
    if (day > history.last_day()) {
        throw Failure(fmt::format("day {} has not been played. The last is day {}.", day, history.last_day()));
    }
    if (day > history.last_day_for(Audience::the_public())) {
        throw Failure(fmt::format("day {} is still held back from the public by public.delay.", day));
    }
    return day_folder(day);
}

} // namespace

Publication gather_publication(const History& history, Settings settings, const PublishChoices& choices,
                               Diagnostics& warnings) {
    Publication publication{std::move(settings)};
    const PageMaker maker(choices.folder, warnings);
    const std::vector<Article> articles = articles_of(maker, history, Audience::the_public(), warnings);
    const std::string named = choices.day ? day_named(*choices.day, history)
                                          : (choices.battle ? battle_named(*choices.battle, articles) : "");
    for (const Article& article : articles) {
        publication.names.push_back(article.name());
        if (article.finished || article.name() == named) {
            publication.ready.push_back(article);
        } else if (named.empty()) {
            publication.waiting.push_back(article.page.title);
        }
        if (named.empty() ? article.finished : article.name() == named) {
            publication.chosen.push_back(article);
        }
    }
    return publication;
}

int post_each(Blog& blog, const Publication& publication, const PublishChoices& choices) {
    std::vector<Article> wanted;
    std::ranges::copy_if(publication.chosen, std::back_inserter(wanted),
                         [&](const Article& article) { return blog.may_need(article); });
    const std::vector<std::string> bodies = bodies_of(wanted, document::Format::blog);
    int done = 0;
    LongWork work(choices.job, "Posting", wanted.size());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        try {
            done += blog.post(wanted[index], bodies[index]) ? 1 : 0;
        } catch (const Failure& failure) {
            std::vector<Diagnostic> lines = failure.diagnostics();
            lines.front().message.insert(0, fmt::format("Stopped at \"{}\": ", wanted[index].page.title));
            throw Failure(Failure(std::move(lines)),
                          "It is safe to run the same command again: nothing will be posted twice.");
        }
        work.step();
    }
    for (const auto& [name, post] : blog.record().posts()) {
        if (post.state != PostState::unsent && !choices.names_one() && !contains(publication.names, name)) {
            choices.tell(
                {fmt::format("Posted before, but not now part of the public history: {} {}", name, post.link)});
        }
    }
    return done;
}

} // namespace vedette
