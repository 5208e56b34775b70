#pragma once

#include "tests/system/safety/tiny.hpp"

#include <sys/types.h>

namespace vedette::safety {

/// What loads faults/disk_faults.cpp into a program, to watch the umpire's home. `at` counts from 1.
kit::Environment with_fault(const Umpire& umpire, const std::string& fault, std::size_t at);

/// As `run`, but it does not wait for the command, and drops what it prints. `input` is a descriptor.
pid_t start(const Umpire& umpire, const Words& words, kit::Environment environment, int input = 0);

/// Everything in the umpire's home, with the times of the files, to be put back as it was.
class SavedHome {
public:
    explicit SavedHome(const Umpire& umpire);
    void put_back() const;
    const Files& files() const { return files_; }

private:
    Path root_;
    Files files_;
    std::vector<Path> folders_;
    std::map<std::string, std::filesystem::file_time_type> times_;
};

} // namespace vedette::safety
