#pragma once

#include "pipeline/house/agent.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

/// Carries out the effects of one rule, order or table on the game.
class GameHands final : public house::Hands {
public:
    GameHands(const Game& game, const house::Heading& heading, house::Reckoner& reckoner)
        : game_(game), heading_(heading), reckoner_(reckoner) {}

    void carry_out(const house::Deed& deed) override;
    std::vector<int>& drawn_from(const house::Table& deck) override;

    /// Whether it has done something that leaves no event.
    bool has_acted_unseen() const { return has_acted_unseen_; }

private:
    std::string rule_for_players(const house::Deed& deed) const;
    void feel(const house::Deed& deed, const Piece& piece, Befalling what, int amount = 0) const;
    std::vector<Piece*> formations_in(const house::Deed& deed) const;

    void change_number(const house::Deed& deed) const;
    void change_supplies(const house::Deed& deed) const;
    void change_strength(const house::Deed& deed) const;
    void halt(const house::Deed& deed) const;
    void retreat(const house::Deed& deed) const;
    void raise(const house::Deed& deed) const;
    void disband(const house::Deed& deed) const;
    void take(const house::Deed& deed) const;
    void tell(const house::Deed& deed) const;
    void spread_rumour(const house::Deed& deed);
    void seal_fate(const house::Deed& deed);
    bool is_free(const Piece& piece, std::string_view verb) const;

    const Game& game_;
    const house::Heading& heading_;
    house::Reckoner& reckoner_;
    bool has_acted_unseen_ = false;
};

} // namespace vedette
