#pragma once

#include "tests/system/safety/mishaps.hpp"

#include <sys/types.h>

namespace vedette::safety {

/// One command, to be run many times. The program is loaded once, and each run is a fork of it from before `main`,
/// since loading its libraries takes longer than a day of the tiny campaign does.
class Repeater {
public:
    Repeater(const Umpire& umpire, const Words& command);
    Repeater(const Repeater&) = delete;
    Repeater& operator=(const Repeater&) = delete;
    ~Repeater();

    /// `fault` and `at` are as in faults/disk_faults.cpp.
    kit::Ran run(const std::string& fault = "none", std::size_t at = 0);
    /// Fails the test unless it exits with that status. Gives what it printed.
    std::string expect(int status);

private:
    kit::Folder printed_;
    std::string name_;
    int socket_ = -1;
    pid_t process_ = 0;
};

} // namespace vedette::safety
