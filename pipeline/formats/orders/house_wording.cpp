#include "pipeline/formats/orders/house_wording.hpp"

#include "pipeline/formats/orders/scene.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// With its side, where another side has one that could be taken for it.
std::string name_among_all_sides(const PieceKey& key, const View& view) {
    const Identity* named = orders::known_as(key, view);
    if (named == nullptr) {
        return view.name_of(key);
    }
    const orders::Terms terms = orders::terms_of(named->name);
    const auto could_be_it = [&](const Identity& other) {
        return other.side != named->side &&
               std::ranges::includes(
                   orders::terms_of(fmt::format("{} {} {}", other.name, other.commander, other.label)), terms);
    };
    const bool has_namesake = std::ranges::any_of(view.pieces, could_be_it) ||
                              std::ranges::any_of(view.order_of_battle, could_be_it) ||
                              std::ranges::any_of(view.sightings, could_be_it);
    return has_namesake ? view.theatre->side(named->side).name + ' ' + named->name : named->name;
}

} // namespace

std::string house_order_text(const HouseOrder& order, const View& view, Spelling spell) {
    const house::OwnOrder* own = house::rules_in(view.settings).order(order.name);
    std::string text = order.name;
    if (order.formation) {
        text += ' ' + name_among_all_sides(*order.formation, view);
    } else if (own != nullptr && own->takes == house::Takes::amount) {
        text += ' ' + with_commas(order.amount);
    }
    if (order.place) {
        const bool has_preposition =
            orders::is_one_of(fold(text.substr(text.rfind(' ') + 1)), "at|in|on|upon|to|into|for|of");
        text += (has_preposition ? " " : " at ") + (view.map().*spell)(*order.place);
    }
    return text;
}

std::string side_call_text(const SideCall& call, const View& view, Spelling spell) {
    const HouseOrder& order = call.what.order;
    const bool is_bare = call.cancels && !order.place && !order.formation;
    return fmt::format("{}{}{}", view.audience.side ? "" : view.theatre->side(call.what.side).name + ": ",
                       call.cancels ? "cancel " : "", is_bare ? order.name : house_order_text(order, view, spell));
}

std::vector<std::string> side_order_lines(const View& view) {
    const auto is_his_army = [&](const Piece& piece) { return piece.command.chief == view.audience.player; };
    const bool is_chief = view.audience.player && (std::ranges::any_of(view.order_of_battle, is_his_army) ||
                                                   std::ranges::any_of(view.pieces, is_his_army));
    std::vector<std::string> lines;
    for (const house::OwnOrder& order : house::rules_in(view.settings).orders) {
        if (is_chief && order.by == Level::side && !order.is_secret) {
            lines.push_back(fmt::format("{} ({}):", capitalised(order.name), orders::prompt_for(order.takes)));
        }
    }
    return lines;
}

std::vector<std::string> house_orders_offered(const View& view) {
    std::vector<std::string> offered;
    for (const house::OwnOrder& order : house::rules_in(view.settings).orders) {
        if (order.by != Level::side && !order.is_secret) {
            offered.push_back(order.takes == house::Takes::nothing
                                  ? order.name
                                  : fmt::format("{} ({})", order.name, orders::prompt_for(order.takes)));
        }
    }
    return offered;
}

} // namespace vedette
