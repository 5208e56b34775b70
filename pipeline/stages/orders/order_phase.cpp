#include "pipeline/stages/orders/order_phase.hpp"

#include "pipeline/journal/journal.hpp"
#include "pipeline/knowledge/make_view.hpp"
#include "pipeline/stages/orders/appointments.hpp"
#include "pipeline/stages/orders/pending_state.hpp"

namespace vedette {

OrderPhase OrderPhase::open(const Path& folder, Diagnostics& diagnostics) {
    Diagnostics found;
    PendingState pending = pending_state_of(folder, Journal(folder).latest(), found);
    found.stop_on_errors();
    diagnostics.add(found);
    return std::move(pending.phase).value();
}

OrderPhase::OrderPhase(Path folder, std::shared_ptr<const Campaign> campaign, std::shared_ptr<const Position> position,
                       Diagnostics& diagnostics)
    : folder_(std::move(folder)), campaign_(std::move(campaign)), position_(std::move(position)),
      vocabulary_(orders::Vocabulary::of_campaign(folder_, diagnostics)) {}

int OrderPhase::day() const {
    return position_->clock.day_to_play();
}

Settings OrderPhase::settings() const {
    return campaign_->rules.on_day(day());
}

const std::string& OrderPhase::seed() const {
    return campaign_->seed;
}

std::vector<std::string> OrderPhase::orders_taken() const {
    return position_->clock.open ? position_->clock.orders_taken : std::vector<std::string>();
}

std::vector<Player> OrderPhase::players() const {
    std::vector<Player> all;
    all.reserve(position_->players.size());
    for (const auto& [key, player] : position_->players) {
        all.push_back(player);
    }
    return all;
}

View OrderPhase::view(const Audience& audience) const {
    return make_view({campaign_->theatre, settings(), *position_, {}}, audience);
}

std::vector<Audience> OrderPhase::stood_in_for(const DayOrders& inbox) const {
    std::vector<Audience> audiences;
    if (!position_->clock.open) {
        std::ranges::transform(appointments_for(*campaign_, *position_, inbox), std::back_inserter(audiences),
                               &Appointment::audience);
    }
    return audiences;
}

DayOrders OrderPhase::with_stand_ins(DayOrders inbox, const Network& network, const Job& job) const {
    const std::vector<Appointment> appointments = appointments_for(*campaign_, *position_, inbox);
    return with_orders_of(appointments, std::move(inbox), *campaign_, *position_, network, job);
}

} // namespace vedette
