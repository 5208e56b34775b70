#pragma once

#include "pipeline/stages/orders/ledger.hpp"

#include <array>
#include <map>

namespace vedette {

enum class Decided { open, taken, retyped, ignored, queried };
constexpr auto names_of(Decided /*value*/) {
    return std::array{"open", "taken", "retyped", "ignored", "queried"};
}

/// What the umpire said about one problem.
struct Decision {
    Decided decided = Decided::open;
    /// Whose a stranger's mail is to be: a player's key, or `the_umpire`. Else empty.
    std::string as;
    /// What he typed instead. For a query, the ids of the submissions that had come, which cannot be its answer.
    std::string text;
};

inline constexpr std::string_view the_umpire = "(umpire)";

/// One day's problems, each with the number that it was first shown under, and the umpire's last word on it.
class Decisions {
public:
    Decisions(const Path& campaign_folder, int day);

    Decision about(const std::string& problem) const;
    /// A problem that has no number yet gets the next, for good once `save` is called.
    int number_of(const std::string& problem);
    void decide(const std::string& problem, const Decision& decision);
    void save();

private:
    Ledger ledger_;
    std::map<std::string, int> numbers_;
    std::map<std::string, Decision> decisions_;
    std::vector<Ledger::Row> unsaved_;
};

} // namespace vedette
