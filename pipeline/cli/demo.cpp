#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/playing.hpp"
#include "pipeline/formats/rulings/ruling_reader.hpp"
#include "pipeline/stages/play/founding.hpp"
#include "pipeline/stages/render/render.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// A terminal may open in a folder that is not the user's, such as / or Windows's System32.
void require_room_for(const Path& out) {
    std::error_code error;
    std::filesystem::create_directories(out, error);
    if (error) {
        throw Failure(
            fmt::format("The demo cannot make {}: {}.\nType cd to go to your home folder, and run it again; or "
                        "choose a folder with --out.",
                        std::filesystem::absolute(out).string(), error.message()));
    }
}

Exit run_demo(const Arguments& arguments) {
    const std::string name = bundled_campaign(arguments.text("NAME").value_or("magdeburg-1813"));
    const Path out = arguments.text("--out").value_or("out/" + name);
    require_room_for(out);
    copy_for_demo(name, out / "campaign");

    Transaction transaction(out / "campaign");
    const int last_day = transaction.campaign().theatre->victory.last_day.value_or(0);
    while (!transaction.position().verdict && transaction.position().clock.day < last_day) {
        Diagnostics warnings;
        play_day(transaction, {.fights = {.all_by_computer = true}}, warnings);
        commit_and_tell(transaction, warnings);
    }
    transaction.play({.kind = EntryKind::ruling, .ruling = read_ruling("reveal everything", transaction.take_news())});
    transaction.commit();

    remark("Drawing the maps and writing the reports...");
    const Rendered rendered = render(transaction.folder(), out);
    remark(rendered.warnings);
    say(fmt::format(
        "\nThe umpire's, each side's and each player's pages are in {}/, and the campaign's own files in {}/.",
        out.string(), transaction.folder().string()));
    say(fmt::format("Next, open this page in a browser: {}", rendered.public_index.string()));
    return Exit::done;
}

} // namespace

Command demo_command() {
    return {"demo",
            "Play a copy of a bundled campaign to its end",
            {"vedette demo", "vedette demo magdeburg-1813"},
            {offering(bundled_campaigns, {"NAME", Takes::text, "Which one; magdeburg-1813 unless given", "", true}),
             {"--out", Takes::text, "Where it all goes; out/ and its name unless given", "FOLDER"}},
            run_demo};
}

} // namespace vedette
