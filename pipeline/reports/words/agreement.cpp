#include "pipeline/reports/words/agreement.hpp"

#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "pipeline/view/aliases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace vedette {
namespace {

std::string plural_verb(const std::string& verb) {
    if (verb == "is" || verb == "was" || verb == "has") {
        return verb == "is" ? "are" : (verb == "was" ? "were" : "have");
    }
    if (!verb.ends_with('s') || verb.ends_with("ss") || verb == "as" || verb == "its" || verb == "his") {
        return verb;
    }
    if (verb.ends_with("ies") && verb.size() > 4) {
        return verb.substr(0, verb.size() - 3) + 'y';
    }
    const bool adds_es =
        verb.ends_with("ches") || verb.ends_with("shes") || verb.ends_with("sses") || verb.ends_with("oes");
    return verb.substr(0, verb.size() - (adds_es ? 2 : 1));
}

/// The rest of a sentence, from its verb.
std::string said_of_many(std::string rest) {
    const std::size_t end = std::min(rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), rest.size());
    rest.replace(0, end, plural_verb(rest.substr(0, end)));
    for (const std::string verb : {"was", "is", "has", "loses", "halts", "attacks", "declines", "watches"}) {
        rest =
            replace_all(std::move(rest), fmt::format(", and {} ", verb), fmt::format(", and {} ", plural_verb(verb)));
    }
    for (const auto& [one, many] : {std::pair(" as it was instructed", " as they were instructed"),
                                    {" its arms", " their arms"},
                                    {" its distance", " their distance"},
                                    {" its goal", " their goal"},
                                    {" its march", " their march"}}) {
        rest = replace_all(std::move(rest), one, many);
    }
    return rest;
}

} // namespace

bool is_plural_name(std::string_view name) {
    static constexpr std::array<std::string_view, 22> endings{
        "guards",  "hussars", "oons",   "cossacks", "guerrillas", "eers",      "iers",    "lancers",
        "eurs",    "ians",    "uhlans", "rifles",   "scouts",     "partisans", "rangers", "slingers",
        "archers", "gauls",   "troops", "levies",   "elephants",  "irregulars"};
    const std::string folded = fold(name);
    const std::vector<std::string> words =
        split(folded.substr(0, std::min(folded.find(" of "), folded.find('('))), " ");
    if (words.empty() || !words.back().ends_with('s')) {
        return !words.empty() && words.back().size() > 6 && words.back().ends_with("men");
    }
    const std::string& noun = words.back();
    // After "the" or "Platov's" it is no general's name.
    const bool is_common = words.size() > 1 && (words[0] == "the" || has_possessive(words[0]));
    return std::ranges::any_of(endings, [&](std::string_view ending) { return noun.ends_with(ending); }) ||
           (is_common && !noun.ends_with("corps") && !noun.ends_with("ss") && !noun.ends_with("us") &&
            !noun.ends_with("'s"));
}

Agreement::Agreement(const View& view) {
    const auto add = [&](const Identity& piece) {
        if (piece.kind != PieceKind::headquarters && !is_alias(piece.key) && is_plural_name(piece.name)) {
            plurals_.insert(plurals_.end(), {piece.name, in_prose(piece), capitalised(in_prose(piece))});
        }
    };
    std::ranges::for_each(view.pieces, add);
    std::ranges::for_each(view.sightings, add);
    for (const NewsTold* told : events_of<NewsTold>(view.events)) {
        umpires_texts_.push_back(told->text);
    }
    for (const Ruled* ruled : events_of<Ruled>(view.events)) {
        umpires_texts_.push_back(ruled->reason);
    }
    for (const HouseOrderEnded* ended : events_of<HouseOrderEnded>(view.events)) {
        umpires_texts_.push_back(ended->excuse);
    }
    std::erase(umpires_texts_, "");
    std::ranges::sort(plurals_);
    plurals_.erase(std::unique(plurals_.begin(), plurals_.end()), plurals_.end());
}

std::string Agreement::operator()(std::string text) const {
    if (std::ranges::any_of(umpires_texts_,
                            [&](const std::string& his) { return text.find(his) != std::string::npos; })) {
        return text;
    }
    for (const std::string& name : plurals_) {
        for (std::size_t at = text.find(name + ' '); at != std::string::npos; at = text.find(name + ' ', at + 1)) {
            if (const std::string_view before = trim(std::string_view(text).substr(0, at));
                before.empty() || before.ends_with('.')) {
                const std::size_t verb = at + name.size() + 1;
                const std::size_t size = std::min(text.find(". ", verb), text.size()) - verb;
                text.replace(verb, size, said_of_many(text.substr(verb, size)));
            }
        }
    }
    return text;
}

} // namespace vedette
