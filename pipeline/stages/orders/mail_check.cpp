#include "pipeline/stages/orders/mail_check.hpp"

#include "pipeline/formats/mail/settings.hpp"
#include "pipeline/support/instant.hpp"

namespace vedette {

void check_mail_settings(const Rulebook& rules, Diagnostics& diagnostics) {
    for (const Assignment& set : rules.changes) {
        try {
            if (set.name == setting::mail_zone.name) {
                next_time_of_day("22:00", set.value, {});
            } else if (set.name == setting::mail_deadline.name) {
                next_time_of_day(set.value, "CET", {});
            }
        } catch (const Failure& failure) {
            diagnostics.error(set.where, failure.diagnostics().front().message);
        }
    }
}

} // namespace vedette
