// The part of Scene that finds the friend, the ally or the enemy whom an order is about.

#include "pipeline/formats/orders/new_formations.hpp"
#include "pipeline/formats/orders/scene.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::orders {

const Piece* Scene::take_friend(Cursor& cursor) const {
    cursor.take_all("the|my");
    while (!sees_subject(cursor) && cursor.sees(Sense::title)) {
        cursor.skip_phrase();
    }
    const std::optional<NamePhrase> phrase = roll_->take_phrase(cursor);
    if (!phrase) {
        return nullptr;
    }
    std::vector<const Nameable*> found = own_matches(*phrase);
    std::erase_if(found, [](const Nameable* each) { return !each->is_piece; });
    if (found.empty()) {
        throw Unclear{no_such_formation(phrase->typed)};
    }
    if (found.size() > 1) {
        ask_which(*phrase, found);
    }
    const Piece* piece = own_piece(found.front()->pieces.front());
    if (is_yet_to_be_made(*piece)) {
        throw Unclear{
            fmt::format("{} is only now being detached, so name the place that it is going to.", piece->name)};
    }
    return piece;
}

const Roll& Scene::foreigners(const SideKey& side, Relation relation) const {
    if (const Roll* known = find_in(foreign_rolls_, std::pair(side, relation))) {
        return *known;
    }
    std::vector<const Identity*> others;
    std::ranges::for_each(view_->pieces, [&](const Piece& piece) { others.push_back(&piece); });
    std::ranges::for_each(view_->sightings, [&](const Sighting& seen) { others.push_back(&seen); });
    std::erase_if(others, [&](const Identity* each) {
        const Sighting* seen = view_->sighting(each->key);
        return each->side == side || view_->relations.between(each->side, side) != relation ||
               each->kind == PieceKind::tail || (seen != nullptr && seen->nameless);
    });
    return foreign_rolls_.try_emplace(std::pair(side, relation), others, *view_->theatre).first->second;
}

const Identity* Scene::take_foreigner(Cursor& cursor, const SideKey& side, Relation relation) const {
    const Roll& roll = foreigners(side, relation);
    Cursor end = cursor;
    end.take("the");
    const std::optional<NamePhrase> phrase = roll.take_phrase(end);
    std::vector<const Nameable*> found = phrase ? roll.matches(*phrase) : std::vector<const Nameable*>();
    std::erase_if(found, [](const Nameable* each) { return !each->is_piece; });
    if (found.size() > 1) {
        ask_which(phrase.value(), found);
    }
    cursor = found.empty() ? cursor : end;
    return found.empty() ? nullptr : view_->identity(found.front()->pieces.front());
}

const Identity* Scene::take_friend_or_ally(Cursor& cursor) const {
    if (const auto& side = view_->audience.side; side && !view_->relations.allies_of(*side).empty()) {
        Cursor own = cursor;
        own.take_all("the|my");
        const std::optional<NamePhrase> phrase = roll_->take_phrase(own);
        const bool is_ours = phrase && !own_matches(*phrase).empty();
        Cursor theirs = cursor;
        const bool may_be_longer = !is_ours || (!own.done() && own.rest().front().is_capitalised());
        const Identity* ally = may_be_longer ? take_foreigner(theirs, *side, Relation::alliance) : nullptr;
        if (ally != nullptr && (!is_ours || theirs.rest().size() < own.rest().size())) {
            cursor = theirs;
            return ally;
        }
    }
    return take_friend(cursor);
}

std::optional<PieceKey> Scene::take_enemy(Cursor& cursor, const SideKey& side) const {
    const Roll& roll = foreigners(side, Relation::war);
    const std::optional<NamePhrase> phrase = roll.take_phrase(cursor);
    if (!phrase) {
        return std::nullopt;
    }
    std::vector<const Nameable*> found = roll.matches(*phrase);
    std::erase_if(found, [](const Nameable* each) { return !each->is_piece; });
    if (found.empty()) {
        throw Unclear{fmt::format("no enemy called \"{}\" has been seen. Name the place instead.", phrase->typed)};
    }
    if (found.size() > 1) {
        ask_which(*phrase, found);
    }
    return found.front()->pieces.front();
}

} // namespace vedette::orders
