#include "pipeline/rules/movement/columns.hpp"

#include "pipeline/knowledge/sightings.hpp"
#include "pipeline/model/tail_mark.hpp"
#include "pipeline/rules/movement/turn_settings.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette {
namespace {

UnitKey lent_key(const Unit& unit) {
    return {unit.key.text + tail_mark};
}

} // namespace

Piece* tail_of(const Game& game, const Piece& corps) {
    Piece* tail = find_in(game.position.pieces, PieceKey{corps.key.text + tail_mark});
    return tail != nullptr && tail->kind == PieceKind::tail ? tail : nullptr;
}

std::vector<int> figures_in_tail(std::span<const Unit> units, int head) {
    std::vector<int> behind(units.size());
    int ahead = strength_of(units);
    if (head == 0 || ahead <= head ||
        std::ranges::any_of(units, [](const Unit& unit) { return unit.steps != unit.full; })) {
        return behind;
    }
    std::map<Arm, int> left;
    for (const Unit& unit : units) {
        left[unit.arm] += unit.strength();
    }
    const auto leave_one = [&](Arm arm) {
        const auto present = [&](std::size_t index) {
            return units[index].arm == arm ? units[index].strength() - behind[index] : 0;
        };
        std::size_t largest = 0;
        for (std::size_t index = 1; index < units.size(); ++index) {
            largest = present(index) > present(largest) ? index : largest;
        }
        ++behind[largest];
        --left[arm];
        --ahead;
    };
    for (const auto& [arm, figures] : left) {
        if (figures > 0 && ahead > 1) {
            leave_one(arm);
        }
    }
    while (ahead > head) {
        leave_one(std::ranges::max_element(left, {}, &std::pair<const Arm, int>::second)->first);
    }
    return behind;
}

bool string_out(const Game& game, Piece& corps, Place behind) {
    const std::vector<int> figures =
        figures_in_tail(corps.units, game.settings.get(setting::column_head, corps.scope()));
    Piece tail{static_cast<const Identity&>(corps)};
    tail.key.text += tail_mark;
    tail.name += tail_mark;
    tail.kind = PieceKind::tail;
    tail.commander.clear();
    tail.parent = corps.key;
    tail.command = corps.command;
    if (game.position.pieces.contains(tail.key) || std::ranges::all_of(figures, [](int each) { return each == 0; })) {
        return false;
    }
    for (std::size_t index = 0; index < figures.size(); ++index) {
        if (Unit& unit = corps.units[index]; figures[index] > 0) {
            Unit& lent = tail.units.emplace_back(unit);
            lent.key = lent_key(unit);
            lent.full = lent.steps = figures[index];
            lent.casualties = lent.prisoners = lent.guns = lent.guns_lost = 0;
            unit.casualties += figures[index];
        }
    }
    game.record(ColumnChanged{corps.key, behind, tail.strength()}, seen_by(corps));
    game.put(game.position.pieces[tail.key] = tail, behind);
    return true;
}

int take_back_figures(std::vector<Unit>& head, const std::vector<Unit>& tail) {
    int figures = 0;
    for (Unit& unit : head) {
        const Unit* lent = find_by(tail, &Unit::key, lent_key(unit));
        const int back = lent != nullptr ? std::min(lent->strength(), unit.casualties) : 0;
        unit.casualties -= back;
        unit.captured = unit.captured && unit.destroyed();
        figures += back;
    }
    return figures;
}

bool gather_tail(const Game& game, Piece& corps) {
    const Piece* tail = tail_of(game, corps);
    if (tail == nullptr) {
        return false;
    }
    const int strayed = tail->strength() - (corps.in_play() ? take_back_figures(corps.units, tail->units) : 0);
    if (strayed != 0) { // A ruling has left them nothing to come back to.
        game.record(StrengthChanged{corps.key, corps.units.empty() ? UnitKey{} : corps.units.front().key,
                                    StrengthCause::ruling, -strayed},
                    seen_by(corps));
    }
    const PieceKey key = tail->key;
    game.position.commander_knowledge.erase(key);
    forget_everywhere(game.position, key);
    game.position.pieces.erase(key);
    return true;
}

void close_up(const Game& game, Piece& corps) {
    if (gather_tail(game, corps) && corps.at) {
        game.record(ColumnChanged{corps.key}, seen_by(corps));
    }
}

void mend_columns(const Game& game) {
    std::vector<Piece*> broken;
    for (const auto& [key, tail] : game.position.pieces) {
        if (tail.kind == PieceKind::tail) {
            Piece& head = game.piece(tail.parent.value());
            if (!head.at || !tail.at || game.geometry().distance(*head.at, *tail.at) != 1) {
                broken.push_back(&head);
            }
        }
    }
    for (Piece* head : broken) {
        close_up(game, *head);
    }
}

std::vector<Unit> units_at_head(const Game& game, const Piece& corps) {
    std::vector<Unit> units = corps.units;
    if (const Piece* tail = tail_of(game, corps)) {
        for (Unit& unit : units) {
            const Unit* lent = find_by(tail->units, &Unit::key, lent_key(unit));
            const int away = lent != nullptr ? std::min(lent->strength(), unit.casualties) : 0;
            unit.full -= away;
            unit.steps -= away;
            unit.casualties -= away;
        }
    }
    std::erase_if(units, [](const Unit& unit) { return unit.steps == 0; });
    return units;
}

} // namespace vedette
