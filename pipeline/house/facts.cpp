#include "pipeline/house/board.hpp"
#include "pipeline/house/fact_binding.hpp"
#include "pipeline/model/tail_mark.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <set>

namespace vedette::house {
namespace {

/// Answers one query of one subject.
class Witness {
public:
    Witness(const Query& query, const Subject& subject, const Scene& scene, const Board& board)
        : query_(query), subject_(subject), scene_(scene), board_(board), map_(*board.theatre.map),
          piece_(subject.piece ? board.piece(*subject.piece) : nullptr), side_(query.side ? query.side : subject.side) {
    }

    long answer(Fraction steps) const {
        switch (query_.fact) {
        case Fact::number: return number();
        case Fact::day: return board_.day;
        case Fact::month: return board_.theatre.date_of(board_.day).month;
        case Fact::year: return year();
        case Fact::in_men: return flag(board_.theatre.measure == Measure::men);
        case Fact::strength: return troops([](const Unit& unit) { return unit.strength(); });
        case Fact::full:
            return troops([](const Unit& unit) { return unit.key.text.ends_with(tail_mark) ? 0 : unit.full; });
        case Fact::infantry: return strength_of_arm(Arm::infantry);
        case Fact::cavalry: return strength_of_arm(Arm::cavalry);
        case Fact::artillery: return strength_of_arm(Arm::artillery);
        case Fact::supplies: return over_own([](const Piece& piece) { return piece.supplies; });
        case Fact::marched: return doings().steps;
        case Fact::marched_dark: return doings().dark_steps;
        case Fact::forced: return flag(doings().forced);
        case Fact::fought: return flag(doings().fought);
        case Fact::hungry: return flag(doings().hungry);
        case Fact::ordered: return flag(key_of(doings().order) == query_.word);
        case Fact::entrenched: return flag(piece_ != nullptr && piece_->posture.entrenched);
        case Fact::grade:
            return piece_ == nullptr ? 0 : flag(piece_->grade == Grade::gifted) - flag(piece_->grade == Grade::poor);
        case Fact::formations:
            return over_all([&](const Piece& piece) { return flag(piece.side == side_ && piece.is_corps()); });
        case Fact::is: return flag(is());
        case Fact::in: return flag(is_on_ground());
        case Fact::at: return flag(subject_.place && contains(places(), *subject_.place));
        case Fact::distance: return distance();
        case Fact::town:
            return town() == nullptr
                       ? 0
                       : 1 + flag(town()->size != TownSize::village) + flag(town()->size == TownSize::city);
        case Fact::walled: return flag(town() != nullptr && town()->walled);
        case Fact::holds:
            return flag(!places().empty() && std::ranges::all_of(places(), [&](Place place) { return holds(place); }));
        case Fact::held: return held();
        case Fact::held_near: return held_near();
        case Fact::holder: return flag(subject_.place && holds(*subject_.place));
        case Fact::unheld: return flag(subject_.place && !board_.holdings.contains(*subject_.place));
        case Fact::at_war:
            return flag(subject_.side && query_.side && board_.relations.at_war(*subject_.side, *query_.side));
        case Fact::enemies: return strength_within(steps, &Relations::at_war);
        case Fact::friends: return strength_within(steps, &Relations::are_friends);
        case Fact::line_home:
            return flag(piece_ != nullptr && piece_->at &&
                        (!board_.has_line_home || board_.has_line_home(*piece_, steps)));
        case Fact::won: return flag(camp() && camp() == scene_.winner);
        case Fact::beaten: return flag(camp() && scene_.winner && camp() != scene_.winner);
        case Fact::attacking: return flag(camp() && camp() == scene_.battle->attacking_side());
        case Fact::losses: return losses();
        case Fact::over_river: return flag(scene_.battle != nullptr && scene_.battle->over_river);
        case Fact::thrown: return scene_.thrown.floor();
        case Fact::target: return scene_.amount;
        case Fact::name:
        case Fact::side:
        case Fact::place: break;
        }
        return 0;
    }

private:
    static long flag(bool is_so) { return is_so ? 1 : 0; }

    long number() const {
        const Number& declared = board_.rules.numbers.at(query_.number.value());
        const auto owner = subject_.owner_at(declared.level);
        return owner ? board_.value(declared, *owner) : 0;
    }

    long year() const {
        const int astronomers = board_.theatre.date_of(board_.day).year;
        return astronomers > 0 ? astronomers : astronomers - 1;
    }

    const Piece::Today& doings() const {
        static const Piece::Today nothing;
        if (piece_ == nullptr || board_.yesterday == nullptr) {
            return piece_ != nullptr ? piece_->today : nothing;
        }
        const Piece::Today* done = find_in(*board_.yesterday, piece_->key);
        return done != nullptr ? *done : nothing;
    }

    long over_all(const auto& count) const {
        long sum = 0;
        board_.each_piece([&](const Piece& piece) { sum += piece.in_play() ? count(piece) : 0; });
        return sum;
    }

    long over_own(const auto& count) const {
        if (subject_.level == Level::side) {
            return over_all([&](const Piece& piece) { return piece.side == subject_.side ? long{count(piece)} : 0; });
        }
        return piece_ != nullptr ? count(*piece_) : 0;
    }

    /// The figures that a strung-out corps has lent to its tail are still its own.
    const Piece* tail() const {
        const Piece* found = piece_ != nullptr ? board_.piece({piece_->key.text + tail_mark}) : nullptr;
        return found != nullptr && found->kind == PieceKind::tail ? found : nullptr;
    }

    long troops(const auto& count) const {
        if (!subject_.is_camp) {
            const auto of_piece = [&](const Piece& piece) {
                long sum = 0;
                std::ranges::for_each(piece.units, [&](const Unit& unit) { sum += count(unit); });
                return sum;
            };
            const Piece* behind = tail();
            return over_own(of_piece) + (behind != nullptr ? of_piece(*behind) : 0);
        }
        long sum = 0;
        for (const Combatant& each : scene_.battle->combatants) {
            for (const Unit& unit : each.units) {
                sum += each.camp() == subject_.side ? count(scene_.battle->after(unit)) : 0;
            }
        }
        return sum;
    }

    long strength_of_arm(Arm arm) const {
        return troops([&](const Unit& unit) { return unit.arm == arm ? unit.strength() : 0; });
    }

    bool is() const {
        if (query_.side) {
            return subject_.side == query_.side;
        }
        return (piece_ != nullptr && contains(words_for(*piece_), query_.word)) ||
               (subject_.level == Level::place && contains(query_.places, subject_.place));
    }

    bool is_on_ground() const {
        if (!subject_.place) {
            return false;
        }
        const Ground& ground = map_.ground_at(*subject_.place);
        return key_of(ground.name) == query_.word || map_word(ground.like) == query_.word;
    }

    std::span<const Place> places() const {
        if (query_.of_target && scene_.target && scene_.target->place) {
            return {&*scene_.target->place, 1};
        }
        return query_.places;
    }

    long distance() const {
        std::optional<int> least;
        for (const Place place : subject_.place ? places() : std::span<const Place>()) {
            const int steps = map_.geometry->distance(*subject_.place, place);
            least = std::min(least.value_or(steps), steps);
        }
        return least.value_or(0);
    }

    const Town* town() const { return subject_.place ? map_.town_at(*subject_.place) : nullptr; }

    bool holds(Place place) const {
        const SideKey* holder = find_in(board_.holdings, place);
        return holder != nullptr && *holder == side_;
    }

    long held() const {
        long sum = 0;
        for (const auto& [place, holder] : board_.holdings) {
            if (holder == side_) {
                sum += query_.number ? board_.value(board_.rules.numbers.at(*query_.number), {.place = place}) : 1;
            }
        }
        return sum;
    }

    /// Towns are next to each other however many stages of road lie between.
    long held_near() const {
        std::vector<Place> open(subject_.place ? 1 : 0, subject_.place.value_or(Place{}));
        std::set<Place> met(open.begin(), open.end());
        long count = 0;
        for (std::size_t index = 0; index < open.size(); ++index) {
            for (const Place next : map_.geometry->neighbours(open[index])) {
                if (met.insert(next).second) {
                    count += flag(holds(next));
                    if (map_.geometry->milestone(next) && !board_.theatre.can_be_held(next)) {
                        open.push_back(next);
                    }
                }
            }
        }
        return count;
    }

    long strength_within(Fraction steps, bool (Relations::*counts)(const SideKey&, const SideKey&) const) const {
        if (!subject_.place || !subject_.side) {
            return 0;
        }
        const long reach = steps.floor();
        const Piece* behind = tail();
        return over_all([&](const Piece& other) {
            const bool is_near = other.at && &other != piece_ && &other != behind &&
                                 map_.geometry->distance(*subject_.place, *other.at) <= reach;
            return is_near && (board_.relations.*counts)(*subject_.side, other.side) ? other.strength() : 0;
        });
    }

    std::optional<SideKey> camp() const {
        const Combatant* own = scene_.battle != nullptr && subject_.side
                                   ? find_by(scene_.battle->combatants, &Combatant::side, *subject_.side)
                                   : nullptr;
        return own != nullptr ? std::optional(own->camp()) : std::nullopt;
    }

    long losses() const {
        long sum = 0;
        for (const Combatant& each :
             scene_.battle != nullptr ? std::span(scene_.battle->combatants) : std::span<const Combatant>()) {
            const bool is_own = subject_.is_camp ? each.camp() == subject_.side
                                : subject_.piece ? each.key == subject_.piece
                                                 : each.side == subject_.side;
            sum += is_own ? scene_.battle->losses(each) : 0;
        }
        return sum;
    }

    const Query& query_;
    const Subject& subject_;
    const Scene& scene_;
    const Board& board_;
    const Map& map_;
    const Piece* piece_;
    const std::optional<SideKey>& side_;
};

std::string name_at(Level level, const Subject& subject, const Board& board) {
    if (level == Level::formation) {
        const Piece* piece = subject.piece ? board.piece(*subject.piece) : nullptr;
        return piece != nullptr ? piece->name : "";
    }
    if (level == Level::place) {
        return subject.place ? board.theatre.map->name(*subject.place) : "";
    }
    return subject.side ? board.theatre.side(*subject.side).name : "";
}

} // namespace

Fraction answer(const Query& query, Fraction steps, const Scene& scene, const Board& board) {
    if (query.whose.role == Role::subject) {
        return Witness(query, scene.subject, scene, board).answer(steps);
    }
    const auto subject = subject_for(query.whose, scene, board);
    return subject ? Witness(query, *subject, scene, board).answer(steps) : 0;
}

std::optional<std::string> answer_in_words(const Query& query, const Scene& scene, const Board& board) {
    const auto subject = query.fact == Fact::target ? scene.target : subject_for(query.whose, scene, board);
    if (query.fact == Fact::number) {
        return board.rules.numbers.at(query.number.value())
            .spelt(static_cast<int>(answer(query, 0, scene, board).floor()));
    }
    if (query.fact == Fact::year) {
        const long year = answer(query, 0, scene, board).floor();
        return year < 0 ? std::to_string(-year) + " BC" : std::to_string(year);
    }
    if (!declaration_of(query.fact).is_text && (query.fact != Fact::target || !subject)) {
        return std::nullopt;
    }
    return !subject ? ""
                    : name_at(query.fact == Fact::side    ? Level::side
                              : query.fact == Fact::place ? Level::place
                                                          : subject->level,
                              *subject, board);
}

} // namespace vedette::house
