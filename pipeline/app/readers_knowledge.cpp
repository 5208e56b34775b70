#include "pipeline/app/readers_knowledge.hpp"

#include "pipeline/house/binding.hpp"
#include "pipeline/house/vocabulary.hpp"
#include "pipeline/stages/render/house_book.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/view/view.hpp"

#include <utility>

namespace vedette::app {

namespace {

void add_formulas_named_in(const formula::Syntax& syntax, const house::Rules& all, std::vector<std::string>& names) {
    const house::NamedFormula* named =
        syntax.kind == formula::Syntax::Kind::name ? house::called(all.formulas, syntax.text) : nullptr;
    if (named != nullptr && !contains(names, named->name)) {
        names.push_back(named->name);
    }
    for (const formula::Syntax& argument : syntax.arguments) {
        add_formulas_named_in(argument, all, names);
    }
}

/// One that names somebody whom the reader does not know would quietly come to 0.
void drop_unreadable_formulas(house::Rules& rules, const house::Names& names) {
    for (std::size_t index = 0; index < rules.formulas.size();) {
        Diagnostics found;
        house::Formula formula = rules.formulas[index].formula;
        house::bind(formula, rules, names, found, {.may_be_text = true});
        if (found.has_errors()) {
            rules.formulas.erase(rules.formulas.begin() + static_cast<long>(std::exchange(index, 0)));
        } else {
            ++index;
        }
    }
}

} // namespace

house::Rules rules_known_to(const View& view) {
    const house::Rules& all = house::rules_in(view.settings);
    const house::Explanation book = house::explain(
        all, *view.theatre, players_reading(view.settings, view.audience.side.value_or(SideKey{}), view.clock.day));
    const auto among = [](const auto& items, const std::vector<std::string>& names) {
        auto kept = items;
        std::erase_if(kept, [&](const auto& item) { return !contains(names, item.name); });
        return kept;
    };
    std::vector<std::string> formulas = book.open_formulas;
    for (std::size_t index = 0; index < formulas.size(); ++index) {
        add_formulas_named_in(house::called(all.formulas, formulas[index])->formula.syntax, all, formulas);
    }
    house::Rules known{.numbers = among(all.numbers, house::names_among(book.numbers)),
                       .formulas = among(all.formulas, formulas),
                       .orders = among(all.orders, house::names_among(book.orders)),
                       .patterns = among(all.patterns, house::names_among(book.patterns))};
    drop_unreadable_formulas(known, {*view.theatre, view.pieces});
    return known;
}

bool can_answer(const View& view, const house::Query& query, const house::Scene& scene, const house::Board& board) {
    const auto subject = house::subject_for(query.whose, scene, board);
    if (!subject) {
        return false;
    }
    // Its side is then the holder that the reader believes in.
    const bool is_by_holder = subject->level == Level::place && subject->side != view.audience.side;
    if (query.fact == house::Fact::number) {
        const house::Number& number = board.rules.numbers.at(query.number.value());
        const auto owner = subject->owner_at(number.level);
        const Numbers* known = owner ? view.numbers.of(*owner) : nullptr;
        return (number.level == Level::place && number.known_to == house::KnownTo::all) ||
               (known != nullptr && known->values.contains(number.key) &&
                (!is_by_holder || number.level != Level::side));
    }
    const house::FactDeclaration& declared = house::declaration_of(query.fact);
    if (declared.sight != house::Sight::its_commander) {
        return declared.sight == house::Sight::anyone && (declared.needs == house::Needs::nothing || !is_by_holder);
    }
    if (subject->level == Level::formation) {
        const Piece* piece = view.piece(subject->piece.value());
        return piece != nullptr && view.knows_orders_of(*piece);
    }
    if (declared.needs == house::Needs::troops) {
        return view.audience.kind == AudienceKind::side && subject->side == view.audience.side;
    }
    return declared.needs == house::Needs::place || !is_by_holder;
}

} // namespace vedette::app
