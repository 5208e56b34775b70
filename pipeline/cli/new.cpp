#include "pipeline/cli/commands.hpp"
#include "pipeline/stages/play/founding.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_new(const Arguments& arguments) {
    const Path folder = arguments.text("DIR").value();
    found_campaign(folder, arguments.text("--like"));
    say(fmt::format("Made a campaign with dice of its own. Its map, armies and rules are in {}.", (folder / "campaign.xml").string()));
    say(fmt::format("Next: make it yours in a text editor, then {}", arguments.command_line("check")));
    return Exit::done;
}

} // namespace

Command new_command() {
    return {"new",
            "Start a campaign of your own",
            {"vedette new my-campaign", "vedette new my-campaign --like magdeburg-1813"},
            {{"DIR", Takes::text, "The folder to make"},
             {"--like", Takes::text, "Begin with the map, armies and rules of this bundled campaign", "NAME"}},
            run_new};
}

} // namespace vedette
