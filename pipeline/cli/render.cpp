#include "pipeline/app/pages.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/interruption.hpp"
#include "pipeline/cli/playing.hpp"
#include "pipeline/cli/subject.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_render(const Arguments& arguments) {
    const Rendered rendered = on_campaign_or_series(
        arguments, [](auto& subject, const Path& out) { return app::render_pages(subject, out, terminal_job()); });
    remark_on(rendered, arguments);
    if (rendered.written + rendered.removed == 0) {
        say("Every map and page was already up to date.");
    } else {
        say(fmt::format("Wrote {}{}.", count_of(rendered.written, "file"),
                        rendered.removed > 0
                            ? fmt::format(", and removed {} no longer wanted", with_commas(rendered.removed))
                            : ""));
    }
    say(fmt::format("Your own page: {}", rendered.umpire_page.string()));
    say(fmt::format("Next: open {}, whose folder is safe to upload whole.", rendered.public_index.string()));
    return Exit::done;
}

} // namespace

Command render_command() {
    return {"render",
            "Draw the maps and write the reports, dispatches and web site",
            {"vedette render my-campaign", "vedette render my-campaign --out ~/Desktop/pages"},
            {campaign_or_series_option(), out_option()},
            run_render};
}

} // namespace vedette
