#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// A drawn plan or a photograph. All its text is plain.
struct Illustration {
    /// What to call its file, beside the battle's page: "plan-start.png".
    std::string file;
    std::string bytes;
    std::string caption;
    std::string alt_text;
};

/// A part of a battle's story: its heading, then its paragraphs, then its pictures.
struct Passage {
    std::string heading;
    /// Plain text, still to be escaped.
    std::vector<std::string> paragraphs;
    std::vector<Illustration> pictures;
};

/// One die of the appendix, in plain text.
struct DieRow {
    /// "4 French Corps, 13 Infantry Brigade"
    std::string who;
    /// "Volley at 2 Infantry Brigade"
    std::string test;
    /// "5 − 1 = 4, needing 3"
    std::string dice;
    /// "Hit"
    std::string result;
};

struct MoveOfDice {
    int move = 0;
    std::vector<DieRow> rows;
};

struct BattleAccount {
    std::vector<Passage> passages;
    std::vector<MoveOfDice> dice;
};

/// The story of a battle that the computer played, told from its log, with plans of the start, the crisis and the end.
/// It is the same for every audience. Nothing if the view has no log of that battle.
std::optional<BattleAccount> computer_account(const View& view, const Battle& battle);

} // namespace vedette
