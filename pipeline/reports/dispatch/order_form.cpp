#include "pipeline/reports/dispatch/order_form.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/formats/orders/turn_word.hpp"
#include "pipeline/reports/dispatch/command.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"
#include "renderers/document/escape.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// A mail program may cut a longer address short without a word, and with it the form.
constexpr std::size_t longest_reply_link = 8000;

/// As RFC 6068 wants each part of a mailto address.
std::string mailto_encoded(std::string_view text) {
    constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.@";
    std::string encoded;
    for (const char letter : text) {
        encoded += plain.find(letter) != std::string_view::npos
                       ? std::string(1, letter)
                       : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return encoded;
}

std::vector<std::string> form_of_reader(const View& view) {
    if (view.verdict || view.clock.open) {
        return {};
    }
    if (view.audience.player) {
        return order_form(view, view.clock.day + 1);
    }
    std::vector<std::string> lines;
    for (const Identity* known : command_of(view)) {
        if (const Piece* piece = view.piece(known->key); piece != nullptr && is_on_form(view, *piece)) {
            std::ranges::move(lines_to_send_back(view, *piece), std::back_inserter(lines));
        }
    }
    return lines;
}

} // namespace

std::string orders_subject(const Theatre& theatre, int day) {
    return fmt::format("{}: orders for {} {}", theatre.name, turn_word(theatre), day);
}

void set_order_form(document::Data& data, const std::vector<std::string>& form, const std::string& umpire,
                    const std::string& subject) {
    const std::string bare = fmt::format("mailto:{}?subject={}", mailto_encoded(umpire), mailto_encoded(subject));
    const std::string whole = bare + "&body=" + mailto_encoded(join(form, "\r\n") + "\r\n");
    const bool fits = whole.size() <= longest_reply_link;
    data.set("order_form", form.empty() ? document::Markup{} : document::code_block(join(form, "\n")))
        .set("reply_url", document::Markup{form.empty() ? ""
                                           : fits       ? whole
                                                        : bare})
        .set("reply_has_form", fits)
        .set("reply_has_address", !umpire.empty())
        .set("needs_code_word", false);
}

void add_order_form(document::Data& data, const View& view, const Links& links) {
    const std::vector<std::string> form = form_of_reader(view);
    set_order_form(data, form, view.settings.get(setting::mail_umpire),
                   orders_subject(*view.theatre, view.clock.day + 1));
    const std::vector<std::string> offered = house_orders_offered(view);
    data.set("house_orders", offered.empty() ? std::string() : list_of(offered, "or"));
    const bool is_linked = !links.address("").empty();
    const std::string heading = "#your-orders-for-" + slug(long_date(view.theatre->date_of(view.clock.day + 1)));
    data.set("form_url", document::Markup{is_linked && !form.empty() ? heading : ""})
        .set("needs_code_word", view.audience.player && view.settings.get(setting::mail_code_words));
}

} // namespace vedette
