#include "pipeline/reports/site/digest_texts.hpp"

namespace vedette {
namespace {

void for_each_telling(auto& digest, auto&& visit) {
    visit(digest.title);
    visit(digest.headline);
    visit(digest.map_alt);
    std::ranges::for_each(digest.summary, visit);
    for (auto& battle : digest.battles) {
        visit(battle.result);
        visit(battle.summary);
    }
    for (auto& piece : digest.pieces) {
        visit(piece.account);
    }
    for (auto& [town, text] : digest.towns) {
        visit(text);
    }
}

} // namespace

Digest in_own_words(Digest digest, const View& view) {
    if (const Parlance parlance = parlance_of(view); !parlance.is_usual()) {
        for_each_telling(digest, [&](std::string& text) { text = parlance(text); });
    }
    return digest;
}

Parlance parlance_of(const Chronicle& chronicle) {
    Parlance parlance = parlance_of(*chronicle.latest);
    if (parlance.is_usual()) {
        return parlance;
    }
    for (const Digest& day : chronicle.days) {
        for_each_telling(day, [&](const std::string& text) { parlance.spare(text); });
        for (const PieceDigest& piece : day.pieces) {
            parlance.spare(piece.name);
        }
    }
    return parlance;
}

} // namespace vedette
