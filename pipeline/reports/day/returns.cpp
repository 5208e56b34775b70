#include "pipeline/reports/day/returns.hpp"

#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/rules_in_force.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/rules/combat/camps.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

std::string stocks_of(const View& view, const SideKey& side) {
    std::vector<std::string> stocks;
    for (const Depot& depot : view.depots) {
        if (depot.side == side) {
            const std::string amount = depot.supplies == 0   ? "nothing"
                                       : depot.supplies == 1 ? "one day's food"
                                                             : in_words(depot.supplies) + " days' food";
            stocks.push_back(fmt::format("{} at {}", amount, view.map().name(depot.at)));
        }
    }
    return stocks.empty() ? "" : sentence(nation_of(view, side).says("have ", "has ") + list_of(stocks));
}

std::string cuts_of(const View& view, const SideKey& side) {
    std::vector<std::string> sentences;
    for (const SupplyCut* cut : events_of<SupplyCut>(view.events)) {
        const auto is_its = [&](const Depot& depot) { return depot.at == cut->depot && depot.side == side; };
        if (std::ranges::any_of(view.depots, is_its)) {
            const std::string depot = view.map().name(cut->depot);
            sentences.push_back(cut->main_route ? fmt::format("The main supply route to {} is cut.", depot)
                                                : fmt::format("With the enemy so near, {} gathered nothing.", depot));
        }
    }
    return paragraph(sentences);
}

std::string shortages_of(const View& view, const SideKey& side) {
    std::vector<std::string> empty;
    std::vector<std::string> low;
    for (const Identity* known : known_pieces(view)) {
        const Piece* piece = view.piece(known->key);
        if (piece != nullptr && piece->side == side && piece->at && eats(view, *piece) && piece->supplies <= 1) {
            (piece->supplies == 0 ? empty : low).push_back(in_prose(*piece));
        }
    }
    const auto told = [](const std::vector<std::string>& names, std::string_view what) {
        return names.empty()
                   ? ""
                   : sentence(fmt::format("{} {} {}", list_of(names), names.size() == 1 ? "has" : "have", what));
    };
    return paragraph({told(empty, "nothing left to eat"), told(low, "food for only one more day")});
}

std::string losses_of(const View& view, const SideKey& side) {
    int in_battle = 0;
    for (const Battle& battle : view.battles) {
        const SideFigures figures = figures_of_side(battle, side);
        in_battle += battle.ended == view.clock.day ? figures.losses - figures.prisoners : 0;
    }
    PieceDay all;
    int restored = 0;
    for (const StrengthChanged* changed : events_of<StrengthChanged>(view.events)) {
        if (const Identity* piece = view.identity(changed->piece); piece != nullptr && piece->side == side) {
            const bool is_restored = changed->cause == StrengthCause::house_rule && changed->change > 0;
            (is_restored ? restored : all.strength[changed->cause]) += changed->change;
        }
    }
    const Measure measure = view.theatre->measure;
    std::vector<std::string> losses;
    const auto add = [&](int lost, std::string_view how) {
        if (lost > 0) {
            losses.push_back(
                fmt::format("{} {}", losses.empty() ? strength_text(lost, measure) : with_commas(lost), how));
        }
    };
    add(std::max(in_battle, -all.change(StrengthCause::battle)), "in battle");
    add(-all.change(StrengthCause::surrender), "as prisoners");
    add(-all.change(StrengthCause::hunger), "to hunger");
    add(-all.change(StrengthCause::straggling), "on the march");
    add(-all.change(StrengthCause::house_rule), "by house rules");
    const int back = restored + all.change(StrengthCause::regrouping) + all.change(StrengthCause::returns);
    const std::string nation = nation_of(view, side).name;
    if (losses.empty()) {
        return back > 0 ? sentence(fmt::format("{} got back {} overnight", nation, strength_text(back, measure))) : "";
    }
    return sentence(fmt::format("{} lost {}{}", nation, list_of(losses),
                                back > 0 ? fmt::format(", and got back {} overnight", with_commas(back)) : ""));
}

} // namespace

std::vector<std::string> supply_returns(const View& view) {
    std::vector<std::string> returns;
    for (const Side& side : view.theatre->sides) {
        returns.push_back(
            paragraph({stocks_of(view, side.key), cuts_of(view, side.key), shortages_of(view, side.key)}));
    }
    std::erase(returns, "");
    return returns;
}

std::vector<std::string> loss_returns(const View& view) {
    std::vector<std::string> returns;
    std::ranges::transform(view.theatre->sides, std::back_inserter(returns),
                           [&](const Side& side) { return losses_of(view, side.key); });
    std::erase(returns, "");
    return returns;
}

} // namespace vedette
