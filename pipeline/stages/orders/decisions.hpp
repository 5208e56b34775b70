#pragma once

#include "pipeline/model/requests/post.hpp"
#include "pipeline/stages/orders/ledger.hpp"

#include <array>
#include <map>

namespace vedette {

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
    bool has_unsaved() const { return !unsaved_.empty(); }

private:
    Ledger ledger_;
    std::map<std::string, int> numbers_;
    int highest_ = 0;
    std::map<std::string, Decision> decisions_;
    std::vector<Ledger::Row> unsaved_;
};

} // namespace vedette
