#include "pipeline/stages/orders/decisions.hpp"

#include "pipeline/support/enums.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

Decisions::Decisions(const Path& campaign_folder, int day)
    : ledger_(campaign_folder, fmt::format("{}/decisions.tsv", day), {"problem", "number", "decided", "as", "text"}) {
    for (const Ledger::Row& row : ledger_.rows()) {
        const auto number = parse_int(row[1]);
        const auto decided = enum_named<Decided>(row[2]);
        if (!number || !decided) {
            ledger_.refuse(row);
        }
        numbers_[row[0]] = *number;
        highest_ = std::max(highest_, *number);
        decisions_[row[0]] = {*decided, row[3], row[4]};
    }
}

Decision Decisions::about(const std::string& problem) const {
    const Decision* found = find_in(decisions_, problem);
    return found != nullptr ? *found : Decision{};
}

int Decisions::number_of(const std::string& problem) {
    if (!numbers_.contains(problem)) {
        numbers_[problem] = ++highest_;
        unsaved_.push_back({problem, std::to_string(highest_), std::string(name_of(Decided::open)), "", ""});
    }
    return numbers_.at(problem);
}

void Decisions::decide(const std::string& problem, const Decision& decision) {
    const std::string number = std::to_string(number_of(problem));
    if (const Decision old = about(problem);
        old.decided == decision.decided && old.as == decision.as && old.text == decision.text) {
        return;
    }
    decisions_[problem] = decision;
    unsaved_.push_back({problem, number, std::string(name_of(decision.decided)), decision.as, decision.text});
}

void Decisions::save() {
    ledger_.add(unsaved_);
    unsaved_.clear();
}

} // namespace vedette
