#pragma once

#include "pipeline/model/battle.hpp"
#include "pipeline/model/theatre.hpp"

namespace vedette {

/// "1 2 3", "1, 2, 3" or "123". Nothing unless all are from 1 to 6.
std::optional<std::vector<int>> parse_dice(std::string_view text);

/// Whether the umpire may give its dice, in place of its losses.
bool takes_dice(const Battle& battle);

/// Gathers the lines of a result.txt that give dice: "dice French: 1 2 3" and "hazard Grouchy: 4".
class DiceLines {
public:
    DiceLines(const Battle& battle, const Theatre& theatre, Diagnostics& diagnostics)
        : battle_(battle), theatre_(theatre), diagnostics_(diagnostics) {}

    /// Whether it is such a line, right or wrong.
    bool read(const std::string& line, const Location& where);
    /// Both sides' dice, or none while either is lacking.
    std::vector<HandThrow> finish(const std::string& file) const;

private:
    std::optional<SideKey> side_called(const std::string& typed) const;
    void note(const SideKey& side, bool is_hazard, const std::vector<int>& dice, const Location& where);

    const Battle& battle_;
    const Theatre& theatre_;
    Diagnostics& diagnostics_;
    std::map<SideKey, HandThrow> throws_;
    bool is_faulty_ = false;
};

/// The lines of a result.txt for the dice, with how many each side is to throw.
std::string dice_form(const Battle& battle, const Theatre& theatre);

/// One turn's dice for initiative or command, in lines such as "Prussian Army: 4". `names` is everyone who might throw.
std::vector<TurnRoll> read_turn_rolls(std::string_view text, const std::string& file, int turn,
                                      const std::vector<std::string>& names, Diagnostics& diagnostics);

} // namespace vedette
