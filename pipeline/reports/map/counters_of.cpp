#include "pipeline/reports/map/counters_of.hpp"

#include "pipeline/reports/map/designation.hpp"
#include "pipeline/reports/map/standing.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/view/last_news.hpp"

#include <algorithm>

namespace vedette {
namespace {

map::Arm drawn_arm(Arm arm) {
    switch (arm) {
    case Arm::cavalry: return map::Arm::cavalry;
    case Arm::artillery: return map::Arm::artillery;
    case Arm::machine_guns: return map::Arm::machine_guns;
    case Arm::transport: return map::Arm::transport;
    case Arm::infantry:
    case Arm::command: break;
    }
    return map::Arm::infantry;
}

/// Turns pieces into counters, for one view.
class CounterMaker {
public:
    explicit CounterMaker(const View& view)
        : view_(view), supplies_matter_(!view.depots.empty() || !events_of<SuppliesChanged>(view.events).empty()) {
        const auto note = [this](const auto& list) {
            for (const Identity& piece : list) {
                if (!is_detached(piece)) {
                    known_.push_back(&piece);
                }
            }
        };
        note(view.pieces);
        note(view.sightings);
        for (const Battle& battle : view.battles) {
            note(battle.combatants);
        }
    }

    map::Headquarters flag(const Identity& piece, Place at) const {
        return {.cell = at.index(),
                .livery = livery_of(*view_.theatre, piece.side, piece.army),
                .commander = piece.name,
                .key = piece.key.text};
    }

    map::Counter of_units(const Identity& piece, Place at, const std::vector<Unit>& units) const {
        map::Counter counter = blank(piece, at, leading_arm(units));
        counter.strength = with_commas(strength_of(units));
        if (const int full = full_strength_of(units); full > 0) {
            counter.share_of_full = static_cast<double>(strength_of(units)) / full;
        }
        return counter;
    }

    map::Counter of_piece(const Piece& piece) const {
        map::Counter counter = of_units(piece, *piece.at, piece.units);
        if (piece.kind == PieceKind::convoy) {
            const Noun* turn = find_in(view_.theatre->nouns, "turn");
            counter.strength =
                turn != nullptr ? count_of(piece.supplies, turn->one, turn->many) : count_of(piece.supplies, "day");
        }
        counter.entrenched = piece.posture.entrenched;
        counter.short_of_supplies = is_short(piece, piece.supplies);
        if (const Piece* head = piece.kind == PieceKind::tail && piece.parent ? view_.piece(*piece.parent) : nullptr) {
            counter.designation = designation(*head);
        }
        return counter;
    }

    map::Counter of_news(const Identity& piece, const LastNews& news) const {
        map::Counter counter = blank(piece, *news.at, news.arm);
        // A headquarters that nobody could make out.
        if (news.arm == Arm::command && piece.kind == PieceKind::corps) {
            counter.arm = map::Arm::unknown;
        }
        if (is_fresh(news)) {
            counter.strength = news.figure();
            counter.may_have_moved = !news.is_current;
        } else {
            counter.last_seen = (view_.audience.side == piece.side ? "as of " : "seen ") + day_of(news);
        }
        counter.short_of_supplies = news.supplies && is_short(piece, *news.supplies);
        return counter;
    }

    map::Headquarters flag_of_news(const Identity& piece, const LastNews& news) const {
        map::Headquarters headquarters = flag(piece, *news.at);
        headquarters.last_seen = is_fresh(news) ? "" : day_of(news);
        headquarters.may_have_moved = is_fresh(news) && !news.is_current;
        return headquarters;
    }

private:
    /// Only the news of an earlier day is drawn as a ghost.
    bool is_fresh(const LastNews& news) const { return news.is_current || news.day == view_.clock.day; }

    std::string day_of(const LastNews& news) const { return short_date(view_.theatre->date_of(news.day)); }

    /// Or raised by a house rule: its number alone could be taken for that of a listed formation.
    bool is_detached(const Identity& piece) const {
        const Piece* known = view_.piece(piece.key);
        return known != nullptr && known->is_corps() && (known->parent || !known->pattern.empty());
    }

    std::string designation(const Identity& piece) const {
        return is_detached(piece) ? detached_designation_of(piece) : designation_of(piece, known_);
    }

    std::string echelon(const Identity& piece) const {
        return is_detached(piece) ? detached_echelon_of(piece) : echelon_of(piece);
    }

    map::Counter blank(const Identity& piece, Place at, Arm arm) const {
        return {.cell = at.index(),
                .livery = livery_of(*view_.theatre, piece.side, piece.army),
                .designation = designation(piece),
                .echelon = echelon(piece),
                .arm = piece.kind == PieceKind::convoy ? map::Arm::transport : drawn_arm(arm),
                .key = piece.key.text,
                .standing = standing_of(view_, piece.side)};
    }

    bool is_short(const Identity& piece, int supplies) const {
        return supplies_matter_ && supplies <= 1 &&
               (piece.kind == PieceKind::corps || piece.kind == PieceKind::garrison);
    }

    const View& view_;
    bool supplies_matter_;
    std::vector<const Identity*> known_;
};

} // namespace

map::Livery livery_of(const Theatre& theatre, const SideKey& side, const std::string& army) {
    const auto index = static_cast<std::size_t>(&theatre.side(side) - theatre.sides.data());
    return {index, canvas::parse_colour(theatre.colour_of(side, army)).value_or(canvas::rgb(0x555555))};
}

void add_known_pieces(map::Scene& scene, const View& view) {
    const CounterMaker maker(view);
    std::map<PieceKey, std::size_t> counters;
    for (const Piece& piece : view.pieces) {
        if (piece.at && piece.is_headquarters()) {
            scene.headquarters.push_back(maker.flag(piece, *piece.at));
        } else if (piece.at) {
            counters[piece.key] = scene.counters.size();
            scene.counters.push_back(maker.of_piece(piece));
        }
    }
    for (const auto& [key, index] : counters) {
        const Piece& piece = *view.piece(key);
        if (piece.kind == PieceKind::tail && piece.parent && counters.contains(*piece.parent)) {
            scene.counters[index].head = counters.at(*piece.parent);
        }
    }
    for (const Identity* piece : pieces_heard_of(view)) {
        const LastNews news = last_news(view, piece->key);
        if (news.at && piece->kind == PieceKind::headquarters) {
            scene.headquarters.push_back(maker.flag_of_news(*piece, news));
        } else if (news.at) {
            scene.counters.push_back(maker.of_news(*piece, news));
        }
    }
    stack_friends(scene.counters, view);
}

void add_combatants(map::Scene& scene, const View& view, const Battle& battle) {
    const CounterMaker maker(view);
    for (const Combatant& combatant : battle.combatants) {
        if (combatant.kind == PieceKind::headquarters) {
            scene.headquarters.push_back(maker.flag(combatant, combatant.at));
        } else {
            scene.counters.push_back(maker.of_units(combatant, combatant.at, combatant.units));
            scene.counters.back().entrenched = combatant.entrenched;
        }
    }
    stack_friends(scene.counters, view);
}

} // namespace vedette
