#include "pipeline/model/numbers.hpp"

#include "pipeline/support/lists.hpp"

namespace vedette {

Level Owner::level() const {
    if (piece) {
        return Level::formation;
    }
    if (place) {
        return Level::place;
    }
    return side ? Level::side : Level::campaign;
}

const Numbers* NumberBook::of(const Owner& owner) const {
    switch (owner.level()) {
    case Level::side: return find_in(sides, *owner.side);
    case Level::formation: return find_in(formations, *owner.piece);
    case Level::place: return find_in(places, *owner.place);
    case Level::campaign: break;
    }
    return &campaign;
}

Numbers& NumberBook::open(const Owner& owner) {
    switch (owner.level()) {
    case Level::side: return sides[*owner.side];
    case Level::formation: return formations[*owner.piece];
    case Level::place: return places[*owner.place];
    case Level::campaign: break;
    }
    return campaign;
}

} // namespace vedette
