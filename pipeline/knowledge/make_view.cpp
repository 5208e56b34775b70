#include "pipeline/knowledge/make_view.hpp"

#include "pipeline/house/conditions.hpp"
#include "pipeline/knowledge/aliases.hpp"
#include "pipeline/knowledge/bridges.hpp"
#include "pipeline/knowledge/chain_of_command.hpp"
#include "pipeline/knowledge/disclosure.hpp"
#include "pipeline/knowledge/house_view.hpp"
#include "pipeline/knowledge/rumours.hpp"
#include "pipeline/knowledge/secret_falls.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/support/lists.hpp"

#include <set>

namespace vedette {
namespace {

bool is_overt(const Happening& what) {
    switch (secrecy_of(what)) {
    case Secrecy::overt: return true;
    case Secrecy::confidential: break;
    }
    return false;
}

class Censor {
public:
    Censor(const Truth& truth, const Audience& audience)
        : truth_(truth), position_(truth.position), audience_(audience), fog_(truth.settings.get(setting::fog)),
          is_public_(audience.kind == AudienceKind::everyone),
          whole_(audience.kind == AudienceKind::umpire || (is_public_ && truth.revealed)),
          sees_all_(whole_ || fog_ == Fog::none ||
                    (is_public_ && truth.settings.get(setting::public_shows) == PublicShows::all)),
          by_commander_(fog_ == Fog::commander && audience.player) {
        if (by_commander_) {
            gather_eyes();
        } else {
            known_ = known_to_side();
        }
    }

    View view() const {
        View view{.audience = audience_,
                  .theatre = truth_.theatre,
                  .clock = whole_ ? position_.clock : as_told(position_.clock),
                  .whole = whole_};
        view.broken_bridges = sees_all_ ? position_.broken_bridges : believed_broken(position_, known_);
        view.verdict = position_.verdict;
        view.relations = position_.relations;
        view.laurels = position_.laurels;
        std::ranges::copy_if(position_.reminders, std::back_inserter(view.reminders), [&](const Reminder& reminder) {
            return audience_.kind == AudienceKind::umpire || (audience_.player && reminder.from == audience_.player);
        });
        view.holdings = sees_all_ || position_.verdict ? position_.holdings : known_.holdings;
        view.hearsay = whole_ ? hearsay_in(position_) : std::vector<Hearsay>();
        add_couriers(view);
        add_forces(view);
        add_people(view);
        add_battles(view);
        add_events(view);
        for (Assignment& assignment : truth_.settings.assignments()) {
            if (concerns(view, assignment.scope)) {
                assignment.where = {};
                view.settings.set(assignment);
            }
        }
        add_house_state(view, position_, truth_.settings);
        return view;
    }

private:
    /// What everyone knows, for the public and for a side that has yet to look round.
    const Knowledge& known_to_side() const {
        const Knowledge* known = audience_.side ? find_in(position_.side_knowledge, *audience_.side) : nullptr;
        return known != nullptr ? *known : position_.common_knowledge;
    }

    /// A player sees through his own pieces, and through those of his army that he is in touch with.
    void gather_eyes() {
        Settings in_force = truth_.settings;
        house::impose(in_force, position_.house.settings);
        const ChainOfCommand chain(position_, *truth_.theatre->map->geometry, in_force);
        const Piece* seat = chain.seat_of(*audience_.player);
        // Of two beliefs that are as fresh as each other, his own stands.
        if (seat != nullptr && seat->side == audience_.side) {
            pool(find_in(position_.commander_knowledge, seat->key));
        }
        for (const auto& [key, piece] : position_.pieces) {
            if (piece.side == audience_.side && chain.sees_through(*audience_.player, piece)) {
                eyes_.insert(key);
                pool(find_in(position_.commander_knowledge, key));
            }
        }
        pool_bridges();
    }

    /// Where those through whom he sees disagree about a bridge, his side's latest news of it stands. To side with
    /// whoever is right would tell him that the enemy has mended a bridge, since one who never saw it broken is right.
    void pool_bridges() {
        std::size_t sources = 0;
        std::map<Border, std::size_t> mistaken;
        for (const PieceKey& key : eyes_) {
            if (const Knowledge* knowledge = find_in(position_.commander_knowledge, key)) {
                ++sources;
                for (const Border bridge : knowledge->mistaken_bridges) {
                    ++mistaken[bridge];
                }
            }
        }
        if (sources == 0) {
            known_.mistaken_bridges = position_.common_knowledge.mistaken_bridges;
        }
        for (const auto& [bridge, count] : mistaken) {
            if (count == sources || contains(known_to_side().mistaken_bridges, bridge)) {
                known_.mistaken_bridges.push_back(bridge);
            }
        }
    }

    void pool(const Knowledge* knowledge) {
        if (knowledge != nullptr) {
            for (const auto& [key, sighting] : knowledge->sightings) {
                learn(known_, sighting);
            }
            known_.holdings.insert(knowledge->holdings.begin(), knowledge->holdings.end());
        }
    }

    bool is_own(const Piece& piece) const {
        return by_commander_ ? eyes_.contains(piece.key) : piece.side == audience_.side;
    }

    void add_forces(View& view) const {
        for (const auto& [key, piece] : position_.pieces) {
            if (whole_ || is_own(piece)) {
                view.pieces.push_back(piece);
            } else if (sees_all_) {
                view.pieces.push_back(seen_from_outside(piece));
            }
        }
        if (audience_.player) {
            add_order_of_battle(view);
        }
        for (const auto& [key, seen] : known_.sightings) {
            if (!sees_all_ && view.piece(key) == nullptr) {
                view.sightings.push_back(as_told(seen));
            }
        }
        for (const auto& [place, depot] : position_.depots) {
            if (whole_ || depot.side == audience_.side) {
                view.depots.push_back(depot);
            } else if (sees_all_ || is_shared(depot)) {
                view.depots.push_back(seen_from_outside(depot));
            }
        }
    }

    /// A formation that was detached without his knowledge, and that no order to one of his own names.
    bool is_unheard_of(const Piece& piece) const {
        const auto names_it = [&](const PieceKey& key) {
            const Piece& own = position_.pieces.at(key);
            return own.order.target == piece.key ||
                   std::ranges::count(own.pending.provisos, std::optional(piece.key), &Proviso::awaited) > 0;
        };
        return piece.is_corps() && piece.parent && !is_own(piece) && !known_.sightings.contains(piece.key) &&
               std::ranges::none_of(eyes_, names_it);
    }

    /// The units of one that he has not heard of are still with their corps, on paper.
    void add_order_of_battle(View& view) const {
        std::vector<const Piece*> unheard_of;
        for (const auto& [key, piece] : position_.pieces) {
            if (piece.side == audience_.side && is_unheard_of(piece)) {
                unheard_of.push_back(&piece);
            } else if (piece.side == audience_.side) {
                view.order_of_battle.push_back(is_own(piece) ? piece : on_paper(piece));
            }
        }
        for (const Piece* piece : unheard_of) {
            const Piece* corps = piece;
            while (corps != nullptr && is_unheard_of(*corps)) {
                corps = find_in(position_.pieces, corps->parent.value());
            }
            if (corps != nullptr && corps->side == piece->side && !is_own(*corps)) {
                Piece& listed = *std::ranges::find(view.order_of_battle, corps->key, &Piece::key);
                std::ranges::move(on_paper(*piece).units, std::back_inserter(listed.units));
            }
        }
    }

    bool is_shared(const Depot& depot) const {
        return audience_.side && position_.are_friends(*audience_.side, depot.side) &&
               contains(truth_.settings.get(setting::allies_share), Shared::depots);
    }

    /// A rider on the road is the umpire's secret, since his sender is not told if he is taken. An order that has been
    /// handed over is known to whoever knows its formation in full.
    void add_couriers(View& view) const {
        for (const Courier& courier : position_.couriers) {
            if (whole_) {
                view.couriers.push_back(courier);
            } else if (courier.arrived && is_own(position_.pieces.at(courier.message.to))) {
                view.couriers.push_back({.at = courier.at, .message = courier.message.as_told(), .arrived = true});
            }
        }
    }

    void add_people(View& view) const {
        for (const auto& [key, player] : position_.players) {
            if (audience_.kind == AudienceKind::umpire || player.side == audience_.side) {
                view.players.push_back(player);
            } else if (may_write_to(player)) {
                view.players.push_back(seen_from_outside(player));
            }
        }
    }

    bool may_write_to(const Player& player) const {
        return audience_.side &&
               (!position_.at_war(*audience_.side, player.side) || truth_.settings.get(setting::letters_to_enemies));
    }

    void add_battles(View& view) const {
        for (const Battle& battle : position_.battles) {
            Battle& known = view.battles.emplace_back(whole_ ? battle : as_known_to(battle, audience_.side));
            if (!sees_all_) {
                hide_secret_falls(known, position_, audience_.side);
            }
        }
    }

    void add_events(View& view) const {
        view.events.reserve(whole_ ? truth_.events.size() : 0);
        for (const Event& event : truth_.events) {
            if (whole_) {
                view.events.push_back(event);
            } else if (witnessed(event.witnesses) || (sees_all_ && is_overt(event.what)) || watched(event.what)) {
                view.events.push_back({.what = as_understood(as_told(event.what)), .turn = event.turn});
            }
        }
    }

    /// An enemy who was not made out goes by his alias, and another side's letter does not say where it was written.
    Happening as_understood(Happening what) const {
        const auto rename = [&](std::optional<PieceKey>& key) {
            if (key) {
                key = key_known_to(known_, *key);
            }
        };
        if (auto* outcome = std::get_if<OrderOutcome>(&what)) {
            rename(outcome->other);
        } else if (auto* used = std::get_if<ProvisoUsed>(&what)) {
            rename(used->cause);
        } else if (auto* delay = std::get_if<Delayed>(&what)) {
            delay->by = key_known_to(known_, delay->by);
        } else if (auto* post = std::get_if<MessageDelivered>(&what);
                   post != nullptr && post->message.side != audience_.side) {
            post->message.from = {};
        }
        return what;
    }

    bool witnessed(const Witnesses& witnesses) const {
        if (witnesses.everyone) {
            return true;
        }
        if (audience_.player && !witnesses.players.empty()) {
            return contains(witnesses.players, *audience_.player) &&
                   (witnesses.sides.empty() || contains(witnesses.sides, *audience_.side));
        }
        if (!audience_.side || !contains(witnesses.sides, *audience_.side)) {
            return false;
        }
        return !by_commander_ || witnesses.pieces.empty() ||
               std::ranges::any_of(witnesses.pieces, [&](const PieceKey& piece) { return eyes_.contains(piece); });
    }

    /// Whether it is something that the audience's sightings of the day already show.
    bool watched(const Happening& what) const {
        const Overloaded shown{[&](const PlaceTaken& taken) { return was_seen_at(taken.by, taken.place); },
                               [&](const Sighted& sighted) {
                                   const Sighting* observer = find_in(known_.sightings, sighted.by);
                                   return is_public_ && observer != nullptr && !observer->trail.empty() &&
                                          was_seen_at(sighted.piece, sighted.at);
                               }};
        return visit_among<EventKinds<PlaceTaken, Sighted>, bool>(shown, what);
    }

    bool was_seen_at(const PieceKey& piece, Place place) const {
        const Sighting* seen = find_in(known_.sightings, piece);
        return seen != nullptr && !is_rumour(*seen) && seen->day == position_.clock.day && contains(seen->trail, place);
    }

    const Truth& truth_;
    const Position& position_;
    const Audience& audience_;
    Fog fog_;
    bool is_public_;
    bool whole_;
    /// Every piece, but not the orders of other sides.
    bool sees_all_;
    bool by_commander_;
    std::set<PieceKey> eyes_;
    Knowledge known_;
};

} // namespace

View make_view(const Truth& truth, const Audience& audience) {
    return Censor(truth, audience).view();
}

bool concerns(const View& view, const Scope& scope) {
    return view.whole || scope.side.empty() || view.audience.side == SideKey{scope.side};
}

} // namespace vedette
