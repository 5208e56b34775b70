#include "pipeline/cli/commands.hpp"
#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/reports/map/proof_sheet.hpp"
#include "pipeline/stages/render/backdrops.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_proof(const Arguments& arguments) {
    Diagnostics diagnostics;
    const auto version = read_campaign(arguments.folder(), diagnostics);
    diagnostics.stop_on_errors();
    const Path picture = arguments.out() / "umpire/proof.png";
    write_file(picture, proof_sheet(*version.value().campaign->theatre, backdrops_in(arguments.folder())));
    say(fmt::format("The proof sheet: {}", picture.string()));
    say(fmt::format("Next, if its roads, rivers and towns are where you meant them: {}",
                    arguments.command_line("day")));
    return Exit::done;
}

} // namespace

Command proof_command() {
    return {"proof",
            "Draw what Vedette believes about the map, over your own picture if you have one",
            {"vedette proof my-campaign"},
            {folder_option(), out_option()},
            run_proof};
}

} // namespace vedette
