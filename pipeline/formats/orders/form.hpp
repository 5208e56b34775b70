#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

inline constexpr std::string_view start_of_form = "ORDERS FOR DAY";
inline constexpr std::string_view end_of_form = "END OF ORDERS";

/// The pieces that the view's player orders and that have no other player.
std::vector<const Piece*> pieces_on_form(const View& view);

/// A player's orders for `day`, filled in, between a first and a last line by which they can be found in a quotation.
/// It has a line for each of `pieces_on_form`: blank, if he has no news of its order. A commander-in-chief's ends
/// with a blank line for each of his side's own orders.
std::vector<std::string> order_form(const View& view, int day, const std::string& code_word = {});

/// An order form as it came back.
struct ReturnedForm {
    int day = 0;
    /// Its first line, which names the player.
    std::string heading;
    /// One for each formation, of as many lines as the player or his mail program made it.
    std::vector<std::string> entries;
    /// The lines of the text that it takes up, from 1.
    int first_line = 0;
    int last_line = 0;

    bool has_line(int line) const { return line >= first_line && line <= last_line; }
};

/// The first form in the text, whose quotation marks have been taken off.
std::optional<ReturnedForm> find_order_form(std::string_view text);

/// The entries whose words are not those of any of the lines that were sent.
std::vector<std::string> entries_changed(const ReturnedForm& form, const std::vector<std::string>& as_sent);

/// Whether the line gives a code word, and so is never to be shown or kept.
bool is_code_word_line(std::string_view line);

/// The days that a mail's subject names, by number or by the campaign's date.
std::vector<int> days_named_in(std::string_view subject, const Theatre& theatre);

} // namespace vedette
