#pragma once

#include "pipeline/model/battle.hpp"
#include "pipeline/model/theatre.hpp"

namespace vedette {

namespace house {
struct Table;
}

/// "1 2 3", "1, 2, 3" or "123". Nothing unless all are from 1 to 6.
std::optional<std::vector<int>> parse_dice(std::string_view text);

/// Gathers the lines of a result.txt that give dice: "dice French: 1 2 3" and "hazard Grouchy: 4"; or for a
/// results table, "dice: 3 17".
class DiceLines {
public:
    DiceLines(const Battle& battle, const Theatre& theatre, Diagnostics& diagnostics)
        : battle_(battle), theatre_(theatre), diagnostics_(diagnostics) {}

    /// Whether it is such a line, right or wrong.
    bool read(const std::string& line, const Location& where);
    /// Both sides' dice, or none while either is lacking. A results table's are all the attacker's.
    std::vector<HandThrow> finish(const std::string& file) const;

private:
    /// Each gives what is wrong with the line, or nothing.
    std::string read_pool(const std::string& whose, bool is_hazard, const std::string& typed, const Location& where);
    std::string read_table(const std::string& whose, bool is_hazard, const std::string& typed);
    std::optional<SideKey> side_called(const std::string& typed) const;
    void note(const SideKey& side, bool is_hazard, const std::vector<int>& dice, const Location& where);

    const Battle& battle_;
    const Theatre& theatre_;
    Diagnostics& diagnostics_;
    std::map<SideKey, HandThrow> throws_;
    bool is_faulty_ = false;
};

/// The lines of a result.txt for the dice, with what is to be thrown. Empty if the battle's part takes none.
std::string dice_form(const Battle& battle, const Theatre& theatre, const house::Table* table);

/// One turn's dice for initiative or command, in lines such as "Prussian Army: 4". `names` is everyone who might throw.
std::vector<TurnRoll> read_turn_rolls(std::string_view text, const std::string& file, int turn,
                                      const std::vector<std::string>& names, Diagnostics& diagnostics);

} // namespace vedette
