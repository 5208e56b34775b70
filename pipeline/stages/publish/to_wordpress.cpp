#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/settings/publish.hpp"
#include "pipeline/stages/publish/files.hpp"
#include "pipeline/stages/publish/publishing.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/transport/wordpress/wordpress.hpp"
#include "renderers/document/escape.hpp"

#include <fmt/core.h>

#include <condition_variable>

namespace vedette {
namespace {

/// WordPress would take [gallery] in someone's text for a shortcode.
std::string without_shortcodes(const std::string& html) {
    return replace_all(html, "[", "&#091;");
}

/// A map is wider than a blog's column, so each picture leads to itself at full size.
std::string with_pictures_linked(std::string html) {
    constexpr std::string_view opening = "<img src=\"";
    for (std::size_t at = html.rfind(opening); at != std::string::npos; at = html.rfind(opening, at)) {
        const std::size_t address = at + opening.size();
        html.insert(html.find('>', at) + 1, "</a>");
        html.insert(at, fmt::format("<a href=\"{}\">", html.substr(address, html.find('"', address) - address)));
    }
    return html;
}

PostState state_of(const WordPressPost& post) {
    if (post.status == "future") {
        return PostState::scheduled;
    }
    return post.status == "draft" ? PostState::draft : PostState::live;
}

std::string utc_time(Instant at) {
    constexpr int day = 24 * 60 * 60;
    return fmt::format("{}T{:02}:{:02}:{:02}", iso_date(Date{1970, 1, 1} + static_cast<int>(at.seconds / day)),
                       at.seconds % day / 3600, at.seconds % 3600 / 60, at.seconds % 60);
}

class WordPressBlog : public Blog {
public:
    WordPressBlog(const Publication& publication, const PublishChoices& choices)
        : settings_(publication.settings), choices_(choices),
          address_(checked_blog_address(settings_.get(setting::publish_wordpress))), record_(choices.folder, address_) {
        // Those that an earlier run scheduled keep their places, so that a run that broke off can be finished.
        for (const Article& article : publication.chosen) {
            const PostRecord* known = find_in(record_.posts(), article.name());
            if (known == nullptr || known->state != PostState::live || choices.names_one()) {
                times_.emplace(article.name(), Instant{choices.at.seconds + std::ssize(times_)});
            }
        }
    }

    const PublishedRecord& record() const override { return record_; }

    bool may_need(const Article& article) const override {
        const PostRecord* known = find_in(record_.posts(), article.name());
        return known == nullptr || known->stamp != article.stamp || choices_.again || is_to_move(known->state);
    }

    bool post(const Article& article, const std::string& body) override {
        const std::vector<DrawnPicture> pictures = pictures_shown(article, body);
        const std::string content = content_version(article, body, pictures);
        const PostRecord* known = find_in(record_.posts(), article.name());
        const bool changed = known == nullptr || known->content != content || choices_.again;
        if (!changed && !is_to_move(known->state)) {
            if (!choices_.dry_run) {
                record_.note(article.name(), {known->state, article.stamp, content, known->id, known->link});
            }
            return false;
        }
        if (choices_.dry_run) {
            const Path proof = proof_file(choices_.out, "wordpress", article, ".html");
            write_file(proof, html_to_paste(article, body, pictures));
            choices_.tell({fmt::format("Would {} \"{}\": {}", known == nullptr ? "post" : "update", article.page.title,
                                       proof.string())});
            return true;
        }
        std::optional<WordPressPost> there = known != nullptr ? blog().post(known->id) : std::nullopt;
        if (known != nullptr && !is_still_ours(there, article)) {
            if (!choices_.again) {
                record_.note(article.name(), {known->state, article.stamp, content, known->id, known->link});
                choices_.tell({fmt::format("Left alone, since it has been deleted or replaced on the blog: \"{}\".",
                                           article.page.title),
                               {Cure::post_afresh}});
                return true;
            }
            there.reset();
        }
        // A run that broke off may have made the post without hearing so.
        there = there ? there : blog().post_marked(article.mark, article.slug);
        PostChanges changes = changed ? written(article, body, pictures) : PostChanges{};
        set_state(changes, there, article);
        const bool goes_live = changes.status == "publish";
        if (goes_live) {
            wait_until(next_second_);
        }
        const WordPressPost saved = blog().save(there ? std::optional(there->id) : std::nullopt, changes);
        next_second_ = goes_live ? std::chrono::steady_clock::now() + std::chrono::seconds(1) : next_second_;
        record_.note(article.name(), {state_of(saved), article.stamp, content, saved.id, saved.link});
        choices_.tell({fmt::format("{} \"{}\" ({}): {}", there ? "Updated" : "Posted", article.page.title,
                                   name_of(state_of(saved)), saved.link)});
        return true;
    }

private:
    /// Nothing is connected until something must be sent.
    WordPress& blog() {
        const auto pause = [this](std::chrono::seconds time) {
            choices_.tell(
                {fmt::format("The blog is busy, and asks for a wait of {}.", count_of(time.count(), "second"))});
            wait_until(std::chrono::steady_clock::now() + time);
        };
        return blog_ ? *blog_
                     : blog_.emplace(address_, settings_.get(setting::publish_login), choices_.environment.blog, pause);
    }

    void wait_until(std::chrono::steady_clock::time_point time) const {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_until(lock, choices_.job.stop, time, [] { return false; });
        choices_.job.stop_if_asked();
    }

    static bool is_still_ours(const std::optional<WordPressPost>& post, const Article& article) {
        return post && post->status != "trash" &&
               (post->slug == article.slug || post->html.find(article.mark) != std::string::npos);
    }

    /// A draft moves on when the umpire asks. Any other post moves only when he names it, so that --draft can never
    /// take down a whole blog.
    bool is_to_move(PostState from) const {
        if (!choices_.state || (from == choices_.state && from != PostState::scheduled)) {
            return false;
        }
        return from == PostState::draft || choices_.names_one();
    }

    void set_state(PostChanges& changes, const std::optional<WordPressPost>& there, const Article& article) const {
        if (there && !is_to_move(state_of(*there))) {
            return;
        }
        const PostState state =
            choices_.state.value_or(settings_.get(setting::publish_live) ? PostState::live : PostState::draft);
        changes.slug = there ? "" : article.slug;
        changes.status = state == PostState::draft ? "draft" : (state == PostState::live ? "publish" : "future");
        if (state == PostState::scheduled) {
            const Instant* time = find_in(times_, article.name());
            changes.date = utc_time(time != nullptr ? *time : choices_.at);
        } else if (there && there->status == "future") {
            // WordPress keeps a post scheduled for as long as its date lies ahead.
            changes.date = utc_time(choices_.environment.now());
        }
    }

    PostChanges written(const Article& article, const std::string& body, const std::vector<DrawnPicture>& pictures) {
        const std::string html = with_pictures_at(without_shortcodes(body), pictures, [&](const DrawnPicture& picture) {
            const std::string mark = sha256(picture.bytes).substr(0, 16);
            const std::string file =
                fmt::format("{}-{}{}", article.slug, mark, Path(picture.file).extension().string());
            return document::escape_html(blog().picture_address({file, mark, picture.alt, picture.bytes}));
        });
        return {.title = without_shortcodes(document::escape_html(article.page.title)),
                .excerpt = without_shortcodes(document::escape_html(article.page.summary)),
                .html = fmt::format("<div class=\"vedette {}\">\n{}\n</div>", article.mark,
                                    trim(with_pictures_linked(html)))};
    }

    const Settings& settings_;
    const PublishChoices& choices_;
    std::string address_;
    PublishedRecord record_;
    // WordPress finds a post's previous and next by their times, so no two are scheduled or go live in one second.
    std::map<std::string, Instant> times_;
    std::chrono::steady_clock::time_point next_second_;
    std::optional<WordPress> blog_;
};

} // namespace

int publish_to_wordpress(const Publication& publication, const PublishChoices& choices) {
    WordPressBlog blog(publication, choices);
    return post_each(blog, publication, choices);
}

} // namespace vedette
