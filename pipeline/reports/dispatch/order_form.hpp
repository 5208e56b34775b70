#pragma once

#include "pipeline/reports/words/report.hpp"

namespace vedette {

/// "The Magdeburg Campaign: orders for day 5", by which a reply is known to be for that day.
std::string orders_subject(const Theatre& theatre, int day);

/// Gives a dispatch the form that changes nothing if it is sent back as it is, with `form_url` and `reply_url`. All are
/// empty when no orders are wanted.
void add_order_form(document::Data& data, const View& view, const Links& links);

/// Puts another form in its place, and a link that opens a reply to `umpire` with that form in it.
void set_order_form(document::Data& data, const std::vector<std::string>& form, const std::string& umpire,
                    const std::string& subject);

} // namespace vedette
