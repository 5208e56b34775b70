#pragma once

#include "tests/system/safety/repeater.hpp"

#include <set>

namespace vedette::safety {

/// A call that changes the disk: "rename", and "/campaign/journal/head.xml".
struct Call {
    std::string name;
    std::string path;
};

/// One command, run first in peace, and then from the same start with one of its calls spoiled. The umpire's home is
/// left as the command leaves it in peace.
class Rehearsal {
public:
    Rehearsal(const Umpire& umpire, Words command, int status);
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;
    ~Rehearsal();

    const std::vector<Call>& calls() const { return calls_; }

    /// Expects a clear message, a journal that is whole and either as it was or as it should be, and then, when the
    /// umpire has done what he is told, the very files that the command leaves in peace. `fault` is as in
    /// faults/disk_faults.cpp, and `index` is into `calls`.
    void spoil(std::size_t index, const std::string& fault);

private:
    void check_what_is_said(const kit::Ran& ran, const Call& call, const std::string& fault, bool committed) const;
    void carry_on(bool committed);
    Repeater& repeater_of(const Words& command);

    const Umpire& umpire_;
    Words command_;
    int status_;
    SavedHome before_;
    std::vector<Call> calls_;
    SavedHome after_;
    std::map<Words, Repeater> repeaters_;
    /// Many faults leave the same files, and carrying on from them once is enough.
    std::set<std::string> carried_on_from_;
};

/// Whether every call is to be spoiled in every way, as `./run soak` asks. Otherwise they take the ways in turn.
bool is_soak();

} // namespace vedette::safety
