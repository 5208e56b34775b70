#pragma once

#include "pipeline/house/agent.hpp"

namespace vedette::house {

/// Takes a results table's losses off copies of a battle's units, and puts its other effects by.
class FieldHands final : public Hands {
public:
    explicit FieldHands(const Battle& battle) : battle_(battle) {}

    void carry_out(const Deed& deed) override;
    /// `check` lets no deck into a results table.
    std::vector<int>& drawn_from(const Table& /*deck*/) override { return drawn_; }

    /// The unit as the table has left it so far.
    const Unit& left_of(const Unit& brought) const;
    const std::vector<Deed>& put_by() const { return put_by_; }

private:
    const Battle& battle_;
    std::map<UnitKey, Unit> left_;
    std::vector<int> drawn_;
    std::vector<Deed> put_by_;
};

/// What a results table is thrown for: the battle, on the defender's ground.
Scene scene_to_settle(const Battle& battle);

} // namespace vedette::house
