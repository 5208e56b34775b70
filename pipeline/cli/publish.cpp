#include "pipeline/app/blog.hpp"
#include "pipeline/app/post.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/interruption.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Destination destination_in(const Arguments& arguments) {
    const std::string typed = fold(arguments.text("--to").value_or("html"));
    const auto to = enum_named<Destination>(typed);
    if (!to) {
        throw WrongUsage(
            fmt::format("--to cannot be \"{}\". {}", typed,
                        typed == "markdown" ? "Use hugo or jekyll." : suggest(typed, all_names<Destination>())));
    }
    return *to;
}

Instant time_to_post(const std::string& typed, app::Workspace& workspace) {
    const std::optional<Instant> at = app::time_typed(workspace, typed);
    if (!at || *at <= workspace.environment().now()) {
        throw Failure(fmt::format(R"(--at is "{}", which is {}. Write it like "2026-10-03 18:00".)", typed,
                                  at ? "already past" : "not a time"));
    }
    return *at;
}

PublishRequest publishing_asked_for(const Arguments& arguments, Destination to, app::Workspace& workspace) {
    PublishRequest request{.to = to,
                           .out = arguments.out(workspace.name()),
                           .day = arguments.number("--day"),
                           .battle = arguments.text("--battle"),
                           .again = arguments.has("--again"),
                           .dry_run = arguments.has("--dry-run")};
    for (const auto& [option, state] :
         {std::pair{"--draft", PostState::draft}, {"--live", PostState::live}, {"--at", PostState::scheduled}}) {
        if (arguments.has(option) && (request.state || to != Destination::wordpress)) {
            throw WrongUsage("Give only one of --draft, --live and --at, and only with --to wordpress.");
        }
        request.state = arguments.has(option) ? state : request.state;
    }
    if (request.day && request.battle) {
        throw WrongUsage("Give --day or --battle, not both.");
    }
    if (request.again && !request.names_one()) {
        throw WrongUsage("--again is for one post. Name it with --day or --battle.");
    }
    if (const auto typed = arguments.text("--at")) {
        request.at = time_to_post(*typed, workspace);
    }
    return request;
}

void tell_of_files(const app::Published& published, const PublishRequest& request) {
    const std::string posts = count_of(published.posts, "post");
    if (request.dry_run) {
        say(fmt::format("Would keep {} in {}.", posts, published.folder.string()));
        say("Next: run the same command without --dry-run.");
        return;
    }
    say(fmt::format("{} has {}, {} new or changed. Nothing has left this computer.", published.folder.string(), posts,
                    published.changed == 0 ? "none" : with_commas(published.changed)));
    if (request.to != Destination::html) {
        say(fmt::format("Next: copy its {} into your site.",
                        request.to == Destination::hugo ? "content folder" : "_posts and assets folders"));
    } else if (published.last_file) {
        say(fmt::format("Next: open {} in a text editor, and paste it into your blog's HTML view.",
                        published.last_file->string()));
    } else {
        say("Next: play on, until the public may see a day.");
    }
}

void tell_of_blog(const app::Published& published, const PublishRequest& request) {
    if (published.changed == 0) {
        say(published.posts == 0 ? "The public may see no day yet." : "The blog is up to date.");
        say("Next: publish again when another day has been played.");
    } else if (request.dry_run) {
        say("Nothing has left this computer. Next: read those files, then run the same command without --dry-run.");
    } else {
        say(request.to == Destination::wordpress && request.state != PostState::live
                ? "Next: look at your blog. Publish again with --live to make any drafts public."
                : "Next: look at your blog.");
    }
}

Exit run_publish(const Arguments& arguments) {
    const Destination to = destination_in(arguments);
    app::Workspace workspace = arguments.workspace();
    const PublishRequest request = publishing_asked_for(arguments, to, workspace);
    const app::Published published = app::publish(workspace, request, terminal_listener(arguments), terminal_job());
    (request.is_for_a_blog() ? tell_of_blog : tell_of_files)(published, request);
    return Exit::done;
}

} // namespace

Command publish_command() {
    return {"publish",
            "Post the public diary to a blog, or write it as files for one",
            {"vedette publish my-campaign --to wordpress --dry-run", "vedette publish my-campaign --to blogger --day 4",
             "vedette publish my-campaign --to hugo"},
            {folder_option(),
             offering(all_names<Destination>,
                      {"--to", Takes::text, "wordpress, blogger, hugo, jekyll, or html to paste; html unless given",
                       "WHERE"}),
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
