#include "pipeline/formats/naming.hpp"

#include "pipeline/formats/orders/names.hpp"
#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette {
namespace {

orders::Terms terms_typed(std::string_view typed) {
    orders::Terms terms = orders::terms_of(typed);
    terms.erase("the");
    return terms;
}

/// 4 for the very name, 3 for its words in any form, 2 for those before a bracket, as in "1 Brigade (2 Division)", and
/// 1 for some of them, with perhaps some of the `other` words.
int fit_of(std::string_view typed, const std::string& name, const std::string& other) {
    if (fold(typed) == fold(name)) {
        return 4;
    }
    const orders::Terms wanted = terms_typed(typed);
    if (wanted == terms_typed(name)) {
        return 3;
    }
    if (name.ends_with(')') && wanted == terms_typed(name.substr(0, name.rfind(" (")))) {
        return 2;
    }
    return !wanted.empty() && std::ranges::includes(terms_typed(name + ' ' + other), wanted) ? 1 : 0;
}

template <class Thing>
void keep_if_best(std::vector<const Thing*>& best, int& best_fit, const Thing* thing, int fit) {
    if (fit > best_fit) {
        best.clear();
        best_fit = fit;
    }
    if (fit == best_fit && fit > 0) {
        best.push_back(thing);
    }
}

std::string_view other_words_for(Arm arm) {
    switch (arm) {
    case Arm::infantry: return "infantry foot brigade";
    case Arm::cavalry: return "cavalry horse brigade";
    case Arm::artillery: return "artillery guns gunners battery";
    case Arm::machine_guns:
    case Arm::transport:
    case Arm::command: break;
    }
    return name_of(arm);
}

} // namespace

std::vector<const Identity*> pieces_named(std::string_view typed, std::span<const Identity* const> pieces) {
    std::vector<const Identity*> best;
    int best_fit = 0;
    for (const Identity* piece : pieces) {
        const std::string_view kind = piece->kind == PieceKind::headquarters ? "headquarters" : "";
        const std::string other = fmt::format("{} {} {}", piece->side.text, piece->commander, kind);
        // Its first name still finds it, though not before another's present name.
        const int by_first_name = piece->key.text != piece->name ? fit_of(typed, piece->key.text, other) : 0;
        keep_if_best(best, best_fit, piece, std::max(fit_of(typed, piece->name, other), std::min(by_first_name, 3)));
    }
    return best;
}

std::vector<const Unit*> units_named(std::string_view typed, std::span<const Unit> units) {
    std::vector<const Unit*> best;
    int best_fit = 0;
    for (const Unit& unit : units) {
        keep_if_best(best, best_fit, &unit, fit_of(typed, unit.name, std::string(other_words_for(unit.arm))));
    }
    return best;
}

std::vector<const Identity*> pieces_led_by(std::string_view typed, std::span<const Identity* const> pieces) {
    std::vector<const Identity*> best;
    int best_fit = 0;
    const std::string name = without_rank(typed);
    for (const Identity* piece : pieces) {
        if (!name.empty() && !piece->commander.empty() && piece->kind != PieceKind::tail) {
            keep_if_best(best, best_fit, piece, fit_of(name, without_rank(piece->commander), ""));
        }
    }
    return best;
}

std::string without_rank(std::string_view typed) {
    const std::vector<std::string> words = split(typed, " \t");
    std::size_t name = 0;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string word = slug(words[at]);
        if (orders::is_one_of(word, "general|gen|genl|marshal|marechal|brigadier|colonel|col|commander|leader")) {
            name = at + 1;
        } else if (!orders::is_one_of(word, "the|its|corps|brig|major|maj|lieutenant|lt|field")) {
            break;
        }
    }
    return name == 0 ? std::string(typed) : join(std::span(words).subspan(name), " ");
}

std::string why_not_named(std::string_view typed, const std::vector<std::string>& fitting,
                          const std::vector<std::string>& all, std::string_view among) {
    if (!fitting.empty()) {
        return fmt::format("\"{}\" could be {}. Say which.", typed, list_of(fitting, "or"));
    }
    // The nearest spelling of a name with a wrong number is some other brigade, which is no help.
    const auto best = nearest(typed, all);
    const auto figures = [](std::string text) {
        std::erase_if(text, [](char letter) { return letter < '0' || letter > '9'; });
        return text;
    };
    const bool misspelt = best && figures(*best) == figures(std::string(typed));
    return fmt::format("\"{}\" is not {}. {}", typed, among, misspelt ? suggest(typed, all) : choices_of(all));
}

} // namespace vedette
