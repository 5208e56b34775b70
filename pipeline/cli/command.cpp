#include "pipeline/cli/command.hpp"

#include "pipeline/cli/environment.hpp"
#include "pipeline/cli/progress_bar.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <cstdio>

namespace vedette {
namespace {

/// Players' text may hold escape codes, which a terminal would obey.
void print_line(std::FILE* stream, std::string_view line) {
    std::string safe(line);
    std::ranges::replace_if(
        safe, [](unsigned char byte) { return (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F; }, ' ');
    safe += '\n';
    wipe_progress_bar();
    std::fwrite(safe.data(), 1, safe.size(), stream);
    std::fflush(stream);
}

} // namespace

std::optional<std::string> Arguments::text(const std::string& name) const {
    const auto* values = find_in(given_, name);
    return values != nullptr && !values->empty() ? std::optional(values->back()) : std::nullopt;
}

std::optional<int> Arguments::number(const std::string& name) const {
    return parse_int(text(name).value_or(""));
}

std::vector<std::string> Arguments::list(const std::string& name) const {
    return has(name) ? given_.at(name) : std::vector<std::string>();
}

app::Workspace Arguments::workspace() const {
    return app::Workspace(text("DIR").value_or("."), process_environment());
}

Path Arguments::out(const std::string& name) const {
    return text("--out").value_or("out/" + name);
}

std::string Arguments::command_line(std::string_view command, std::string_view rest) const {
    return fmt::format("vedette {} {}{}{}", command, shell_word(text("DIR").value_or("DIR")), rest.empty() ? "" : " ",
                       rest);
}

std::string Arguments::command_line_to_render() const {
    return command_line("render", has("--out") ? "--out " + shell_word(text("--out").value()) : "");
}

Option offering(std::variant<Offers, Choices> offers, Option option) {
    option.offers = offers;
    return option;
}

Option folder_option() {
    return {"DIR", Takes::text, "The campaign's folder"};
}

Option out_option() {
    return {"--out", Takes::text, "Where the maps and pages go; out/ and the name of DIR unless given", "FOLDER"};
}

void say(std::string_view line) {
    print_line(stdout, line);
}

void remark(std::string_view line) {
    print_line(stderr, line);
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char byte) {
        return byte >= 0x80 || (byte >= '+' && byte <= ':') || (byte >= '@' && byte <= 'Z') ||
               (byte >= 'a' && byte <= 'z') || byte == '_';
    };
    return !text.empty() && std::ranges::all_of(text, is_plain)
               ? std::string(text)
               : "'" + replace_all(std::string(text), "'", "'\\''") + "'";
}

} // namespace vedette
