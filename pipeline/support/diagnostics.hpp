#pragma once

#include <stdexcept>
#include <string>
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

struct Diagnostic {
    Location where;
    std::string message;
    Severity severity = Severity::error;

    bool operator==(const Diagnostic&) const = default;
};

/// "file:line: message"
std::string to_string(const Diagnostic& diagnostic);

/// Gathers mistakes, so that one run can name them all.
class Diagnostics {
public:
    void error(Location where, std::string message);
    void warn(Location where, std::string message);
    void add(const Diagnostics& others);

    bool has_errors() const;
    /// In order of file and line.
    std::vector<Diagnostic> all() const;
    /// A line for each.
    std::string text() const;
    /// Throws BadInput if there is an error.
    void stop_on_errors() const;

private:
    void note(Diagnostic diagnostic);

    std::vector<Diagnostic> diagnostics_;
};

/// Mistakes in what the umpire or a player wrote. Nothing has been changed.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(const Diagnostics& diagnostics);
    BadInput(Location where, std::string message);
};

/// Something that could not be done: a full disk, a missing program, a stage out of turn.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A fault in Vedette itself, caught before it could be committed.
class BrokenInvariant : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

} // namespace vedette
