#pragma once

#include "tests/kit/kit.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace vedette {

/// An umpire's computer: a copy of a campaign, and the real program to run on it.
class Umpire {
public:
    /// `copy_of` is one of the checkout's folders, or "" for an empty one. `name` is that of the copy.
    explicit Umpire(const std::string& copy_of = "tests/cases/squares", const std::string& name = "campaign");

    /// The command, then the campaign's folder, then the rest, then --out if the command takes it and has none.
    kit::Words command_line(kit::Words words) const;
    /// Runs that command line in `home`. `more` is added to `environment`, and wins over it.
    kit::Ran run(const kit::Words& words, kit::Environment more = {}, const std::string& input = {}) const;
    /// Fails the test unless the command exits with 0.
    kit::Ran succeed(const kit::Words& words, const kit::Environment& more = {}) const;
    /// Fails the test unless the command exits with that status. Gives its output, and then its errors.
    std::string expect(int status, const kit::Words& words) const;
    /// Plays so many more days without rendering them, and expects that to succeed.
    void play(int days) const;

    /// What a command prints with --json.
    nlohmann::json json(kit::Words words) const;
    nlohmann::json status(kit::Words options = {}) const;
    /// Null if the status does not list it.
    nlohmann::json formation(const std::string& name, const kit::Words& options = {}) const;

    /// Writes orders/DAY/umpire.txt.
    void order(int day, std::string_view text) const;
    /// Adds a <set> to the rules of campaign.xml.
    void set(const std::string& name, const std::string& value) const;
    kit::Files journal() const { return campaign.files("journal"); }

    /// From now on, commands find no program that is not in `programs`. Pandoc and WeasyPrint are slow, so a test that
    /// reads no HTML or PDF does well to be without them.
    void hide_programs() { environment["PATH"] = programs.text(); }
    /// Puts one of this computer's programs in `programs`.
    void install(const std::string& program) const;

    /// It holds `campaign` and `out`, and whatever else the umpire keeps beside them.
    kit::Folder home;
    kit::FolderRef campaign;
    /// It is not there until something is written to it.
    kit::FolderRef out;
    kit::Folder programs;
    kit::Environment environment;
};

} // namespace vedette
