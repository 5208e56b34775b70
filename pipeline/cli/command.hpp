#pragma once

#include "pipeline/app/workspace.hpp"

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace vedette {

enum class Exit { done = 0, failed = 1, wrong_usage = 2, waiting = 3 };

/// Arguments that each make sense, but not together.
class WrongUsage : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class Takes { nothing, text, number, list };

/// What the shell's Tab key offers for a value. By name, that is folders for DIR and FOLDER, and files for FILE.
enum class Offers { by_name, folders, files };
using Choices = std::vector<std::string> (*)();

/// "--day" is an option. "DIR" is a positional argument, and must be given unless it is `optional`.
struct Option {
    std::string name;
    Takes takes = Takes::nothing;
    std::string help;
    /// What --help calls an option's value: "FOLDER".
    std::string value = {};
    bool optional = false;
    /// The least that a number may be.
    int least = 0;
    std::variant<Offers, Choices> offers = Offers::by_name;
};

Option offering(std::variant<Offers, Choices> offers, Option option);

/// What was typed, by the options' names.
class Arguments {
public:
    Arguments() = default;
    explicit Arguments(std::map<std::string, std::vector<std::string>> given) : given_(std::move(given)) {}

    bool has(const std::string& name) const { return given_.contains(name); }
    std::optional<std::string> text(const std::string& name) const;
    std::optional<int> number(const std::string& name) const;
    std::vector<std::string> list(const std::string& name) const;

    /// DIR, opened.
    app::Workspace workspace() const;
    /// --out, or else out/ and the name of the campaign or series.
    Path out(const std::string& name) const;
    /// A command to suggest, ready to paste: command_line("day", "--auto") is "vedette day DIR --auto".
    std::string command_line(std::string_view command, std::string_view rest = {}) const;
    /// The same for `render`, with this command's --out.
    std::string command_line_to_render() const;

private:
    std::map<std::string, std::vector<std::string>> given_;
};

/// A command throws a Refusal or WrongUsage to stop, and otherwise ends by saying what to do next.
struct Command {
    std::string name;
    std::string summary;
    /// Whole command lines.
    std::vector<std::string> examples;
    std::vector<Option> options;
    Exit (*run)(const Arguments&) = nullptr;
};

Option folder_option();
Option out_option();

/// A line of results, to standard output.
void say(std::string_view line = {});
/// A line of progress or warning, to standard error.
void remark(std::string_view line);
/// The text as one word of a shell command.
std::string shell_word(std::string_view text);

} // namespace vedette
