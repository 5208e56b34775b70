#pragma once

#include "pipeline/model/campaign.hpp"
#include "pipeline/model/position.hpp"
#include "pipeline/routes/ways.hpp"
#include "pipeline/support/long_work.hpp"
#include "pipeline/view/audience.hpp"

namespace vedette {

/// A stand-in who is in command today, and through whose eyes he sees.
struct Appointment {
    StandIn stand_in;
    Audience audience;
};

/// Those whom campaign.xml puts in command on the day to be played, given the post that has come for it.
std::vector<Appointment> appointments_for(const Campaign& campaign, const Position& position, const DayOrders& inbox);

/// The post, and the stand-ins' orders for whatever it does not reach.
DayOrders with_orders_of(const std::vector<Appointment>& appointments, DayOrders inbox, const Campaign& campaign,
                         const Position& position, const Network& network, const Job& job = {});

} // namespace vedette
