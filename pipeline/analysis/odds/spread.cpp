#include "pipeline/analysis/odds/spread.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vedette {
namespace {

/// The weights of a run of scores.
struct Scores {
    int least = 0;
    std::vector<double> weights;

    /// Adds every score of `other`, raised by `shift` and weighed by `factor`.
    void add(const Scores& other, int shift, double factor) {
        if (other.weights.empty() || factor == 0) {
            return;
        }
        const int from = other.least + shift;
        least = weights.empty() ? from : least;
        weights.insert(weights.begin(), static_cast<std::size_t>(std::max(0, least - from)), 0.0);
        least = std::min(least, from);
        const auto offset = static_cast<std::size_t>(from - least);
        weights.resize(std::max(weights.size(), offset + other.weights.size()));
        for (std::size_t index = 0; index < other.weights.size(); ++index) {
            weights[offset + index] += other.weights[index] * factor;
        }
    }

    void each(auto visit) const {
        for (std::size_t index = 0; index < weights.size(); ++index) {
            visit(least + static_cast<int>(index), weights[index]);
        }
    }
};

/// Scores by how many of our dice, and of theirs, have been placed.
class Tally {
public:
    Tally(int ours, int theirs) : ours_(ours), theirs_(theirs), cells_(index(ours, theirs) + 1) {}

    static Tally of_no_dice(int ours, int theirs) {
        Tally tally(ours, theirs);
        tally.at(0, 0) = {0, {1.0}};
        return tally;
    }

    Scores& at(int ours, int theirs) { return cells_[index(ours, theirs)]; }
    const Scores& at(int ours, int theirs) const { return cells_[index(ours, theirs)]; }

    void each(auto visit) const {
        for (int ours = 0; ours <= ours_; ++ours) {
            for (int theirs = 0; theirs <= theirs_; ++theirs) {
                visit(ours, theirs, at(ours, theirs));
            }
        }
    }

    /// Both sets of faces together. For the last, only the cell with all the dice placed is wanted.
    Tally with(const Tally& other, bool is_last) const {
        Tally both(ours_, theirs_);
        each([&](int ours, int theirs, const Scores& scores) {
            for (int more = is_last ? ours_ - ours : 0; !scores.weights.empty() && ours + more <= ours_; ++more) {
                for (int others = is_last ? theirs_ - theirs : 0; theirs + others <= theirs_; ++others) {
                    Scores& sum = both.at(ours + more, theirs + others);
                    other.at(more, others).each([&](int score, double weight) { sum.add(scores, score, weight); });
                }
            }
        });
        return both;
    }

private:
    std::size_t index(int ours, int theirs) const {
        return static_cast<std::size_t>(ours) * (static_cast<std::size_t>(theirs_) + 1) +
               static_cast<std::size_t>(theirs);
    }

    int ours_;
    int theirs_;
    std::vector<Scores> cells_;
};

double factorial(int number) {
    return std::tgamma(number + 1);
}

int score_for(const std::vector<int>& scores, int left) {
    return scores.empty() ? 0 : scores.at(static_cast<std::size_t>(left));
}

/// While its faces are added, the score is how many of our dice are left; how many of theirs are follows from that.
Tally tally_of(const FaceGroup& group, int our_dice, int their_dice) {
    Tally left = Tally::of_no_dice(our_dice, their_dice);
    for (const bool must_cancel : group.must_cancel_theirs) {
        Tally face(our_dice, their_dice);
        left.each([&](int ours, int theirs, const Scores& /*so_far*/) {
            if (!must_cancel || theirs <= ours) {
                face.at(ours, theirs) = {std::max(0, ours - theirs), {1 / (factorial(ours) * factorial(theirs))}};
            }
        });
        left = left.with(face, false);
    }
    Tally scored(our_dice, their_dice);
    left.each([&](int ours, int theirs, const Scores& scores) {
        scores.each([&](int ours_left, double weight) {
            if (weight > 0) {
                const int score =
                    score_for(group.for_ours, ours_left) + score_for(group.for_theirs, ours_left - ours + theirs);
                scored.at(ours, theirs).add({0, {1.0}}, score, weight);
            }
        });
    });
    return scored;
}

/// Scores in men are far apart. Dividing them by what they share keeps their runs short.
int common_step(const std::vector<FaceGroup>& groups) {
    int step = 0;
    for (const FaceGroup& group : groups) {
        for (const auto* scores : {&group.for_ours, &group.for_theirs}) {
            step = std::accumulate(scores->begin(), scores->end(), step, std::gcd<int, int>);
        }
    }
    return std::max(step, 1);
}

} // namespace

Spread spread_of(std::vector<FaceGroup> groups, int our_dice, int their_dice) {
    const int step = common_step(groups);
    Tally all = Tally::of_no_dice(our_dice, their_dice);
    for (FaceGroup& group : groups) {
        for (auto* scores : {&group.for_ours, &group.for_theirs}) {
            std::ranges::transform(*scores, scores->begin(), [&](int score) { return score / step; });
        }
        all = all.with(tally_of(group, our_dice, their_dice), &group == &groups.back());
    }
    const double scale = factorial(our_dice) * factorial(their_dice) / std::pow(6.0, our_dice + their_dice);
    Spread spread;
    all.at(our_dice, their_dice).each([&](int score, double weight) {
        if (weight > 0) {
            spread[score * step] = weight * scale;
        }
    });
    return spread;
}

} // namespace vedette
