#include "pipeline/house/checking.hpp"
#include "pipeline/house/reckoner.hpp"
#include "pipeline/support/encoding.hpp"
#include "tests/fuzz/checks.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace vedette::fuzz {
namespace {

const View& board_for_formulas() {
    static const kit::Sandbox game = start_of("tests/cases/house-everything");
    static const View view = game.view();
    return view;
}

/// For the first formation. Nothing, if it has a mistake.
std::optional<house::Fraction> value_of_formula(const std::string& text, Diagnostics& diagnostics) {
    const View& view = board_for_formulas();
    const house::Board board = house::board_of(view, 1);
    auto read = house::read_formula("if", text, {"campaign.xml", 1}, diagnostics);
    if (!read) {
        return std::nullopt;
    }
    bind(*read, board.rules, {board.theatre, view.pieces}, diagnostics);
    check(*read, {.subject = house::Means::of(Level::formation)}, board.rules, diagnostics);
    if (diagnostics.has_errors()) {
        return std::nullopt;
    }
    house::StreamThrower thrower([] { return Dice("formulas", 1, ""); });
    house::Reckoner reckoner(board, thrower);
    const house::Fraction value = reckoner.value_of(*read, {house::Subject::of(view.pieces.front())}, {"if"});
    for (const Working& working : reckoner.workings()) {
        require_storable(working.figures + working.result + working.warning);
    }
    return value;
}

void require_wording_is_text(const std::string& text) {
    const View& view = board_for_formulas();
    const house::Board board = house::board_of(view, 1);
    Diagnostics diagnostics;
    house::Wording wording = house::read_wording(text, {"campaign.xml", 1}, diagnostics);
    for (house::Passage& passage : wording) {
        if (passage.formula) {
            bind(*passage.formula, board.rules, {board.theatre, view.pieces}, diagnostics, {.may_be_text = true});
        }
    }
    require_well_told(diagnostics, text);
    house::StreamThrower thrower([] { return Dice("wording", 1, ""); });
    require_text(house::Reckoner(board, thrower).text_of(wording, {house::Subject::of(view.pieces.front())}));
}

} // namespace

void formula(std::string_view bytes) {
    const auto text = decode_text(bytes);
    if (!text) {
        return;
    }
    require_wording_is_text(*text);
    const auto parsed = vedette::formula::parse(*text);
    if (const auto* mistake = std::get_if<vedette::formula::Mistake>(&parsed)) {
        require(mistake->at >= 1 && mistake->at <= std::ssize(*text) + 1, "a mistake is at a letter of the formula",
                *text);
    }
    Diagnostics diagnostics;
    const auto value = value_of_formula(*text, diagnostics);
    require_well_told(diagnostics, *text);
    if (!value) {
        return;
    }
    require(std::abs(value->floor()) <= house::Fraction::largest + 1, "a value is within the limit", *text);
    require(*value >= value->floor() && *value <= value->ceil() && value->ceil() - value->floor() <= 1,
            "a value lies between its roundings", *text);
    // Another bracket may be one too many, or have a spreadsheet's "=" after it.
    const auto negated = value_of_formula("-( " + *text + " )", diagnostics);
    require(!negated || *negated == -*value, "the same dice give the same value, whatever brackets are round it",
            *text);
}

} // namespace vedette::fuzz
