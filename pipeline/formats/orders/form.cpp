#include "pipeline/formats/orders/form.hpp"

#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/formats/orders/turn_word.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::optional<int> day_of_form(const std::string& line) {
    const std::vector<orders::Token> tokens = orders::tokenise(line);
    orders::Cursor cursor(tokens);
    if (line.starts_with(start_of_any_form)) {
        cursor.skip(3); // The campaign may have its own word for a day.
    } else if (!cursor.take("orders for day")) {
        return std::nullopt;
    }
    if (cursor.done()) {
        return std::nullopt;
    }
    const std::optional<int> day = parse_int(cursor.rest().front().text);
    cursor.skip();
    return cursor.sees("from") ? day : std::nullopt;
}

/// Each order of a form begins with a name and a colon. So do the headings within an order.
bool begins_an_entry(const std::string& line, const std::string& before) {
    const std::string start = fold(line.substr(0, line.find(':')));
    return line.find(':') != std::string::npos && !start.ends_with("march") && !start.ends_with("deployment") &&
           std::ranges::count(before, '"') % 2 == 0;
}

void add_to_form(const std::string& line, ReturnedForm& form) {
    if (line.empty() || is_code_word_line(line)) {
        return;
    }
    if (!form.entries.empty() && !begins_an_entry(line, form.entries.back())) {
        form.entries.back() += "\n" + line;
    } else {
        form.entries.push_back(line);
    }
}

} // namespace

std::vector<const Piece*> pieces_on_form(const View& view) {
    const PlayerKey& player = view.audience.player.value();
    std::vector<const Piece*> pieces = pieces_commanded(view);
    std::erase_if(pieces, [&](const Piece* piece) {
        return !piece->in_play() || piece->command.player.value_or(player) != player ||
               piece->kind == PieceKind::tail || piece->is_stationary() || piece->kind == PieceKind::convoy;
    });
    return pieces;
}

std::vector<std::string> order_form(const View& view, int day, const std::string& code_word) {
    const PlayerKey& player = view.audience.player.value();
    std::string turn = turn_word(*view.theatre);
    std::ranges::transform(turn, turn.begin(), [](char letter) { return static_cast<char>(letter - 'a' + 'A'); });
    std::vector<std::string> lines{
        fmt::format("{}{} {} from {}", start_of_any_form, turn, day, view.player(player)->name)};
    if (!code_word.empty()) {
        lines.push_back("Code word: " + code_word);
    }
    for (const Piece* piece : pieces_on_form(view)) {
        std::ranges::move(lines_to_send_back(view, *piece), std::back_inserter(lines));
    }
    std::ranges::move(side_order_lines(view), std::back_inserter(lines));
    lines.emplace_back(end_of_form);
    return lines;
}

std::optional<ReturnedForm> find_order_form(std::string_view text) {
    std::optional<ReturnedForm> form;
    int number = 0;
    for (const std::string& typed : lines_of(text)) {
        ++number;
        // A mail program may have run its lines together.
        const std::size_t end = fold(typed).starts_with(fold(end_of_form)) ? 0 : typed.find(end_of_form);
        const std::string line(trim(std::string_view(typed).substr(0, end)));
        if (form) {
            add_to_form(line, *form);
        } else if (const auto day = day_of_form(line)) {
            form = ReturnedForm{.day = *day, .heading = line, .first_line = number};
        } else {
            continue;
        }
        form->last_line = number;
        if (end != std::string::npos) {
            break;
        }
    }
    return form;
}

std::vector<std::string> entries_changed(const ReturnedForm& form, const std::vector<std::string>& as_sent) {
    std::vector<std::string> changed = form.entries;
    std::erase_if(changed, [&](const std::string& entry) {
        return std::ranges::any_of(
            as_sent, [&](const std::string& line) { return orders::squashed(line) == orders::squashed(entry); });
    });
    return changed;
}

bool is_code_word_line(std::string_view line) {
    const std::vector<orders::Token> tokens = orders::tokenise(line);
    return orders::Cursor(tokens).sees("code word|codeword|code - word|my code word") && tokens.size() <= 10;
}

} // namespace vedette
