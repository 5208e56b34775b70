#include "pipeline/app/invitations.hpp"
#include "pipeline/cli/commands.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

Exit run_invite(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    const std::string player = arguments.text("PLAYER").value();
    if (arguments.has("--revoke")) {
        app::revoke_invitation(workspace, player);
        say(fmt::format("The link of {} no longer opens his page, and his mail will have none.", player));
        say("Next, to give him a new one: " + arguments.command_line("invite", shell_word(player)));
        return Exit::done;
    }
    const std::string path = app::path_of_page(app::invite(workspace, player));
    say(path);
    if (const auto address = app::public_address(workspace)) {
        say(*address + path);
        remark("Next: give that link to him alone. His dispatches and reminders will have it too.");
    } else {
        remark("Next: put that after the desk's address, and give it to him alone.");
    }
    return Exit::done;
}

} // namespace

Command invite_command() {
    return {"invite",
            "Give the link to a player's private page, or revoke it",
            {"vedette invite my-campaign \"French CinC\"", "vedette invite my-campaign \"French CinC\" --revoke"},
            {folder_option(),
             {"PLAYER", Takes::text, "His name or his address"},
             {"--revoke", Takes::nothing, "Make his link useless, and give him no other"}},
            run_invite};
}

} // namespace vedette
