#include "pipeline/cli/commands.hpp"

#include "pipeline/cli/environment.hpp"
#include "pipeline/cli/interruption.hpp"
#include "pipeline/cli/parser.hpp"
#include "pipeline/cli/remedies.hpp"

#include <fmt/core.h>

#include <csignal>

namespace vedette {

std::vector<Command> all_commands() {
    return {
        new_command(),      //
        import_command(),   //
        proof_command(),    //
        demo_command(),     //
        desk_command(),     //
        check_command(),    //
        orders_command(),   //
        day_command(),      //
        move_command(),     //
        fight_command(),    //
        night_command(),    //
        render_command(),   //
        send_command(),     //
        evening_command(),  //
        invite_command(),   //
        status_command(),   //
        route_command(),    //
        odds_command(),     //
        simulate_command(), //
        rules_command(),    //
        ruling_command(),   //
        undo_command(),     //
        repair_command(),   //
        verify_command(),   //
        publish_command(),  //
        archive_command(),  //
        restore_command(),  //
    };
}

namespace {

Exit tell_refusal(const Refusal& refusal, const Arguments& arguments) {
    const std::string words = words_of(refusal, arguments);
    if (refusal.kind() == Trouble::battle_waits) {
        say(words);
        return Exit::waiting;
    }
    remark(words);
    if (dynamic_cast<const BadInput*>(&refusal) != nullptr) {
        remark("Mend that, and run the same command again.");
    }
    return Exit::failed;
}

/// Ctrl-C reaches Pandoc too, so whatever fails after one is put down to it. The program then ends by that signal, as
/// a shell expects, so that a script that called it stops as well.
Exit run_until_stopped(const Invocation& invocation) {
    try {
        return invocation.command->run(invocation.arguments);
    } catch (const Refusal& refusal) {
        if (stop_signal() == 0) {
            return tell_refusal(refusal, invocation.arguments);
        }
    } catch (const std::exception&) {
        if (stop_signal() == 0) {
            throw;
        }
    }
    remark("\nStopped. Every day that was played is kept. Next, to carry on, run the command again.");
    static_cast<void>(std::signal(stop_signal(), SIG_DFL));
    static_cast<void>(std::raise(stop_signal()));
    return Exit::failed;
}

} // namespace

Exit run_command_line(int argc, const char* const* argv) {
    try {
        heed_data_variable();
        const std::vector<Command> commands = all_commands();
        const std::optional<Invocation> invocation = parse_command_line(commands, argc, argv);
        const Exit exit = invocation ? run_until_stopped(*invocation) : Exit::done;
        if (std::ferror(stdout) != 0) {
            throw Failure("The command has done its work, but what it printed could not all be written. The disk may "
                          "be full.");
        }
        return exit;
    } catch (const WrongUsage& usage) {
        remark(usage.what());
        return Exit::wrong_usage;
    } catch (const Refusal& refusal) {
        return tell_refusal(refusal, {});
    } catch (const std::filesystem::filesystem_error& failure) {
        remark(fmt::format("{}: {}", failure.path1().string(), failure.code().message()));
    } catch (const std::bad_alloc&) {
        remark("Vedette ran out of memory. The journal is as it was at the last stage that finished.");
    } catch (const std::exception& fault) {
        remark(fmt::format(
            "This is a fault in Vedette, not in your files: {}.\nThe journal is as it was at the last stage "
            "that finished. Please report it, with a copy of the campaign's folder.",
            fault.what()));
    }
    return Exit::failed;
}

} // namespace vedette
