#pragma once

#include "pipeline/dice/dice.hpp"
#include "pipeline/house/board.hpp"

namespace vedette::house {

/// Where a rule's dice come from.
class Thrower {
public:
    virtual ~Thrower() = default;
    /// Gives their sum, and adds each to `thrown`.
    virtual int throw_dice(int count, int faces, std::vector<int>& thrown) = 0;
};

/// Any that are given, and then a stream, which is not begun until it is needed. A given die is kept within its faces.
class StreamThrower final : public Thrower {
public:
    explicit StreamThrower(std::function<Dice()> begin, std::span<const int> given = {})
        : begin_(std::move(begin)), given_(given) {}

    int throw_dice(int count, int faces, std::vector<int>& thrown) override;

private:
    std::function<Dice()> begin_;
    std::span<const int> given_;
    std::optional<Dice> stream_;
};

/// Works out formulas, and keeps what went into each.
class Reckoner {
public:
    Reckoner(const Board& board, Thrower& thrower) : board_(board), thrower_(thrower) {}

    /// What a formula is worked out for. Both texts must outlast the Reckoner.
    struct Purpose {
        std::string_view what;
        std::string_view name;
    };

    Fraction value_of(const Formula& formula, const Scene& scene, Purpose purpose);
    bool holds(const std::optional<Formula>& condition, const Scene& scene, Purpose purpose = {"if"});
    std::string text_of(const Wording& wording, const Scene& scene);
    /// One of so many cards, from 0.
    std::size_t pick(std::size_t cards);

    /// Adds a step that has no formula.
    void note(Purpose purpose, std::string result);
    void warn(std::string sentence);

    /// Every die so far.
    const std::vector<int>& dice() const { return dice_; }
    bool has_warned() const;
    std::vector<Working> workings() const;

private:
    /// A Working, not yet put into words.
    struct Step {
        Purpose purpose;
        const Formula* formula = nullptr;
        std::vector<std::pair<const Query*, Fraction>> figures;
        std::size_t first_die = 0;
        Fraction value;
        bool is_condition = false;
        std::string result;
        std::string warning;
        formula::Mishaps mishaps;
    };

    Fraction work_out(const Expression& expression, const Scene& scene);
    std::string spell_out(const Expression& expression, const Scene& scene);
    Working in_words(const Step& step, std::size_t last_die) const;

    const Board& board_;
    Thrower& thrower_;
    std::vector<Step> steps_;
    std::vector<int> dice_;
};

} // namespace vedette::house
