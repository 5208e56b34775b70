#pragma once

#include "pipeline/reports/words/report.hpp"

namespace vedette {

/// A part of a battle's story, in plain text: its heading, its paragraphs, and perhaps a plan.
struct Passage {
    std::string heading;
    std::vector<std::string> paragraphs;
    std::optional<Picture> plan;
    std::string caption;
};

/// One test of the appendix, in plain text.
struct DieRow {
    /// "4 French Corps, 13 Infantry Brigade"
    std::string who;
    /// "Volley at the Prussian 2nd Infantry"
    std::string test;
    /// "5 − 1 = 4, needing 3"
    std::string dice;
    /// "Hit"
    std::string result;
};

struct MoveOfDice {
    int move = 0;
    /// Each general's die for orders, or each side's for chits: "4 French Corps, 3 + 2 = 5".
    std::vector<std::string> commands;
    std::vector<DieRow> tests;
    /// Each incident of the move, in sentences.
    std::vector<std::string> blows;
};

struct BattleStory {
    std::vector<Passage> passages;
    std::vector<MoveOfDice> dice;
};

/// The story of a battle that the computer played, told from its log, with plans of the start, the crisis and the end.
/// It is the same for every audience. It is empty if the view has no log of that battle.
BattleStory computer_story(const View& view, const Battle& battle);

/// The story that the battle's combat part tells.
BattleStory battle_story(const View& view, const Battle& battle);

/// Gives a battle's report its `story`, `dice` and `casualties_key`, and the plans.
void add_story(Report& report, const View& view, const BattleStory& told);

} // namespace vedette
