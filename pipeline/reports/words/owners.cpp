#include "pipeline/reports/words/owners.hpp"

#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/territory.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Each side counts its own levies, so the umpire may know two of one name.
std::string formation_in_words(const View& view, const PieceKey& key) {
    const Piece* piece = view.piece(key);
    const auto is_namesake = [&](const Piece& other) { return other.side != piece->side && other.name == piece->name; };
    const bool is_doubtful =
        piece != nullptr && !piece->pattern.empty() && std::ranges::any_of(view.pieces, is_namesake);
    return is_doubtful ? fmt::format("{} ({})", in_prose(*piece), view.theatre->side(piece->side).name)
                       : in_prose(view, key);
}

} // namespace

std::string owner_in_words(const View& view, const Owner& owner) {
    if (owner.piece) {
        return formation_in_words(view, *owner.piece);
    }
    if (owner.place) {
        return view.map().name(*owner.place);
    }
    return owner.side ? nation_of(view, *owner.side).name : "the campaign";
}

std::string owners_in_words(const View& view, const std::vector<Owner>& owners, std::size_t most) {
    std::vector<std::string> names;
    std::vector<Place> places;
    for (const Owner& owner : owners) {
        if (owner.place && !owner.piece) {
            places.push_back(*owner.place);
        } else {
            names.push_back(owner_in_words(view, owner));
        }
    }
    if (!places.empty()) {
        names.push_back(places_in_words(view.map(), places, most));
    }
    if (names.size() > most + 1) {
        const std::string others = count_in_words(static_cast<long>(names.size() - most), "other");
        names.resize(most);
        names.push_back(others);
    }
    return list_of(names);
}

std::string by_rule(const View& view, const std::string& name) {
    const house::Rules& rules = house::rules_in(view.settings);
    const auto is_open = [](const house::Heading* heading) { return heading != nullptr && !heading->is_secret; };
    const std::string_view kind = is_open(house::called(rules.rules, name)) ? "rule"
                                  : is_open(rules.order(name))              ? "order"
                                  : is_open(rules.table(name))              ? "table"
                                                                            : "rule";
    return name.empty() ? "" : fmt::format(R"(, by the {} "{}")", kind, name);
}

void Sayings::add(const Owner& owner, std::string text) {
    const auto [place, is_new] = places_.try_emplace(text, all_.size());
    if (is_new) {
        all_.push_back({std::move(text)});
    }
    if (std::vector<Owner>& owners = all_[place->second].owners; !contains(owners, owner)) {
        owners.push_back(owner);
    }
}

} // namespace vedette
