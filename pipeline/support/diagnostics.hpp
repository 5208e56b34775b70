#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace vedette {

/// A line of one of the umpire's files, named from the campaign's folder. Line 0 is the whole file.
struct Location {
    std::string file;
    int line = 0;

    auto operator<=>(const Location&) const = default;
    static void fields(auto& self, auto&& field) {
        field("file", self.file);
        field("line", self.line);
    }
};

enum class Severity { error, warning };

/// Listed in cures.hpp, which few files need.
enum class Cure;

/// What the user can do about something. Only a front end can put it into words, such as a command or a button.
struct Remedy {
    Cure cure{};
    /// Each cure says what it holds, if anything.
    std::string detail;

    bool operator==(const Remedy&) const = default;
};

struct Diagnostic {
    Location where;
    /// Whole sentences, which make sense without the remedy.
    std::string message;
    Severity severity = Severity::error;
    Remedy remedy;
    /// It is about a name or a value that could not be read at all, and is not a judgement of something that was.
    bool is_unreadable = false;

    bool operator==(const Diagnostic&) const = default;
};

/// "file:line: message"
std::string to_string(const Diagnostic& diagnostic);

/// Gathers mistakes, so that one run can name them all.
class Diagnostics {
public:
    void error(Location where, std::string message, Remedy remedy = {});
    void warn(Location where, std::string message, Remedy remedy = {});
    void add(Diagnostic diagnostic);
    void add(const Diagnostics& others);

    bool has_errors() const;
    /// In order of file and line.
    std::vector<Diagnostic> all() const;
    /// A line for each.
    std::string text() const;
    /// Throws BadInput if there is an error.
    void stop_on_errors() const;

private:
    std::vector<Diagnostic> diagnostics_;
};

enum class Trouble {
    /// Mistakes in what the umpire or a player wrote.
    bad_input,
    damaged_journal,
    newer_journal,
    /// A full disk, a missing program, a name that nothing has.
    failed,
    /// Another program is at work on the campaign.
    busy,
    /// The campaign has changed since the caller looked.
    stale,
    /// It has its verdict.
    over,
    /// It is not the time for that stage.
    out_of_turn,
    /// That stage must wait for a battle.
    battle_waits,
};

/// Why something was not done. `what` has a line for each diagnostic, without the remedies.
class Refusal : public std::runtime_error {
public:
    Trouble kind() const { return kind_; }
    /// In the order in which to tell them.
    const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
    /// That of the last diagnostic, which sums up.
    const Remedy& remedy() const { return diagnostics_.back().remedy; }

protected:
    Refusal(Trouble kind, std::vector<Diagnostic> diagnostics, std::string_view ending);

private:
    Trouble kind_;
    std::vector<Diagnostic> diagnostics_;
};

/// The fault is in a file, or in what was typed. Nothing has been changed.
class BadInput : public Refusal {
public:
    explicit BadInput(const Diagnostics& diagnostics);
    explicit BadInput(std::vector<Diagnostic> diagnostics, Trouble kind = Trouble::bad_input);
    BadInput(Location where, std::string message, Remedy remedy = {}, Trouble kind = Trouble::bad_input);
};

/// Something that could not be done.
class Failure : public Refusal {
public:
    explicit Failure(std::string message, Remedy remedy = {}, Trouble kind = Trouble::failed);
    explicit Failure(std::vector<Diagnostic> diagnostics, Trouble kind = Trouble::failed);
    /// What stopped some work, and then where that leaves things. It keeps the kind of its cause.
    Failure(const std::exception& cause, std::string outcome, Remedy remedy = {});
};

/// A fault in Vedette itself, caught before it could be committed.
class BrokenInvariant : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

} // namespace vedette
