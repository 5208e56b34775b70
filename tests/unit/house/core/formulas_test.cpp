#include "pipeline/house/binding.hpp"
#include "pipeline/house/reckoner.hpp"
#include "tests/unit/house/core/trial.hpp"

namespace vedette::trial {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

/// For the 1 Corps, with dice that show 3, 5, 1 and 6: the value and any warning, or else the letter and the mistake.
std::string worked_out(const std::string& text) {
    static const kit::Sandbox game =
        game_with(R"x(<number name="weather" for="campaign" words="fair, rain" start="rain"/>
        <number name="National will" for="side" start="90"/><number name="worth" for="place" start="7"/>
        <formula name="share" is="cavalry / strength"/><formula name="sky" is="if(day > 9, 'fair', 'rain')"/>)x");
    static const View view = game.view();
    const house::Board board = house::board_of(view, 1);
    Diagnostics diagnostics;
    auto formula = house::read_formula("", text, {}, diagnostics);
    if (formula) {
        house::bind(*formula, board.rules, {board.theatre, view.pieces}, diagnostics);
    }
    if (diagnostics.has_errors()) {
        const std::string message = diagnostics.all().front().message;
        return message.substr(message.find("at letter "));
    }
    const std::array dice{3, 5, 1, 6};
    house::StreamThrower thrower([] { return Dice("", 1, ""); }, dice);
    house::Reckoner reckoner(board, thrower);
    const std::string value = reckoner.value_of(*formula, {house::Subject::of(game.piece("1 Corps"))}, {}).text();
    return reckoner.has_warned() ? value + ". " + reckoner.workings().back().warning : value;
}

void expect_each(const Cases& cases) {
    for (const auto& [text, wanted] : cases) {
        EXPECT_EQ(worked_out(text), wanted) << text.substr(0, 80);
    }
}

std::string times(int count, std::string_view text) {
    std::string all;
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

TEST(AFormula, HasASpreadsheetsPrecedence) {
    expect_each({{"2 + 3 * 4", "14"},
                 {"(2 + 3) * 4", "20"},
                 {"10 - 3 - 2", "5"},
                 {"24 / 4 / 2", "3"},
                 {"2 * -3 + 1", "-5"},
                 {"1 - -1", "2"},
                 {"1 + 1 = 2", "1"},
                 {"1 or 0 and 0", "1"},
                 {"not 0 and 0", "0"},
                 {"not 1 = 2", "1"},
                 {"not(1) = 2", "0"},
                 {"(3 > 2) + (2 > 1)", "2"},
                 {"200 * 10%", "20"},
                 {"5 and 7", "1"}});
}

TEST(AFormula, TakesASpreadsheetsSpellings) {
    expect_each({{"=1+2", "3"},
                 {"IF(1 <> 2; 10; 20)", "10"},
                 {"AND(1, OR(0, 1), NOT(0))", "1"},
                 {"TRUE + False", "1"},
                 {"1 == 1", "1"},
                 {"2 below 3", "1"},
                 {"2 Above 3", "0"},
                 {"3 at least 3 and 3 at most 3", "1"},
                 {"6 × 2 ÷ 4 − 1", "2"},
                 {"1 ≤ 1 and 2 ≥ 3 or 1 ≠ 1", "0"},
                 {".5 + 0.25", "0.75"},
                 {"if(0, 5)", "0"},
                 {"is(‘Prussian’) + is(\"Prussian\") + is(Prussian)", "3"},
                 {"Min(3, 1, 2) + MAX(3, 9, 2)", "10"}});
}

TEST(AFormula, IsExact) {
    expect_each({{"0.1 + 0.2 = 0.3", "1"},
                 {"1 / 3 * 3", "1"},
                 {"floor(4.35 * 100)", "435"},
                 {"2 / 3", "0.667"},
                 {"floor(-0.5)", "-1"},
                 {"ceil(-1.5)", "-1"},
                 {"ceil(1.001)", "2"},
                 {"round(2.5)", "3"},
                 {"round(-2.5)", "-3"},
                 {"round(2.49)", "2"},
                 {"mod(7, 3)", "1"},
                 {"mod(-7, 3)", "2"},
                 {"mod(7, -3)", "-2"},
                 {"mod(5.5, 2)", "1.5"},
                 {"abs(2 - 9)", "7"},
                 {"999999999999999 / 7 * 7", "999999999999999"},
                 {"floor(1000 * (1 / 999999937 + 1 / 999999929 + 1 / 999999893 + 0.5))", "500"}});
}

TEST(AFormula, WarnsOfWhatItCannotDo) {
    const std::string too_large = ". It comes to more than 1,000,000,000,000,000, which is used instead.";
    expect_each({{"5 + 1 / 0", "5. It divides by zero, which gives 0."},
                 {"mod(5, 0)", "0. It divides by zero, which gives 0."},
                 {"if(1, 2, 1 / 0)", "2"},
                 {"0 and 1 / 0", "0"},
                 {"999999999999999 * 999999999999999", "1000000000000000" + too_large},
                 {"-999999999999999 - 999999999999999", "-1000000000000000" + too_large}});
}

TEST(AFormula, ThrowsItsDiceFromLeftToRight) {
    expect_each({{"d6", "3"},
                 {"2d6", "8"},
                 {"10 * d6 - D6", "25"},
                 {"if(0, d6, 0) + d6", "3"},
                 {"max(d6, d6, d6)", "5"},
                 {"2d4", "7"}});
}

TEST(AFormula, FindsANumberOfItsSubjectOrElseOfWhatItBelongsTo) {
    expect_each({{"national_will", "90"},
                 {"Austrian.NATIONAL_WILL + worth + 'Prague'.worth", "104"},
                 {"weather = 'rain'", "1"},
                 {"weather = sky", "1"},
                 {"share", "0.25"},
                 {"'2 Corps'.share", "0"},
                 {"side.strength", "12000"}});
}

TEST(AFormula, SaysWhereItCannotBeRead) {
    expect_each(
        {{"1 +", "at letter 4: it ends too soon. Add a number or a name."},
         {"(1 + 2", "at letter 7: a bracket is left open. Add a \")\"."},
         {"1 + 2)", "at letter 6: this bracket was never opened. Take it out."},
         {"1 × * 2", "at letter 5: a number or a name should come before \"*\"."},
         {"is('French)", "at letter 4: a quote is left open. Add another at the end of the text."},
         {"1 < 2 < 3", "at letter 7: only two things can be compared at once. Join comparisons with \"and\"."},
         {"2 d6", "at letter 3: \"d6\" cannot come here. Put a sign before it, such as +, * or \"and\"."},
         {"min(4,000, 1)", "at letter 7: a number cannot begin with 0. Write thousands with no comma, as in 4000."},
         {"1 + floor(1, 2)", "at letter 5: floor cannot take two values. Write it as in floor(a / b)."},
         {"1 + strenght", "at letter 5: there is nothing called \"strenght\". Did you mean \"strength\"?"},
         {"weather = 'rian'", "at letter 11: 'rian' is text, and a number is needed here. Did you mean \"rain\"?"}});
}

TEST(AFormula, HasLimits) {
    expect_each(
        {{times(40, "(") + "1" + times(40, ")"), "1"},
         {times(41, "(") + "1" + times(41, ")"), "at letter 41: brackets are nested over 40 deep, which is the limit."},
         {times(40, "-") + "1", "1"},
         {times(3999, "-") + "1", "at letter 41: signs are nested over 40 deep, which is the limit."},
         {times(999, "not ") + "1", "at letter 161: signs are nested over 40 deep, which is the limit."},
         {times(399, "1+") + "1", "400"},
         {times(1999, "1+") + "1",
          "at letter 3198: this has over 400 signs in one run, which is the limit. Group them in brackets."},
         {times(2000, "1+") + "1", "at letter 1: this formula has over 4,000 letters, which is the limit. Give a part "
                                   "of it a name, with <formula>."},
         {times(16, "9"), "at letter 1: this number has over 15 figures, which is the limit."},
         {"101d6", "at letter 1: 101d6 cannot be thrown. Use 1 to 100 dice, of 1 to 10,000 faces."},
         {"d0", "at letter 1: d0 cannot be thrown. Use 1 to 100 dice, of 1 to 10,000 faces."}});
}

} // namespace
} // namespace vedette::trial
