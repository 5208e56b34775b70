#pragma once

#include "pipeline/house/agent.hpp"
#include "pipeline/house/results_table.hpp"
#include "pipeline/rules/game.hpp"

namespace vedette {

/// Runs the umpire's own rules as their moments come, through one stage. With no such rules it does nothing.
class HouseKeeper {
public:
    explicit HouseKeeper(const Game& game);

    /// Runs the dawn's rules, and then leaves in the position the settings whose `if` holds.
    void at_dawn(const std::map<PieceKey, Piece::Today>& yesterday);
    /// Notes each formation's order, for `ordered`.
    void note_orders() const;
    /// For each place that a formation has taken since this was last called.
    void after_captures();
    /// Carries out what is left of its results table, if it had one, and then the rules.
    void after_battle(const Battle& battle, const house::Settlement* settlement);
    /// The umpire's own orders, and then the night's rules.
    void at_night();
    /// For a ruling. `given` stands in place of the table's own throw.
    void throw_by_hand(const house::Table& table, const Owner& subject, std::optional<int> given);

private:
    class Turn;

    void run(const house::Rule& rule, const std::vector<house::Scene>& scenes, const std::string& occasion = {});
    void run_all(house::Moment moment);
    void judge_settings();
    void carry_out(const HouseOrder& order, const house::Subject& subject);
    std::string stream_for(const std::string& purpose);

    const Game& game_;
    const house::Rules& rules_;
    house::Board board_;
    house::Allowance allowance_;
    std::size_t events_passed_ = 0;
    /// How often each order or capture has had a stream, so that a second has dice of its own.
    std::map<std::string, int> streams_;
};

} // namespace vedette
