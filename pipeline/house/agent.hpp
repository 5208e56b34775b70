#pragma once

#include "pipeline/house/reckoner.hpp"

namespace vedette::house {

/// An effect, with its figures and people worked out. It is never a `throw` or an `again`.
struct Deed {
    const Effect* effect = nullptr;
    Subject whom;
    /// For an effect on formations.
    std::vector<PieceKey> formations;
    std::optional<Fraction> amount;
    /// From its own `at`, `place` and `side`, or else those of `whom`.
    std::optional<Place> place;
    std::optional<SideKey> side;
    std::string text;
    /// It stands in a secret table.
    bool is_secret = false;
};

/// What effects are carried out with.
class Hands {
public:
    virtual ~Hands() = default;
    virtual void carry_out(const Deed& deed) = 0;
    /// The cards that are out of a deck.
    virtual std::vector<int>& drawn_from(const Table& deck) = 0;
};

/// Counts the effects of one stage, so that no rules can go on for ever.
class Allowance {
public:
    /// Throws BadInput at the limit.
    void spend(const Effect& effect);

private:
    long spent_ = 0;
};

/// How far the work on one table has got.
struct OpenTable {
    const Table* table = nullptr;
    const Scene* scene = nullptr;
    Fraction plus;
    int repeats = 0;
    /// Null while its throw is being made.
    const Effect* effect = nullptr;
    bool is_asked_again = false;
};

/// Goes through effects for one subject.
class Agent {
public:
    Agent(const Board& board, Reckoner& reckoner, Hands& hands, Allowance& allowance)
        : board_(board), reckoner_(reckoner), hands_(hands), allowance_(allowance) {}

    void act(const Effects& effects, Scene& scene);
    /// `given` stands in place of the table's own throw.
    void throw_on(const Table& table, Scene& scene, Fraction plus = {}, std::optional<int> given = {});
    /// The outermost first. What is yet to happen on them depends on nothing else that the agent has.
    const std::vector<OpenTable>& open_tables() const { return open_tables_; }

private:
    void act(const Effect& effect, Scene& scene);
    std::optional<Deed> deed_for(const Effect& effect, const Subject& whom, const Scene& scene);
    long draw_from(const Table& deck);

    const Board& board_;
    Reckoner& reckoner_;
    Hands& hands_;
    Allowance& allowance_;
    std::vector<OpenTable> open_tables_;
};

} // namespace vedette::house
