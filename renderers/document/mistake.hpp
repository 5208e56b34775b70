#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace vedette::document {

/// A template as it was read. `file` is what to call it in a message.
struct Source {
    std::string file;
    std::string text;
};

struct Mistake {
    std::string file;
    int line = 0;
    /// A whole sentence.
    std::string message;
    /// For a name that is not known: the name, and those that would have done.
    std::string typed;
    std::vector<std::string> choices;
};

class BadTemplate : public std::runtime_error {
public:
    explicit BadTemplate(std::vector<Mistake> found)
        : std::runtime_error(found.at(0).file + ": " + found.at(0).message), mistakes(std::move(found)) {}

    std::vector<Mistake> mistakes;
};

} // namespace vedette::document
