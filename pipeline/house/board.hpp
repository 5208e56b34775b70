#pragma once

#include "pipeline/house/rules.hpp"
#include "pipeline/model/battle.hpp"
#include "pipeline/model/relations.hpp"
#include "pipeline/model/theatre.hpp"

#include <functional>

namespace vedette {
struct View;
}

namespace vedette::house {

/// What formulas are worked out on: the truth, or what one audience knows. It refers to those, and so sees any change.
struct Board {
    const Theatre& theatre;
    const Rules& rules;
    const Relations& relations;
    const std::map<Place, SideKey>& holdings;
    const NumberBook& numbers;
    int day = 0;
    /// Null for one that it does not have.
    std::function<const Piece*(const PieceKey&)> piece;
    /// In order of key.
    std::function<void(const std::function<void(const Piece&)>&)> each_piece;
    /// At dawn, what each did yesterday. Null at other times.
    const std::map<PieceKey, Piece::Today>* yesterday = nullptr;
    /// With none, everyone has one.
    std::function<bool(const Piece&, Fraction)> has_line_home;

    int value(const Number& number, const Owner& owner) const { return number.value_in(numbers, owner); }
};

/// A number that it does not know is at its start.
Board board_of(const View& view, int day);

/// Whom a rule is for, or a fact is asked of.
struct Subject {
    Level level = Level::campaign;
    std::optional<SideKey> side;
    std::optional<PieceKey> piece;
    std::optional<Place> place;
    /// It stands for all on one side of a battle, whom `piece` leads.
    bool is_camp = false;

    /// With a formation's side and place, and a place's holder.
    static Subject of(const Owner& owner, const Board& board);
    static Subject of(const Piece& piece) { return {Level::formation, piece.side, piece.key, piece.at}; }
    /// Itself, its side or its place. Nothing, if it has none of that level.
    std::optional<Owner> owner_at(Level wanted) const;
    /// What names its stream of dice.
    std::string key(const Map& map) const;
};

/// All else that a rule may ask about.
struct Scene {
    Subject subject;
    const Battle* battle = nullptr;
    /// The winning camp. A results table sets it as it goes.
    std::optional<SideKey> winner;
    bool settles_battle = false;
    std::optional<SideKey> old_holder;
    std::optional<Subject> target;
    int amount = 0;
    /// On the table whose row is being carried out.
    Fraction thrown;
};

/// Nothing, if there is no such person, as with the winner of a draw.
std::optional<Subject> subject_for(const Who& who, const Scene& scene, const Board& board);

/// The formations on the map that a subject stands for: itself, its camp's, its side's or those at its place.
std::vector<PieceKey> formations_of(const Subject& subject, const Scene& scene, const Board& board);

/// 0 where there is nobody to ask.
Fraction answer(const Query& query, Fraction steps, const Scene& scene, const Board& board);
/// For text: a name, a number's word, or figures.
std::optional<std::string> answer_in_words(const Query& query, const Scene& scene, const Board& board);

/// Each that a rule of that level is for, in order of key. Formations are corps on the map. Places are the towns, those
/// that can be held, and any other that has had a number changed.
std::vector<Subject> subjects_at(Level level, const Board& board);

} // namespace vedette::house
