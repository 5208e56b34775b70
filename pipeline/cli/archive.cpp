#include "pipeline/app/pages.hpp"
#include "pipeline/app/starting.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/interruption.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/cli/subject.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::vector<ArchivePart> archive_parts(const Arguments& arguments) {
    const std::vector<std::string> all = all_names<ArchivePart>();
    std::vector<ArchivePart> parts;
    for (const std::string& name :
         arguments.has("--only") ? split(fold(arguments.text("--only").value()), ", ") : all) {
        const auto part = enum_named<ArchivePart>(name);
        if (!part) {
            throw WrongUsage(fmt::format("--only cannot be \"{}\". {}", name, suggest(name, all)));
        }
        parts.push_back(*part);
    }
    return parts;
}

Exit run_archive(const Arguments& arguments) {
    const std::vector<ArchivePart> parts = archive_parts(arguments);
    const std::string reader = arguments.text("--as").value_or("public");
    const Archived archived = on_campaign_or_series(arguments, [&](auto& subject, const Path& out) {
        return app::make_archive(subject, {reader, parts, out}, terminal_job());
    });
    remark(archived.warnings, arguments);
    if (!archived.files.empty()) {
        say(fold(reader) == "public" ? "These hold only what the public may see:" : "These hold secrets:");
    }
    for (const Path& file : archived.files) {
        say("  " + file.string());
    }
    if (archived.bundle) {
        say(fmt::format("The bundle holds every secret, and your players' addresses:\n  {}",
                        archived.bundle->string()));
        say("Next: keep a copy of the bundle on another disk. `vedette restore` brings the campaign back from it.");
    } else {
        say(fmt::format("Next: open {}", archived.folder.string()));
    }
    return Exit::done;
}

Exit run_restore(const Arguments& arguments) {
    const int files = app::restore(arguments.text("BUNDLE").value(), arguments.text("DIR").value());
    say(fmt::format("Restored {}, and every checksum is right.", count_of(files, "file")));
    say(fmt::format("Next: {}", arguments.command_line("render")));
    return Exit::done;
}

} // namespace

Command archive_command() {
    return {"archive",
            "Make a book, spreadsheets, an animated replay, and a bundle to keep",
            {"vedette archive my-campaign", "vedette archive my-campaign --as umpire --only book,csv",
             "vedette archive series.xml"},
            {campaign_or_series_option(),
             {"--as", Takes::text, "Whose knowledge they hold: public, umpire or a side; public unless given", "WHOM"},
             offering(all_names<ArchivePart>,
                      {"--only", Takes::text, "Any of book, csv, replay and bundle, with commas between", "PARTS"}),
             out_option()},
            run_archive};
}

Command restore_command() {
    return {"restore",
            "Bring a campaign or a series back from a bundle",
            {"vedette restore my-campaign.tar.gz my-campaign"},
            {offering(Offers::files, {"BUNDLE", Takes::text, "The bundle that `vedette archive` made"}),
             {"DIR", Takes::text, "The folder to make"}},
            run_restore};
}

} // namespace vedette
