#pragma once

#include "pipeline/formats/orders/vocabulary.hpp"
#include "pipeline/support/files.hpp"
#include "pipeline/support/long_work.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

struct Campaign;
struct Position;
class Network;

/// A campaign as it waits for orders: the latest position, with the umpire's latest edits to campaign.xml.
class OrderPhase {
public:
    /// Throws BadInput if campaign.xml has errors; its warnings go to `diagnostics`.
    static OrderPhase open(const Path& folder, Diagnostics& diagnostics);
    /// Mistakes in the campaign's own words go to `diagnostics`.
    OrderPhase(Path folder, std::shared_ptr<const Campaign> campaign, std::shared_ptr<const Position> position,
               Diagnostics& diagnostics);

    const Path& folder() const { return folder_; }
    /// The day that orders are wanted for.
    int day() const;
    /// Those in force on that day.
    Settings settings() const;
    const std::string& seed() const;
    /// The marks of the orders that have already been taken on that day.
    std::vector<std::string> orders_taken() const;
    std::vector<Player> players() const;
    /// What an audience knows as it writes its orders. It has no events, and has the settings of the day to come.
    View view(const Audience& audience) const;

    /// For a ReadingContext.
    const std::shared_ptr<const orders::Vocabulary>& vocabulary() const { return vocabulary_; }

    /// The sides and players whose orders a stand-in will give, if no more post comes.
    std::vector<Audience> stood_in_for(const DayOrders& inbox) const;
    /// The post, with the stand-ins' orders added.
    DayOrders with_stand_ins(DayOrders inbox, const Network& network, const Job& job) const;

private:
    Path folder_;
    std::shared_ptr<const Campaign> campaign_;
    std::shared_ptr<const Position> position_;
    std::shared_ptr<const orders::Vocabulary> vocabulary_;
};

} // namespace vedette
