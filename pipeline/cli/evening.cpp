#include "pipeline/app/evening.hpp"

#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/interruption.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

std::vector<std::string> times_to_play() {
    return {"deadline", "all-in"};
}

std::vector<std::string> places_to_publish() {
    std::vector<std::string> names = all_names<Destination>();
    names.emplace_back("none");
    return names;
}

std::optional<std::string> one_of(const Arguments& arguments, const std::string& option, Choices choices) {
    const std::optional<std::string> typed = arguments.text(option);
    const std::vector<std::string> words = choices();
    if (typed && std::ranges::find(words, fold(*typed)) == words.end()) {
        throw WrongUsage(fmt::format("{} cannot be \"{}\". {}", option, *typed, suggest(*typed, words)));
    }
    return typed ? std::optional(fold(*typed)) : std::nullopt;
}

void change_the_evening(const Arguments& arguments, app::Workspace& workspace) {
    for (const auto& [one, other] : {std::pair{"--on", "--off"}, {"--pause", "--resume"}, {"--pause", "--off"}}) {
        if (arguments.has(one) && arguments.has(other)) {
            throw WrongUsage(fmt::format("Give {} or {}, not both.", one, other));
        }
    }
    const std::optional<std::string> when = one_of(arguments, "--when", times_to_play);
    const std::optional<std::string> publish = one_of(arguments, "--publish", places_to_publish);
    // First, since it may be refused, and since a run may begin the moment that the evening is on.
    if (arguments.has("--grace")) {
        app::give_grace(workspace);
    }
    if (arguments.has("--on") || arguments.has("--off") || when || publish) {
        app::EveningPlan plan = app::evening_state(workspace).plan;
        plan.is_on = arguments.has("--on") || (plan.is_on && !arguments.has("--off"));
        plan.when_all_are_in = when ? *when == "all-in" : plan.when_all_are_in;
        plan.publish_to = publish ? enum_named<Destination>(*publish) : plan.publish_to;
        app::plan_evening(workspace, plan);
    }
    if (arguments.has("--pause") || arguments.has("--resume")) {
        app::pause_evening(workspace, arguments.has("--pause"));
    }
}

void say_plan(const app::EveningState& state, const Arguments& arguments, Instant now) {
    if (state.deadline) {
        say(fmt::format("Orders {} due by {}.", *state.deadline > now ? "are" : "were", state.deadline_text));
    }
    if (!state.plan.is_on) {
        say("The evening is off, so nothing is fetched, played or sent by itself.");
        say("Next, to turn it on: " + arguments.command_line("evening", "--on"));
        return;
    }
    if (state.is_paused) {
        say("The evening is paused. Nothing is done, and no mail is late, until it is resumed.");
        say("Next: " + arguments.command_line("evening", "--resume"));
        return;
    }
    say(fmt::format("The evening is on. It plays each day at its deadline{}, unless something needs you.",
                    state.plan.when_all_are_in ? ", or as soon as all the orders are in" : ""));
    say(state.fetches_mail ? "It fetches orders from your mailbox."
                           : "It fetches no mail, since mail.imap is not set.");
    say(state.sends_mail ? "It sends dispatches, receipts and reminders to the players."
                         : "It writes the mails as files and sends none, since mail.smtp is not set.");
    say(state.plan.publish_to ? fmt::format("It publishes to {} every day that the public may see, past days too.",
                                            name_of(*state.plan.publish_to))
                              : "It publishes nothing.");
    say(fmt::format("Next: keep the desk open, or have cron run this every few minutes: {}",
                    arguments.command_line("evening")));
}

Exit do_what_is_due(const Arguments& arguments, app::Workspace& workspace) {
    const app::EveningReport report =
        app::run_evening(workspace, arguments.out(workspace.name()), terminal_listener(arguments), terminal_job());
    for (const ReportLine& line : report.failures) {
        remark(words_of(line, arguments));
    }
    for (const ReportLine& line : report.waits) {
        if (report.done.empty()) { // It is no news, and a run that does nothing prints no results.
            remark(words_of(line, arguments));
        } else {
            say(words_of(line, arguments));
        }
    }
    if (!report.waits.empty()) {
        return Exit::waiting;
    }
    return report.failures.empty() ? Exit::done : Exit::failed;
}

Exit run_evening_command(const Arguments& arguments) {
    app::Workspace workspace = arguments.workspace();
    constexpr std::array switches{"--on", "--off", "--when", "--publish", "--pause", "--resume", "--grace", "--status"};
    const bool has_switch = std::ranges::any_of(switches, [&](const char* each) { return arguments.has(each); });
    if (has_switch) {
        change_the_evening(arguments, workspace);
    }
    const app::EveningState state = app::evening_state(workspace);
    if (!has_switch && state.plan.is_on) {
        return do_what_is_due(arguments, workspace);
    }
    if (arguments.has("--status") && !state.last_report.empty()) {
        say("The last report:\n  " + join(state.last_report, "\n  "));
    }
    say_plan(state, arguments, workspace.environment().now());
    return Exit::done;
}

} // namespace

Command evening_command() {
    return {"evening",
            "Fetch, remind, play, send and publish whatever is due, once it is turned on",
            {"vedette evening my-campaign --on", "vedette evening my-campaign", "vedette evening my-campaign --grace"},
            {folder_option(),
             {"--on", Takes::nothing, "Let the evening run itself from now on"},
             {"--off", Takes::nothing, "Stop it"},
             offering(times_to_play,
                      {"--when", Takes::text, "Play at the deadline, or all-in: as soon as all have written", "WHEN"}),
             offering(places_to_publish,
                      {"--publish", Takes::text, "wordpress, blogger, hugo, jekyll, html or none", "WHERE"}),
             {"--pause", Takes::nothing, "Do nothing, and hold no mail as late, until it is resumed"},
             {"--resume", Takes::nothing, "End the pause"},
             {"--grace", Takes::nothing, "Give a day more for the orders that are wanted now"},
             {"--status", Takes::nothing, "Say what it last did and what it will do, and do nothing"},
             out_option()},
            run_evening_command};
}

} // namespace vedette
