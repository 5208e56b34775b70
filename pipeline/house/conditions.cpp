#include "pipeline/house/conditions.hpp"

#include "pipeline/house/foresight.hpp"
#include "pipeline/house/reckoner.hpp"

namespace vedette::house {
namespace {

bool is_within(const Scope& scope, const Identity& piece) {
    return (scope.side.empty() || scope.side == piece.side.text) && (scope.army.empty() || scope.army == piece.army) &&
           (scope.formation.empty() || scope.formation == piece.key.text);
}

} // namespace

std::vector<Subject> subjects_of(const Conditional& conditional, const Board& board) {
    const Scope& scope = conditional.assignment.scope;
    if (conditional.assignment.from_day > std::max(board.day, 1)) {
        return {};
    }
    std::vector<Subject> subjects;
    if (conditional.level == Level::formation) {
        board.each_piece([&](const Piece& piece) {
            if (piece.in_play() && piece.kind != PieceKind::tail && is_within(scope, piece)) {
                subjects.push_back(Subject::of(piece));
            }
        });
    } else {
        subjects = subjects_at(conditional.level, board);
        std::erase_if(subjects, [&](const Subject& each) {
            return each.side && !scope.side.empty() && each.side->text != scope.side;
        });
    }
    return subjects;
}

HeldSetting held_for(const Conditional& conditional, const Subject& subject, const Board& board) {
    const Assignment& assignment = conditional.assignment;
    const Piece* piece = subject.piece ? board.piece(*subject.piece) : nullptr;
    return {.name = assignment.name,
            .value = assignment.value,
            .side = subject.side ? subject.side->text : assignment.scope.side,
            .army = piece != nullptr ? piece->army : assignment.scope.army,
            .formation = piece != nullptr ? piece->key.text : assignment.scope.formation,
            .condition = conditional.condition.text,
            .is_evident = conditional.is_evident};
}

std::vector<HeldSetting> foreseen_settings(const Board& board, bool only_evident) {
    const Foresight foresight(board, only_evident);
    StreamThrower no_dice(nullptr);
    std::vector<HeldSetting> held;
    for (const Conditional& conditional : board.rules.conditionals) {
        if ((only_evident && !conditional.is_evident) || !foresight.can_judge(conditional)) {
            continue;
        }
        for (const Subject& subject : subjects_of(conditional, board)) {
            if (Reckoner(board, no_dice).value_of(conditional.condition, {subject}, {}).is_true()) {
                held.push_back(held_for(conditional, subject, board));
            }
        }
    }
    return held;
}

void impose(Settings& settings, std::span<const HeldSetting> held) {
    const std::vector<Conditional>& written = rules_in(settings).conditionals;
    for (const HeldSetting& each : held) {
        const auto source = std::ranges::find_if(written, [&](const Conditional& conditional) {
            return conditional.assignment.name == each.name && conditional.assignment.value == each.value;
        });
        if (source != written.end()) {
            settings.impose({.name = each.name,
                             .value = each.value,
                             .scope = {each.side, each.formation, each.army},
                             .table = source->assignment.table});
        }
    }
}

Settings settings_in_force(const Rulebook& rules, int day, std::span<const HeldSetting> held) {
    Settings settings = rules.on_day(day);
    impose(settings, held);
    return settings;
}

} // namespace vedette::house
