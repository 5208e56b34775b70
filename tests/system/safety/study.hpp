#pragma once

#include "tests/kit/kit.hpp"

#include <gmock/gmock.h>
#include <sys/types.h>

namespace vedette::safety {

using Words = std::vector<std::string>;
using Files = std::map<std::string, std::string>;

/// An umpire's computer, with a campaign in campaign/ and its pages in out/. It has no Pandoc or WeasyPrint until they
/// are installed, since each run of them costs more than a day of the tiny campaign does.
class Study {
public:
    explicit Study(const std::string& campaign = "tests/cases/tiny");

    Path root() const { return root_; }
    Path campaign() const { return root_ / "campaign"; }

    void install(const std::string& program) const;
    /// A shell script that stands for a program.
    void install(const std::string& program, const std::string& script) const;

    /// The command, then the campaign's folder, then the rest, then --out where the command takes it.
    Words command_line(Words words) const;
    kit::Ran run(const Words& words, std::map<std::string, std::string> environment = {}) const;
    /// Fails the test unless it exits with that status. Gives what it printed.
    std::string expect(int status, const Words& words) const;

    /// Does not wait for it, and drops what it prints. `input` is a descriptor.
    pid_t start(const Words& words, const std::map<std::string, std::string>& environment, int input = 0) const;

    /// As `run`, with no more than half a gigabyte of memory and ten seconds of processor time. The sanitizers need
    /// far more of each.
    kit::Ran run_capped(const Words& words, const std::string& input = "") const;

    /// These name files from the campaign's folder.
    void write(const std::string& name, std::string_view bytes) const { folder_.write("campaign/" + name, bytes); }
    std::string read(const std::string& name) const { return folder_.read("campaign/" + name); }
    void edit(const std::string& name, std::string_view from, std::string_view to) const;
    void remove(const std::string& name) const { std::filesystem::remove_all(campaign() / name); }
    void order(int day, std::string_view text) const;

    /// From the root: "campaign/journal", "out".
    Files files(const std::string& beneath = ".") const { return folder_.files(beneath); }
    Files journal() const { return files("campaign/journal"); }

    /// Days 1 and 2 of the tiny campaign, which bring on the battle 2-burg.
    void order_a_battle() const;
    void give_the_result() const;

private:
    kit::Folder folder_;
    kit::Folder programs_;
    Path root_;
};

/// Everything in a study, with the times of the files, to be put back as it was.
class SavedStudy {
public:
    explicit SavedStudy(const Study& study);
    void put_back() const;
    const Files& files() const { return files_; }

private:
    Path root_;
    Files files_;
    std::vector<Path> folders_;
    std::map<std::string, std::filesystem::file_time_type> times_;
};

/// The names of the files that only one has, or that differ.
Words differences(const Files& a, const Files& b);

/// What loads tests/system/safety/faults/disk_faults.cpp into a program, to watch the study. `at` counts from 1.
std::map<std::string, std::string> with_fault(const Study& study, const std::string& fault, std::size_t at);

} // namespace vedette::safety
