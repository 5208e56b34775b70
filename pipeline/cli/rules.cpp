#include "pipeline/cli/commands.hpp"
#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/formats/catalogue.hpp"
#include "pipeline/journal/journal.hpp"
#include "pipeline/stages/render/rulebook.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

void say_setting(const Declaration& declared, const Rulebook& rules, const Settings& in_force, int day) {
    const Assignment* source = in_force.source(declared);
    const bool is_changed = source != nullptr && source->where.line > 0;
    say(fmt::format("  {} = {}{}", declared.name, in_force.spelling(declared),
                    is_changed ? fmt::format("    (yours: {}:{})", source->where.file, source->where.line) : ""));
    for (const Assignment& change : rules.changes) {
        const std::string& whom = change.scope.formation.empty() ? change.scope.side : change.scope.formation;
        if (change.name == declared.name && (change.from_day > day || !whom.empty())) {
            say(fmt::format("      {}{}{}", change.value, whom.empty() ? "" : " for " + whom,
                            change.from_day > 1 ? fmt::format(" from day {}", change.from_day) : ""));
        }
    }
    say(fmt::format("      {} [{}]", declared.meaning, describe_values(declared)));
}

/// This is docs/settings.md.
void say_reference() {
    constexpr std::array reaches{"everyone", "a side", "a side or formation"};
    say("# Settings\n\nEvery setting, with the value that it has unless a rule set or your campaign gives another. "
        "`vedette rules DIR` shows\nthe values in force in a campaign, and [the campaign file](campaign-file.md#rules) "
        "says how to change one.\n`vedette rules --reference` writes this page.");
    for (const SettingGroup& group : catalogue()) {
        say(fmt::format("\n## {}\n\n| Setting | Standard | Takes | For | Meaning |\n|---|---|---|---|---|",
                        group.title));
        for (const Declaration* declared : group.settings) {
            say(fmt::format("| `{}` | {} | {} | {} | {} |", declared->name, declared->standard,
                            describe_values(*declared), reaches.at(static_cast<std::size_t>(declared->reach)),
                            replace_all(std::string(declared->meaning), "|", "\\|")));
        }
    }
}

void say_book(const Arguments& arguments, const Theatre& theatre, const Rulebook& rules, int day) {
    const auto typed = arguments.text("--as");
    const Side* reader = typed ? theatre.side_named(*typed) : nullptr;
    if (typed && reader == nullptr) {
        throw Failure(fmt::format("There is no side \"{}\". {}", *typed, suggest(*typed, theatre.side_names())));
    }
    Diagnostics warnings;
    say(std::string(trim(rulebook_of(arguments.folder(), theatre, rules, day, reader, warnings))));
    remark(warnings);
    remark(fmt::format("Next, to make a file for the players: {}",
                       arguments.command_line("rules", "--book | pandoc -f gfm -o rules.docx")));
}

Exit run_rules(const Arguments& arguments) {
    if (arguments.has("--reference")) {
        say_reference();
        return Exit::done;
    }
    if (!arguments.has("DIR")) {
        throw WrongUsage("DIR is required. For an example: vedette rules --help");
    }
    Diagnostics diagnostics;
    const auto version = read_campaign(arguments.folder(), diagnostics);
    diagnostics.stop_on_errors();
    const Journal journal(arguments.folder());
    const int next_day = journal.latest() ? journal.latest()->position.clock.day_to_play() : 1;
    const int day = arguments.number("--day").value_or(next_day);
    Rulebook rules = version->campaign->rules;
    if (journal.latest() && day <= journal.latest()->position.clock.day) {
        journal.for_each_day(day, day, [&](const DayRecord& played) { rules = played.campaign->rules; });
    }

    if (arguments.has("--book")) {
        say_book(arguments, *version->campaign->theatre, rules, day);
        return Exit::done;
    }
    const Settings in_force = rules.on_day(day);
    say(fmt::format("{} ({}), as played on day {}. {}", rules.title, rules.base, day, rules.credit));
    for (const SettingGroup& group : catalogue()) {
        if (group.applies(in_force)) {
            say(fmt::format("\n{}", group.title));
            for (const Declaration* declared : group.settings) {
                say_setting(*declared, rules, in_force, day);
            }
        }
    }
    say(fmt::format("\nNext, to change one, add a line to <rules> in campaign.xml: <set name=\"fog\" value=\"none\" "
                    "from-day=\"{}\"/>",
                    next_day));
    return Exit::done;
}

} // namespace

Command rules_command() {
    Option folder = folder_option();
    folder.optional = true;
    return {"rules",
            "List the settings in force, with what each means",
            {"vedette rules my-campaign", "vedette rules my-campaign --day 10"},
            {folder,
             {"--day", Takes::number, "On this day, not the next one to be played", "N", false, 1},
             {"--book", Takes::nothing, "Write the players' rulebook from them, as Markdown"},
             {"--as", Takes::text, "With --book: include what is set for this side alone", "SIDE"},
             {"--reference", Takes::nothing, "Every setting that there is, as Markdown; needs no DIR"}},
            run_rules};
}

} // namespace vedette
