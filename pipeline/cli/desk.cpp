#include "pipeline/server/desk.hpp"

#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/environment.hpp"
#include "pipeline/cli/interruption.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <cstdio>

namespace vedette {
namespace {

constexpr int highest_port = 65'535;

server::DeskOptions desk_asked_for(const Arguments& arguments) {
    server::DeskOptions options{
        .folder = arguments.text("FOLDER").value_or("."),
        .out = arguments.text("--out"),
        .port = arguments.number("--port"),
        .environment = process_environment(),
        .report_fault = [](std::string_view fault) { remark(fmt::format("This is a fault in Vedette: {}.", fault)); }};
    if (options.port > highest_port) {
        throw WrongUsage("--port is a number from 0 to 65535.");
    }
    if (const auto address = arguments.text("--address")) {
        options.address = address == "none" ? "" : server::public_origin(*address);
        if (!options.address) {
            throw WrongUsage("--address is like https://war.example.org, with nothing after the name; or it is none.");
        }
    }
    if (!arguments.has("FOLDER") && !server::has_campaigns(".")) {
        options.folder = Path(g_get_home_dir()) / "Vedette";
        options.outs = options.folder / "out";
    } else if (!std::filesystem::exists(options.folder)) {
        throw Failure(fmt::format("{}: there is no such folder.", options.folder.string()),
                      {Cure::start_campaign, options.folder.string()});
    }
    return options;
}

bool launch_browser(std::string address) {
    std::string opener = "xdg-open";
    std::array<char*, 3> words{opener.data(), address.data(), nullptr};
    const auto flags =
        static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL);
    return g_spawn_async(nullptr, words.data(), nullptr, flags, nullptr, nullptr, nullptr, nullptr) != 0;
}

Exit run_desk(const Arguments& arguments) {
    const server::DeskOptions options = desk_asked_for(arguments);
    server::Desk desk(options);
    const bool has_launched = !arguments.has("--no-browser") && launch_browser(desk.address_to_launch());
    wait_for_stop([&] {
        say(desk.address());
        say(fmt::format("{}, and keep it to yourself. The desk is for {}.",
                        has_launched ? "If no browser has opened, open that address" : "Open that address in a browser",
                        std::filesystem::absolute(options.folder).lexically_normal().string()));
        say("Next, when you have finished: press Ctrl-C here.");
        static_cast<void>(std::fflush(stdout));
    });
    return Exit::done;
}

} // namespace

Command desk_command() {
    return {
        "desk",
        "Run campaigns from a browser, with a page for each player",
        {"vedette desk", "vedette desk my-campaign", "vedette desk my-campaign --address https://war.example.org"},
        {{"FOLDER", Takes::text,
          "A campaign, or a folder of them; unless given, this folder if it is either, or else ~/Vedette", "", true},
         {"--port", Takes::number, "Listen on this port, and not on 1813; 0 takes any that is free", "N"},
         {"--no-browser", Takes::nothing, "Only print the address"},
         {"--address", Takes::text,
          "The public address at which a proxy shows the desk to the players, or none; it is remembered", "URL"},
         out_option()},
        run_desk};
}

} // namespace vedette
