#include "pipeline/stages/play/demo.hpp"

#include "pipeline/formats/rulings/ruling_reader.hpp"
#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/stages/play/play.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

void make_demo_ruling(Transaction& transaction, std::string_view text, const Location& where, Diagnostics& warnings) {
    const View view = make_view(
        {transaction.campaign().theatre, transaction.plain_settings(), transaction.position(), {}}, Audience::umpire());
    try {
        transaction.play({.kind = EntryKind::ruling, .ruling = read_ruling(text, view, &warnings)});
    } catch (const BadInput& refusal) {
        warnings.warn(where, "this ruling is passed over: " + refusal.diagnostics().front().message);
    }
}

} // namespace

void play_demo_day(Transaction& transaction, Diagnostics& warnings) {
    play_day(transaction, {.unreadable = Unreadable::skip, .fights = {.all_by_computer = true}}, warnings);
    Location where{fmt::format("{}/{}.txt", demo_rulings, transaction.position().clock.day)};
    if (!std::filesystem::exists(transaction.folder() / where.file)) {
        return;
    }
    for (const std::string& line : lines_of(read_file(transaction.folder() / where.file))) {
        ++where.line;
        if (!trim(line).empty()) {
            make_demo_ruling(transaction, trim(line), where, warnings);
        }
    }
}

} // namespace vedette
