#pragma once

#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/rules/clock.hpp"
#include "pipeline/view/view.hpp"

namespace vedette::kit {

/// A campaign played in memory, with the invariants checked at every stage.
class Sandbox {
public:
    explicit Sandbox(std::string_view campaign_xml);

    const Campaign& campaign() const { return *version_.campaign; }
    const Map& map() const { return campaign().map(); }
    const Position& position() const { return position_; }
    /// Of the day so far.
    const Events& events() const { return events_; }
    const Piece& piece(const std::string& name) const { return position_.pieces.at({name}); }
    Place place(std::string_view name) const { return map().find(name).value(); }
    View view(const Audience& audience = Audience::umpire()) const;

    /// Adds to the next move's orders, as the umpire or a player types them. Throws if they cannot be read.
    void order(std::string_view text, const std::string& player = {});
    void order(const DayOrders& orders);

    /// The dice for a house rule, an order or a table, until the day is over. `subject` is a key, or empty for each.
    void give_dice(const std::string& rule, std::vector<int> dice, const std::string& subject = {});
    /// One of the umpire's own numbers: the campaign's, or that of a side, a formation or a place by name.
    int number(std::string_view name, const std::string& owner = {}) const;

    void move();
    /// The first open battle, from the text of a result.txt. Throws BadInput for its mistakes.
    void give_result(std::string_view text);
    void fight_by_computer();
    void leave_open();
    void night();
    /// Runs or resumes the day, with the computer fighting.
    void day();
    void rule(std::string_view text);

    void play(const Inputs& inputs);

private:
    Version version_;
    Network network_;
    Position position_;
    Events events_;
    DayOrders orders_;
    std::vector<GivenDice> given_dice_;
};

} // namespace vedette::kit
