#include "pipeline/cli/commands.hpp"
#include "pipeline/journal/lock.hpp"
#include "pipeline/stages/publish/files.hpp"
#include "pipeline/stages/publish/publishing.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::vector<std::string> destinations() {
    return {"wordpress", "blogger", "html", "hugo", "jekyll"};
}

std::string destination_in(const Arguments& arguments) {
    const std::vector<std::string> all = destinations();
    std::string to = fold(arguments.text("--to").value_or("html"));
    if (!contains(all, to)) {
        throw WrongUsage(
            fmt::format("--to cannot be \"{}\". {}", to, to == "markdown" ? "Use hugo or jekyll." : suggest(to, all)));
    }
    return to;
}

PublishChoices publish_choices(const Arguments& arguments, const std::string& to) {
    PublishChoices choices{.folder = arguments.folder(),
                           .out = arguments.out(),
                           .day = arguments.number("--day"),
                           .battle = arguments.text("--battle"),
                           .at = arguments.text("--at").value_or(""),
                           .again = arguments.has("--again"),
                           .dry_run = arguments.has("--dry-run"),
                           .tell = [](const std::string& line) { say(line); }};
    for (const auto& [option, state] :
         {std::pair{"--draft", PostState::draft}, {"--live", PostState::live}, {"--at", PostState::scheduled}}) {
        if (arguments.has(option) && (choices.state || to != "wordpress")) {
            throw WrongUsage("Give only one of --draft, --live and --at, and only with --to wordpress.");
        }
        choices.state = arguments.has(option) ? state : choices.state;
    }
    if (choices.day && choices.battle) {
        throw WrongUsage("Give --day or --battle, not both.");
    }
    if (choices.again && !choices.names_one()) {
        throw WrongUsage("--again is for one post. Name it with --day or --battle.");
    }
    return choices;
}

void publish_as_files(const Publication& publication, const PublishChoices& choices, const std::string& to) {
    const PostFiles kind = to == "html" ? PostFiles::html : (to == "hugo" ? PostFiles::hugo : PostFiles::jekyll);
    const Path folder = choices.out / "publish" / to;
    if (choices.dry_run) {
        say(fmt::format("Would keep {} in {}.", count_of(std::ssize(publication.ready), "post"), folder.string()));
        say("Next: run the same command without --dry-run.");
        return;
    }
    const int changed = write_posts(publication.ready, kind, folder);
    say(fmt::format("{} has {}, {} new or changed. Nothing has left this computer.", folder.string(),
                    count_of(std::ssize(publication.ready), "post"), changed == 0 ? "none" : with_commas(changed)));
    if (kind != PostFiles::html) {
        say(fmt::format("Next: copy its {} into your site.",
                        kind == PostFiles::hugo ? "content folder" : "_posts and assets folders"));
    } else if (publication.chosen.empty()) {
        say("Next: play on, until the public may see a day.");
    } else {
        say(fmt::format("Next: open {} in a text editor, and paste it into your blog's HTML view.",
                        (folder / file_of_post(publication.chosen.back(), kind)).string()));
    }
}

void publish_to_blog(const Publication& publication, const PublishChoices& choices, const std::string& to) {
    std::optional<FolderLock> lock;
    if (!choices.dry_run) {
        lock.emplace(choices.folder);
    }
    if ((to == "wordpress" ? publish_to_wordpress : publish_to_blogger)(publication, choices) == 0) {
        say(publication.chosen.empty() ? "The public may see no day yet." : "The blog is up to date.");
        say("Next: publish again when another day has been played.");
    } else if (choices.dry_run) {
        say("Nothing has left this computer. Next: read those files, then run the same command without --dry-run.");
    } else {
        say(to == "wordpress" && choices.state != PostState::live
                ? "Next: look at your blog. Publish again with --live to make any drafts public."
                : "Next: look at your blog.");
    }
}

Exit run_publish(const Arguments& arguments) {
    const std::string to = destination_in(arguments);
    const PublishChoices choices = publish_choices(arguments, to);
    Diagnostics warnings;
    const Publication publication = gather_publication(choices, warnings);
    remark(warnings);
    for (const std::string& title : publication.waiting) {
        say(fmt::format("Held back until it is over, unless you name it: \"{}\".", title));
    }
    (to == "wordpress" || to == "blogger" ? publish_to_blog : publish_as_files)(publication, choices, to);
    return Exit::done;
}

} // namespace

Command publish_command() {
    return {"publish",
            "Post the public diary to a blog, or write it as files for one",
            {"vedette publish my-campaign --to wordpress --dry-run", "vedette publish my-campaign --to blogger --day 4",
             "vedette publish my-campaign --to hugo"},
            {folder_option(),
             offering(destinations, {"--to", Takes::text,
                                     "wordpress, blogger, hugo, jekyll, or html to paste; html unless given", "WHERE"}),
             {"--day", Takes::number, "Only this day's post", "N"},
             {"--battle", Takes::text, "Only this battle's post", "NAME"},
             {"--draft", Takes::nothing, "On WordPress, make new posts drafts"},
             {"--live", Takes::nothing, "On WordPress, make new posts and drafts public"},
             {"--at", Takes::text, "On WordPress, schedule new posts and drafts, as in \"2026-10-03 18:00\"", "TIME"},
             {"--again", Takes::nothing, "Send the post that is named even if it has gone before"},
             {"--dry-run", Takes::nothing, "Send nothing, but write what would go to files that you can read"},
             out_option()},
            run_publish};
}

} // namespace vedette
