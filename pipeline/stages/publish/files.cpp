#include "pipeline/stages/publish/files.hpp"

#include "pipeline/stages/publish/braces.hpp"
#include "pipeline/stages/render/output.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/document/escape.hpp"
#include "renderers/document/pdf.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string yaml_text(std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    return '"' + replace_all(replace_all(std::move(text), "\\", "\\\\"), "\"", "\\\"") + '"';
}

/// Both generators leave out a post whose date is still to come, and a day's is at noon.
bool is_dated_ahead(const Article& article, Instant now) {
    return (std::int64_t{article.page.date - Date{1970, 1, 1}} * 86400) + 43200 > now.seconds;
}

/// A battle comes after the opening of its day and before the day's report.
std::string front_matter(const Article& article, Destination kind, Instant now) {
    const bool is_battle = !article.battle.text.empty();
    // Jekyll's themes are not bound to escape a title.
    const auto text = [&](const std::string& plain) {
        return yaml_text(kind == Destination::jekyll ? replace_all(replace_all(plain, "<", "‹"), ">", "›") : plain);
    };
    return fmt::format("---\n{}title: {}\ndate: {}T{}:00:00Z\ndescription: {}\ntags: [{}]\n{}---\n\n",
                       kind == Destination::jekyll ? "layout: post\n" : "", text(article.page.title),
                       iso_date(article.page.date), is_battle ? 11 : 12, text(article.page.summary),
                       is_battle ? "battle" : "diary",
                       kind == Destination::hugo && is_dated_ahead(article, now) ? "publishDate: 2000-01-01\n" : "");
}

void write_post(Output& output, const Article& article, const std::string& body, Destination kind, Instant now) {
    const auto put = [&](const std::string& file, const std::string& bytes) {
        output.write(file, bytes, article.stamp, article.stamp);
    };
    const std::vector<DrawnPicture> pictures = pictures_shown(article, body);
    if (kind == Destination::html) {
        put(file_of_post(article, kind), html_to_paste(article, body, pictures));
        return;
    }
    const std::string beside = (kind == Destination::hugo ? "content/posts/" : "assets/") + article.slug + '/';
    const std::string text =
        with_pictures_at(with_braces_as_text(body, kind), pictures, [&](const DrawnPicture& picture) {
            put(beside + picture.file, picture.bytes);
            return kind == Destination::hugo ? picture.file : "{{site.baseurl}}/" + beside + picture.file;
        });
    put(file_of_post(article, kind), front_matter(article, kind, now) + std::string(trim(text)) + '\n');
}

const char* folder_of_posts(Destination kind) {
    if (kind == Destination::html) {
        return "posts";
    }
    return kind == Destination::hugo ? "content/posts" : "_posts";
}

std::string flat_name(const Article& article) {
    return replace_all(article.name(), "battles/", "battle-");
}

} // namespace

int write_posts(const std::vector<Article>& articles, const Path& folder, const PublishChoices& choices) {
    const Destination kind = choices.to;
    const Instant now = choices.environment.now();
    Output output(folder, {"posts", "content", "_posts", "assets"});
    std::vector<Article> stale;
    std::ranges::copy_if(articles, std::back_inserter(stale),
                         [&](const Article& article) { return !output.keep_batch(article.stamp); });
    const std::vector<std::string> bodies =
        bodies_of(stale, kind == Destination::html ? document::Format::blog : document::Format::markdown);
    int changed = 0;
    LongWork work(choices.job, "Making the posts", stale.size());
    for (std::size_t index = 0; index < stale.size(); ++index) {
        const int before = output.written();
        write_post(output, stale[index], bodies[index], kind, now);
        changed += output.written() > before ? 1 : 0;
        work.step();
    }
    const Path posts = folder / folder_of_posts(kind);
    const std::vector<std::string> names = names_in(posts);
    output.finish();
    for (const std::string& name : names) {
        if (!std::filesystem::exists(posts / name)) {
            choices.tell({fmt::format("Removed {}, which is not now part of the public history. If it is on your blog, "
                                      "take it down there.",
                                      (posts / name).string())});
        }
    }
    if (kind == Destination::jekyll &&
        std::ranges::any_of(articles, [&](const Article& article) { return is_dated_ahead(article, now); })) {
        choices.tell({"The campaign's dates are still to come, so Jekyll will show no such post until you add "
                      "\"future: true\" to your site's _config.yml."});
    }
    return changed;
}

std::string file_of_post(const Article& article, Destination kind) {
    if (kind == Destination::html) {
        return fmt::format("posts/{}.html", flat_name(article));
    }
    return kind == Destination::hugo ? fmt::format("content/posts/{}/index.md", article.slug)
                                     : fmt::format("_posts/{}-{}.md", iso_date(article.page.date), article.slug);
}

Path proof_file(const Path& out, std::string_view blog, const Article& article, std::string_view extension) {
    return out / "publish" / blog / flat_name(article).append(extension);
}

std::string html_to_paste(const Article& article, const std::string& body, const std::vector<DrawnPicture>& pictures) {
    const std::string title = replace_all(document::escape_html(article.page.title), "--", "–");
    const std::string whole = with_pictures_at(body, pictures, [](const DrawnPicture& picture) {
        return replace_all(document::png_address(picture.bytes), "image/png;",
                           "image/" + picture_format(picture) + ';');
    });
    return fmt::format("<meta charset=\"utf-8\">\n<!-- Title: {} -->\n{}\n", title, trim(whole));
}

std::string picture_format(const DrawnPicture& picture) {
    return picture.file.ends_with(".png") ? "png" : "jpeg";
}

} // namespace vedette
