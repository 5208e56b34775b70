#include "pipeline/app/starting.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_new_phase(const Arguments& arguments) {
    const auto armies = enum_named<Armies>(fold(arguments.text("--armies").value_or("fresh")));
    if (!armies || !arguments.has("--after") || arguments.has("--like")) {
        throw WrongUsage("--armies is fresh or carried, and goes with --after. --after does not go with --like.");
    }
    const Path folder = arguments.text("DIR").value();
    app::Workspace old(arguments.text("--after").value());
    Diagnostics warnings;
    const NextPhase next = app::start_next_phase(folder, old, *armies, warnings);
    remark(warnings, arguments);
    say(fmt::format(
        "Made the next phase, which starts on {} with {}, the same map, players and rules, and dice of its own.",
        long_date(next.start), armies == Armies::fresh ? "fresh armies" : "the armies as they were left"));
    for (const std::string& note : next.notes) {
        say(note);
    }
    say(fmt::format("Next: give it its name and objective in {}, then {}", (folder / "campaign.xml").string(),
                    arguments.command_line("check")));
    return Exit::done;
}

Exit start_with_spreadsheets(const Arguments& arguments) {
    if (arguments.has("--like") || arguments.has("--after") || arguments.has("--armies")) {
        throw WrongUsage("--spreadsheets begins from nothing, and does not go with --like, --after or --armies.");
    }
    std::vector<std::string> paths = app::start_with_spreadsheets(arguments.text("DIR").value());
    say(fmt::format("Wrote {}.", list_of(paths)));
    std::ranges::transform(paths, paths.begin(), shell_word);
    say(fmt::format("Next: fill them in, save them as CSV, then {}",
                    arguments.command_line("import", join(paths, " "))));
    return Exit::done;
}

Exit run_new(const Arguments& arguments) {
    if (arguments.has("--spreadsheets")) {
        return start_with_spreadsheets(arguments);
    }
    if (arguments.has("--after") || arguments.has("--armies")) {
        return run_new_phase(arguments);
    }
    const Path folder = arguments.text("DIR").value();
    app::start_campaign(folder, arguments.text("--like"));
    say(fmt::format("Made a campaign with dice of its own. Its map, armies and rules are in {}.",
                    (folder / "campaign.xml").string()));
    say(fmt::format("Next: make it yours in a text editor, then {}", arguments.command_line("check")));
    return Exit::done;
}

} // namespace

Command new_command() {
    return {
        "new",
        "Start a campaign of your own",
        {"vedette new my-campaign", "vedette new my-campaign --like magdeburg-1813",
         "vedette new berlin --after magdeburg --armies carried"},
        {{"DIR", Takes::text, "The folder to make"},
         {"--spreadsheets", Takes::nothing, "Write blank spreadsheets to fill in and import, in place of campaign.xml"},
         offering(app::campaigns_to_start_from,
                  {"--like", Takes::text, "Begin with the map, armies and rules of this bundled campaign", "NAME"}),
         offering(Offers::folders,
                  {"--after", Takes::text,
                   "Begin the next phase of this campaign, with its players, rules and calendar", "OLD"}),
         offering(all_names<Armies>,
                  {"--armies", Takes::text,
                   "With --after: fresh, or carried over as they were left; fresh unless given", "HOW"})},
        run_new};
}

} // namespace vedette
