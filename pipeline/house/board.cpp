#include "pipeline/house/board.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/view/view.hpp"

#include <set>

namespace vedette::house {
namespace {

std::optional<Subject> camp_led_by(const Battle* battle, bool is_attacker) {
    if (battle == nullptr) {
        return std::nullopt;
    }
    const Combatant& leader = battle->combatant(is_attacker ? battle->attacker : battle->defender);
    return Subject{Level::formation, leader.side, leader.key, leader.at, true};
}

std::optional<Subject> enemy_of(const Scene& scene) {
    if (scene.battle != nullptr && scene.subject.side) {
        if (const Combatant* own = find_by(scene.battle->combatants, &Combatant::side, *scene.subject.side)) {
            return camp_led_by(scene.battle, own->camp() != scene.battle->attacking_side());
        }
    }
    return std::nullopt;
}

} // namespace

Board board_of(const View& view, int day) {
    return {*view.theatre,
            rules_in(view.settings),
            view.relations,
            view.holdings,
            view.numbers,
            day,
            [&view](const PieceKey& key) { return view.piece(key); },
            [&view](const auto& visit) { std::ranges::for_each(view.pieces, visit); }};
}

Subject Subject::of(const Owner& owner, const Board& board) {
    if (const Piece* piece = owner.piece ? board.piece(*owner.piece) : nullptr) {
        return of(*piece);
    }
    const SideKey* holder = owner.place ? find_in(board.holdings, *owner.place) : nullptr;
    return {owner.level(), holder != nullptr ? *holder : owner.side, owner.piece, owner.place};
}

std::optional<Owner> Subject::owner_at(Level wanted) const {
    Owner owner;
    switch (wanted) {
    case Level::side: owner.side = side; break;
    case Level::formation: owner.piece = piece; break;
    case Level::place: owner.place = place; break;
    case Level::campaign: break;
    }
    return owner.level() == wanted ? std::optional(owner) : std::nullopt;
}

std::string Subject::key(const Map& map) const {
    switch (level) {
    case Level::side: return side.value().text;
    case Level::formation: return piece.value().text;
    case Level::place: return map.geometry->key(place.value());
    case Level::campaign: break;
    }
    return "";
}

std::optional<Subject> subject_for(const Who& who, const Scene& scene, const Board& board) {
    const Subject& subject = scene.subject;
    const auto of_side = [&](const std::optional<SideKey>& side) {
        return side ? std::optional(Subject{Level::side, side, std::nullopt, subject.place}) : std::nullopt;
    };
    switch (who.role) {
    case Role::attacker: return camp_led_by(scene.battle, true);
    case Role::defender: return camp_led_by(scene.battle, false);
    case Role::winner:
    case Role::loser:
        if (scene.battle == nullptr || !scene.winner) {
            return std::nullopt;
        }
        return camp_led_by(scene.battle,
                           (scene.winner == scene.battle->attacking_side()) == (who.role == Role::winner));
    case Role::enemy: return enemy_of(scene);
    case Role::old_holder: return of_side(scene.old_holder);
    case Role::target: return scene.target;
    case Role::side: return of_side(subject.side);
    case Role::place: return subject.place ? std::optional(Subject::of({.place = subject.place}, board)) : std::nullopt;
    case Role::named: return Subject::of(who.named, board);
    case Role::subject: break;
    }
    return subject;
}

std::vector<PieceKey> formations_of(const Subject& subject, const Scene& scene, const Board& board) {
    std::vector<PieceKey> keys;
    if (subject.is_camp && scene.battle != nullptr) {
        for (const Combatant& each : scene.battle->combatants) {
            if (each.camp() == subject.side && each.kind != PieceKind::headquarters) {
                keys.push_back(each.key);
            }
        }
    } else if (subject.piece) {
        keys.push_back(*subject.piece);
    } else if (subject.level != Level::campaign) {
        board.each_piece([&](const Piece& piece) {
            if (piece.is_corps() && piece.at &&
                (subject.level == Level::side ? piece.side == subject.side : piece.at == subject.place)) {
                keys.push_back(piece.key);
            }
        });
    }
    return keys;
}

std::vector<Subject> subjects_at(Level level, const Board& board) {
    std::vector<Subject> subjects;
    std::set<Owner> owners;
    switch (level) {
    case Level::campaign: return {Subject{}};
    case Level::formation:
        board.each_piece([&](const Piece& piece) {
            if (piece.is_corps() && piece.at) {
                subjects.push_back(Subject::of(piece));
            }
        });
        break;
    case Level::side:
        for (const Side& side : board.theatre.sides) {
            owners.insert({.side = side.key});
        }
        break;
    case Level::place:
        for (const Place place : board.theatre.holdable) {
            owners.insert({.place = place});
        }
        for (const Town& town : board.theatre.map->towns) {
            owners.insert({.place = town.at});
        }
        for (const auto& [place, numbers] : board.numbers.places) {
            owners.insert({.place = place});
        }
        break;
    }
    for (const Owner& owner : owners) {
        subjects.push_back(Subject::of(owner, board));
    }
    return subjects;
}

} // namespace vedette::house
