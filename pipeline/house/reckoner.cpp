#include "pipeline/house/reckoner.hpp"

#include "pipeline/house/questions.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::house {
namespace {

Fraction truth(bool is_so) {
    return is_so ? 1 : 0;
}

Fraction combined(Operation operation, Fraction left, Fraction right, formula::Mishaps& mishaps) {
    switch (operation) {
    case Operation::add: return left.plus(right, mishaps);
    case Operation::subtract: return left.plus(-right, mishaps);
    case Operation::multiply: return left.times(right, mishaps);
    case Operation::divide: return left.over(right, mishaps);
    case Operation::equal: return truth(left == right);
    case Operation::unequal: return truth(left != right);
    case Operation::less: return truth(left < right);
    case Operation::at_most: return truth(left <= right);
    case Operation::more: return truth(left > right);
    case Operation::at_least: return truth(left >= right);
    case Operation::least: return std::min(left, right);
    case Operation::most: return std::max(left, right);
    case Operation::mod: {
        const Fraction taken = right.times(left.over(right, mishaps).floor(), mishaps);
        return right.is_true() ? left.plus(-taken, mishaps) : 0;
    }
    case Operation::number:
    case Operation::text:
    case Operation::dice:
    case Operation::fact:
    case Operation::negate:
    case Operation::all:
    case Operation::any:
    case Operation::deny:
    case Operation::choose:
    case Operation::floor:
    case Operation::ceil:
    case Operation::round:
    case Operation::size: break;
    }
    throw BrokenInvariant("an operation does not combine two numbers");
}

/// "yes" for a question, a number's word, or figures.
std::string figure_of(const Query& query, Fraction value, const Rules& rules) {
    if (is_yes_or_no(query.fact)) {
        return value.is_true() ? "yes" : "no";
    }
    const Number* number = query.fact == Fact::number ? &rules.numbers.at(query.number.value()) : nullptr;
    return number != nullptr && !number->words.empty() ? number->spelt(static_cast<int>(value.floor())) : value.text();
}

/// What a formula came to, in the words of the number that it makes if that has any.
std::string amount_for(Reckoner::Purpose purpose, Fraction value, const Rules& rules) {
    const Number* made = purpose.what == name_of(Act::make) ? rules.number(purpose.name) : nullptr;
    return made != nullptr && !made->words.empty() ? made->spelt(made->stored(value)) : value.text();
}

} // namespace

int StreamThrower::throw_dice(int count, int faces, std::vector<int>& thrown) {
    int sum = 0;
    for (; count > 0; --count) {
        if (!given_.empty()) {
            sum += thrown.emplace_back(std::clamp(std::exchange(given_, given_.subspan(1)).front(), 1, faces));
        } else {
            sum += thrown.emplace_back((stream_ ? *stream_ : stream_.emplace(begin_())).below(faces) + 1);
        }
    }
    return sum;
}

Fraction Reckoner::value_of(const Formula& formula, const Scene& scene, Purpose purpose) {
    steps_.push_back({.purpose = purpose, .formula = &formula, .first_die = dice_.size()});
    return steps_.back().value = work_out(formula.expression, scene);
}

bool Reckoner::holds(const std::optional<Formula>& condition, const Scene& scene, Purpose purpose) {
    if (!condition) {
        return true;
    }
    const bool is_so = value_of(*condition, scene, purpose).is_true();
    steps_.back().is_condition = true;
    return is_so;
}

std::string Reckoner::text_of(const Wording& wording, const Scene& scene) {
    std::string text;
    for (const Passage& passage : wording) {
        text += passage.text;
        if (passage.formula) {
            steps_.push_back({.purpose = {"text"}, .formula = &*passage.formula, .first_die = dice_.size()});
            text += steps_.back().result = spell_out(passage.formula->expression, scene);
        }
    }
    return text;
}

std::size_t Reckoner::pick(std::size_t cards) {
    std::vector<int> unseen;
    return static_cast<std::size_t>(thrower_.throw_dice(1, static_cast<int>(cards), unseen) - 1);
}

void Reckoner::note(Purpose purpose, std::string result) {
    steps_.push_back({.purpose = purpose, .first_die = dice_.size(), .result = std::move(result)});
}

void Reckoner::warn(std::string sentence) {
    steps_.push_back({.first_die = dice_.size(), .warning = std::move(sentence)});
}

bool Reckoner::has_warned() const {
    return std::ranges::any_of(steps_, [](const Step& step) {
        return !step.warning.empty() || step.mishaps.divided_by_zero || step.mishaps.too_large;
    });
}

std::vector<Working> Reckoner::workings() const {
    std::vector<Working> all;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        const Step& step = steps_[index];
        const bool is_plain =
            step.formula != nullptr &&
            (step.formula->text == step.value.text() ||
             (step.formula->expression.operation == Operation::number && !step.formula->expression.text.empty()));
        if (!is_plain) {
            all.push_back(in_words(step, index + 1 < steps_.size() ? steps_[index + 1].first_die : dice_.size()));
        }
    }
    return all;
}

Working Reckoner::in_words(const Step& step, std::size_t last_die) const {
    const auto dice = std::span(dice_).first(last_die).subspan(step.first_die);
    Working working{.purpose = std::string(step.purpose.what),
                    .dice = {dice.begin(), dice.end()},
                    .result = step.result,
                    .warning = step.warning};
    if (!step.purpose.name.empty()) {
        working.purpose.append(" ").append(step.purpose.name);
    }
    std::vector<std::string> figures;
    for (const auto& [query, value] : step.figures) {
        std::string figure = query->spelling + ' ' + figure_of(*query, value, board_.rules);
        if (!contains(figures, figure)) {
            figures.push_back(std::move(figure));
        }
    }
    // A question by itself has only its answer.
    const bool is_bare = step.is_condition && figures.size() == 1 &&
                         step.figures.front().first->spelling == step.formula->text &&
                         is_a_question(step.formula->expression);
    working.figures = is_bare ? "" : join(figures, ", ");
    if (step.formula != nullptr) {
        working.formula = step.formula->text;
        if (step.purpose.what != "text") {
            working.result = !step.is_condition     ? amount_for(step.purpose, step.value, board_.rules)
                             : step.value.is_true() ? "yes"
                                                    : "no";
        }
    }
    if (step.mishaps.divided_by_zero) {
        working.warning = "It divides by zero, which gives 0.";
    } else if (step.mishaps.too_large) {
        working.warning =
            fmt::format("It comes to more than {}, which is used instead.", with_commas(Fraction::largest));
    }
    return working;
}

Fraction Reckoner::work_out(const Expression& expression, const Scene& scene) {
    const std::vector<Expression>& parts = expression.arguments;
    const auto part = [&](std::size_t index) {
        return index < parts.size() ? work_out(parts[index], scene) : Fraction();
    };
    const auto is_so = [&](const Expression& each) { return work_out(each, scene).is_true(); };
    switch (expression.operation) {
    case Operation::number:
    case Operation::text: return expression.value;
    case Operation::dice: return thrower_.throw_dice(expression.dice, expression.faces, dice_);
    case Operation::fact: {
        const Fraction value = answer(*expression.query, part(0), scene, board_);
        return steps_.back().figures.emplace_back(expression.query.get(), value).second;
    }
    case Operation::all: return truth(std::ranges::all_of(parts, is_so));
    case Operation::any: return truth(std::ranges::any_of(parts, is_so));
    case Operation::deny: return truth(!part(0).is_true());
    case Operation::choose: return part(part(0).is_true() ? 1 : 2);
    case Operation::negate: return -part(0);
    case Operation::floor: return part(0).floor();
    case Operation::ceil: return part(0).ceil();
    case Operation::round: return part(0).round();
    case Operation::size: {
        const Fraction value = part(0);
        return std::max(value, -value);
    }
    case Operation::add:
    case Operation::subtract:
    case Operation::multiply:
    case Operation::divide:
    case Operation::equal:
    case Operation::unequal:
    case Operation::less:
    case Operation::at_most:
    case Operation::more:
    case Operation::at_least:
    case Operation::least:
    case Operation::most:
    case Operation::mod: break;
    }
    Fraction value = part(0);
    for (std::size_t index = 1; index < parts.size(); ++index) {
        const Fraction next = part(index); // Left to right, so that dice are thrown in one order everywhere.
        value = combined(expression.operation, value, next, steps_.back().mishaps);
    }
    return value;
}

std::string Reckoner::spell_out(const Expression& expression, const Scene& scene) {
    if (expression.operation == Operation::text) {
        return expression.text;
    }
    if (expression.operation == Operation::choose) {
        const std::size_t branch = work_out(expression.arguments.at(0), scene).is_true() ? 1 : 2;
        return branch < expression.arguments.size() ? spell_out(expression.arguments[branch], scene) : "";
    }
    if (const auto words = expression.query ? answer_in_words(*expression.query, scene, board_) : std::nullopt) {
        return *words;
    }
    const Fraction value = work_out(expression, scene);
    return value.is_whole() ? with_commas(value.floor()) : value.text();
}

} // namespace vedette::house
