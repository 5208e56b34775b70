#include "pipeline/app/rules.hpp"

#include "pipeline/app/rules_json.hpp"
#include "pipeline/cli/commands.hpp"
#include "pipeline/cli/house_report.hpp"
#include "pipeline/cli/remedies.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// "3 for Army of Castile from day 4"
std::string exception_in_words(const Assignment& change) {
    const auto& [side, formation, army] = change.scope;
    const std::string& part = formation.empty() ? army : formation;
    const std::string& whom = part.empty() ? side : part;
    return fmt::format("{}{}{}", change.value, whom.empty() ? "" : " for " + whom,
                       change.from_day > 1 ? fmt::format(" from day {}", change.from_day) : "");
}

void say_ground_and_pace(const app::RulesInForce& rules) {
    if (rules.movement_table.empty() && rules.other_paces.empty() && rules.own_grounds.empty()) {
        return;
    }
    say("\nGround and pace");
    std::size_t widest = 0;
    for (const std::vector<std::string>& row : rules.movement_table) {
        widest = std::max(widest, row.front().size());
    }
    for (const std::vector<std::string>& row : rules.movement_table) {
        std::string line = fmt::format("  {:<{}}", row.front(), widest);
        for (std::size_t column = 1; column < row.size(); ++column) {
            line += fmt::format("{:>14}", row[column]);
        }
        say(line);
    }
    for (const Assignment& pace : rules.other_paces) {
        say(fmt::format("  {} = {}    (yours: {}:{})", pace.name, exception_in_words(pace), pace.where.file,
                        pace.where.line));
    }
    for (const std::string& sentence : rules.own_grounds) {
        say("  " + sentence);
    }
}

void say_setting(const app::SettingInForce& setting) {
    const Declaration& declared = *setting.declared;
    if (setting.replaced) {
        return say(fmt::format("  {} is not used, since a pace takes its place.", declared.name));
    }
    say(fmt::format("  {} = {}{}", declared.name, setting.value,
                    setting.set_at ? fmt::format("    (yours: {}:{})", setting.set_at->file, setting.set_at->line)
                                   : ""));
    for (const Assignment& change : setting.exceptions) {
        say("      " + exception_in_words(change));
    }
    say(fmt::format("      {} [{}]", declared.meaning, describe_values(declared)));
}

std::string_view whom_it_can_be_for(Reach reach) {
    switch (reach) {
    case Reach::side: return "a side";
    case Reach::formation: return "a side or formation";
    case Reach::everyone: break;
    }
    return "everyone";
}

/// This is docs/settings.md.
void say_reference() {
    say("# Settings\n\nEvery setting, with the value that it has unless a rule set or your campaign gives another. "
        "`vedette rules DIR` shows\nthe values in force in a campaign, and [the campaign file](campaign-file.md#rules) "
        "says how to change one.\n`vedette rules --reference` writes this page.");
    for (const auto& [heading, settings] : app::every_setting()) {
        say(fmt::format("\n## {}\n\n| Setting | Standard | Takes | For | Meaning |\n|---|---|---|---|---|", heading));
        for (const app::SettingInForce& setting : settings) {
            const Declaration& declared = *setting.declared;
            say(fmt::format("| `{}` | {} | {} | {} | {} |", declared.name, setting.value, describe_values(declared),
                            whom_it_can_be_for(declared.reach),
                            replace_all(std::string(declared.meaning), "|", "\\|")));
        }
    }
}

void say_book(app::Workspace& workspace, const Arguments& arguments) {
    Diagnostics warnings;
    say(trim(app::players_rulebook(workspace, arguments.number("--day"), arguments.text("--as"), warnings)));
    remark(warnings, arguments);
    remark(fmt::format("Next, to make a file for the players: {}",
                       arguments.command_line("rules", "--book | pandoc -f gfm -o rules.docx")));
}

void say_conditional_settings(const std::vector<app::SettingWithIf>& settings) {
    if (!settings.empty()) {
        say("\nSettings with an if");
    }
    for (const auto& [set, formula, condition] : settings) {
        say(fmt::format("  {} = {}    (yours: {}:{})\n      If {}.", set.name, exception_in_words(set), set.where.file,
                        set.where.line, condition));
    }
}

app::FormulaTrial trial_asked_for(app::Workspace& workspace, const Arguments& arguments) {
    try {
        return app::try_formula(workspace,
                                {arguments.text("--try").value(), arguments.text("--for"), arguments.text("--as")});
    } catch (const app::NeedsASubject& need) {
        throw Failure(fmt::format(R"({} Name one, as in --for "{}".)", need.what(), need.example));
    }
}

void run_trial(app::Workspace& workspace, const Arguments& arguments) {
    const app::FormulaTrial trial = trial_asked_for(workspace, arguments);
    if (arguments.has("--json")) {
        say(app::json_of(trial));
    } else {
        say_trial(trial, !arguments.has("--for"));
    }
}

void run_ready_rules(const Arguments& arguments) {
    const auto folder = arguments.has("DIR") ? std::optional(arguments.workspace().folder()) : std::nullopt;
    const auto name = arguments.text("--print");
    const std::vector<app::ReadyRule> ready =
        name ? std::vector{app::ready_rule_called(*name, folder)} : app::ready_rules(folder);
    if (arguments.has("--json")) {
        say(app::json_of(ready));
    } else if (name) {
        say(trim(ready.front().text));
        remark(
            fmt::format("Next, add <use name=\"{}\"/> to <rules> in campaign.xml. To change a part, copy it in below "
                        "that line, and keep its name.",
                        ready.front().name));
    } else {
        say_ready_rules(ready);
        say("\nNext, to see one: vedette rules --print NAME");
    }
}

void refuse_what_clashes(const Arguments& arguments) {
    std::vector<std::string> tasks{"--try", "--book", "--ready", "--print", "--reference", "--vocabulary"};
    std::erase_if(tasks, [&](const std::string& task) { return !arguments.has(task); });
    if (tasks.size() > 1) {
        throw WrongUsage(fmt::format("{} and {} cannot be given together. Choose one.", tasks[0], tasks[1]));
    }
    if (arguments.has("--for") && !arguments.has("--try")) {
        throw WrongUsage("--for says whom a formula is tried for. Add one, as in --try strength.");
    }
    if (arguments.has("--day") && arguments.has("--try")) {
        throw WrongUsage("--try works on the latest position. Leave out --day.");
    }
    if (arguments.has("--json") &&
        (arguments.has("--book") || arguments.has("--reference") || arguments.has("--vocabulary"))) {
        throw WrongUsage(fmt::format("{} writes Markdown. Leave out --json.", tasks.front()));
    }
}

Exit run_rules(const Arguments& arguments) {
    refuse_what_clashes(arguments);
    if (arguments.has("--vocabulary")) {
        say("## Reference\n\n`vedette rules --vocabulary` writes the rest of this page.\n");
        say(trim(app::house_reference()));
        return Exit::done;
    }
    if (arguments.has("--ready") || arguments.has("--print")) {
        run_ready_rules(arguments);
        return Exit::done;
    }
    if (arguments.has("--reference")) {
        say_reference();
        return Exit::done;
    }
    if (!arguments.has("DIR")) {
        throw WrongUsage("DIR is required. For an example: vedette rules --help");
    }
    app::Workspace workspace = arguments.workspace();
    if (arguments.has("--book")) {
        say_book(workspace, arguments);
        return Exit::done;
    }
    if (arguments.has("--try")) {
        run_trial(workspace, arguments);
        return Exit::done;
    }
    const app::RulesInForce rules = app::rules_in_force(workspace, arguments.number("--day"));
    if (arguments.has("--as") &&
        (arguments.has("--json") || !rules.house_rules.empty() || !rules.conditional_settings.empty())) {
        throw WrongUsage("This list is the umpire's, secrets and all. For a side's rules, give --book with --as.");
    }
    if (arguments.has("--json")) {
        say(app::json_of(rules));
        return Exit::done;
    }
    say(fmt::format("{} ({}), as played on day {}. {}", rules.title, rules.base, rules.day, rules.credit));
    for (const auto& [heading, settings] : rules.groups) {
        say(fmt::format("\n{}", heading));
        std::ranges::for_each(settings, say_setting);
    }
    say_ground_and_pace(rules);
    say_conditional_settings(rules.conditional_settings);
    say_house_rules(rules.house_rules);
    say(fmt::format("\nNext, to change one of Vedette's settings, add a line to <rules> in campaign.xml: "
                    "<set name=\"fog\" value=\"none\" from-day=\"{}\"/>",
                    rules.next_day));
    return Exit::done;
}

} // namespace

Command rules_command() {
    Option folder = folder_option();
    folder.optional = true;
    return {"rules",
            "List the settings and house rules in force, try a formula, or write the rulebook",
            {"vedette rules my-campaign", "vedette rules my-campaign --day 10",
             "vedette rules my-campaign --try '2d6 + strength / 4000' --for French", "vedette rules --ready"},
            {folder,
             {"--day", Takes::number, "On this day, not the next one to be played", "N", false, 1},
             {"--book", Takes::nothing, "Write the players' rulebook from them, as Markdown"},
             {"--as", Takes::text,
              "With --book: include what is set for this side alone. With --try: use only what he knows", "SIDE"},
             {"--try", Takes::text, "Work out a formula on the latest position, and change nothing", "FORMULA"},
             {"--for", Takes::text, "With --try: for this side, formation, place or battle, and not for each", "NAME"},
             {"--ready", Takes::nothing, "List the ready rules that <use> can take; needs no DIR"},
             offering(app::names_of_ready_rules,
                      {"--print", Takes::text, "Print a ready rule, to copy and change; needs no DIR", "NAME"}),
             {"--json", Takes::nothing, "For a program to read"},
             {"--vocabulary", Takes::nothing, "All that a house rule can say, as Markdown; needs no DIR"},
             {"--reference", Takes::nothing, "Every setting that there is, as Markdown; needs no DIR"}},
            run_rules};
}

} // namespace vedette
