#pragma once

#include "pipeline/formats/orders/form.hpp"
#include "pipeline/formats/orders/reader.hpp"
#include "pipeline/stages/orders/order_phase.hpp"

// An order form comes back in every reply that quotes it, and must not undo what its player has ordered since.

namespace vedette {

/// The lines of every form that the view's player was sent for a day. If today's has not been, those that it would
/// have.
std::vector<std::string> form_lines_sent(const OrderPhase& phase, const View& view, int day);

/// Every form in the text, with its lines numbered as in the whole.
std::vector<ReturnedForm> order_forms_in(std::string_view text);

/// Those that the player changed. None, if a mail program has only broken its lines in other places.
std::vector<std::string> entries_edited(const ReturnedForm& form, const std::vector<std::string>& as_sent);

/// Takes out of a reading the orders on the lines of `forms` that only repeat `old_lines`, where the rest of the
/// reading, or `earlier`, has something else for the same formation. A note says so. If he put the form there himself,
/// and so may mean to go back on an earlier order, it is a problem instead.
void set_old_orders_aside(Reading& reading, const std::vector<ReturnedForm>& forms, bool is_quoted,
                          const std::vector<std::string>& old_lines, const std::vector<Instruction>& earlier,
                          const View& view);

} // namespace vedette
