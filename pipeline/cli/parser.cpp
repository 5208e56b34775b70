#include "pipeline/cli/parser.hpp"

#include "pipeline/cli/remedies.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/support/version.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

namespace vedette {
namespace {

void declare(CLI::App& app, const Option& option) {
    if (option.takes == Takes::nothing) {
        app.add_flag(option.name, option.help)->disable_flag_override();
        return;
    }
    const bool positional = !option.name.starts_with('-');
    CLI::Option* declared = app.add_option(option.name, CLI::callback_t(), option.help);
    declared->type_name(option.value)->required(positional && !option.optional)->expected(1);
    if (option.takes == Takes::list) { // A repeated option takes one value each time, and so cannot swallow DIR.
        declared->expected(1, -1)->allow_extra_args(positional)->take_all();
    }
    if (option.takes == Takes::number) {
        declared->check([least = option.least](const std::string& typed) {
            return parse_int(typed) >= least ? ""
                                             : fmt::format("\"{}\" is not a whole number, {} or more", typed, least);
        });
    }
}

/// CLI11 would only say that the word was not expected.
void check_spelling(const std::vector<Command>& commands, std::span<const char* const> words) {
    if (words.empty() || std::string_view(words.front()).starts_with('-')) {
        return;
    }
    std::vector<std::string> names;
    const Command* command = find_by(commands, &Command::name, words.front());
    if (command == nullptr) {
        std::ranges::transform(commands, std::back_inserter(names), &Command::name);
        throw WrongUsage(fmt::format("There is no command \"{}\". {} `vedette --help` lists them all.", words.front(),
                                     suggest(words.front(), names)));
    }
    names.emplace_back("--help");
    for (const Option& option : command->options) {
        if (option.name.starts_with('-')) {
            names.push_back(option.name);
        }
    }
    for (const std::string_view word : words) {
        const std::string_view name = word.substr(0, word.find('='));
        if (word == "--") {
            break;
        }
        if (word.starts_with("--") && !contains(names, name)) {
            throw WrongUsage(fmt::format("{} has no option {}. {}", command->name, name, suggest(name, names)));
        }
    }
}

/// The second line tells one installation from another, and says where the files are that the manual names.
std::string version_text() {
    try {
        return fmt::format("vedette {}\nIts templates/ and campaigns/ are in {}", program_version,
                           data_folder().string());
    } catch (const Failure& failure) {
        return fmt::format("vedette {}\n{}", program_version, words_of(failure));
    }
}

} // namespace

std::optional<Invocation> parse_command_line(const std::vector<Command>& commands, int argc, const char* const* argv) {
    CLI::App app("Vedette runs a wargame campaign, from orders to maps and reports.", "vedette");
    app.set_version_flag("--version", version_text);
    app.require_subcommand(0, 1);
    app.footer("To see a campaign played:   vedette demo\nTo start your own:          vedette new my-campaign\n"
               "Each command has --help, with an example.");
    for (const Command& command : commands) {
        CLI::App* sub = app.add_subcommand(command.name, command.summary)->group("Commands");
        sub->footer(
            fmt::format("Example{}:\n  {}", command.examples.size() > 1 ? "s" : "", join(command.examples, "\n  ")));
        for (const Option& option : command.options) {
            declare(*sub, option);
        }
    }
    check_spelling(commands, std::span(argv, static_cast<std::size_t>(argc)).subspan(1));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) {
            app.exit(error);
            return std::nullopt;
        }
        const auto chosen = app.get_subcommands();
        throw WrongUsage(fmt::format("{}. For an example: vedette {}--help", error.what(),
                                     chosen.empty() ? "" : chosen.front()->get_name() + ' '));
    }
    if (app.get_subcommands().empty()) {
        throw WrongUsage(std::string(trim(app.help())));
    }

    const CLI::App& chosen = *app.get_subcommands().front();
    const Command* command = find_by(commands, &Command::name, chosen.get_name());
    std::map<std::string, std::vector<std::string>> given;
    for (const Option& option : command->options) {
        if (const CLI::Option* parsed = chosen.get_option(option.name); parsed->count() > 0) {
            given[option.name] = parsed->results();
        }
    }
    return Invocation{command, Arguments(std::move(given))};
}

} // namespace vedette
