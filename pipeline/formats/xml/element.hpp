#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/support/enums.hpp"

#include <functional>
#include <map>
#include <set>

namespace vedette::xml {

/// For each element that was read, the attributes ("@name"), their words ("@name=word") and the children that were
/// asked for.
using Vocabulary = std::map<std::string, std::set<std::string>>;

/// Reads one element of a file that a person wrote. A wrong value is reported and read as absent, so that reading goes
/// on. Whatever was never asked for is reported too, with the nearest name that was.
class Element {
public:
    /// Calls `read` on the root, and then reports what it left unread.
    static void read_root(const Node& root, Diagnostics& diagnostics, Vocabulary* vocabulary,
                          const std::function<void(Element&)>& read);

    const std::string& name() const { return node_.name; }
    Location where() const { return {file_, node_.line}; }
    Location where(std::string_view attribute) const;
    void error(std::string message) const;
    void error(std::string_view attribute, std::string message) const;
    /// An error for a name or a value that could not be read at all. In a stored version of a campaign, these mean
    /// that a newer Vedette wrote it, and any other error is a check that was added since and is passed over.
    void unreadable(std::string_view attribute, std::string message, Remedy remedy = {}) const;
    Diagnostics& diagnostics() const { return diagnostics_; }
    /// One count for all the elements under a root, of what short texts such as "A1-Z99" have been unfolded into.
    std::size_t& unfolded() const { return unfolded_; }

    /// Trimmed; an empty one is as good as none.
    std::optional<std::string> text(const std::string& attribute);
    bool has(const std::string& attribute) { return text(attribute).has_value(); }
    /// Reports its absence, with an example of a value, and gives false.
    bool require(const std::string& attribute, std::string_view example);
    std::string required(const std::string& attribute, std::string_view example);
    /// A later release may widen the range. To narrow it, add an `error`.
    std::optional<int> number(const std::string& attribute, int least, int most);
    std::optional<bool> flag(const std::string& attribute);
    /// Whatever its case, and singular or plural; gives the spelling in `choices`.
    std::optional<std::string> one_of(const std::string& attribute, const std::vector<std::string>& choices);

    template <NamedEnum Enum>
    std::optional<Enum> choice(const std::string& attribute) {
        return enum_named<Enum>(one_of(attribute, all_names<Enum>()).value_or(""));
    }

    /// The text between its tags.
    std::string content();

    /// Reads each child that has one of these names, in the order of the file.
    void each(const std::vector<std::string>& names, const std::function<void(Element&)>& read);
    /// The same for a child that may come once at most. Whether it did.
    bool once(const std::string& called, const std::function<void(Element&)>& read);

private:
    Element(const Node& node, const std::string& file, Diagnostics& diagnostics, Vocabulary* vocabulary,
            std::size_t& unfolded);
    void report_unread();

    const Node& node_;
    const std::string& file_;
    Diagnostics& diagnostics_;
    Vocabulary* vocabulary_;
    std::size_t& unfolded_;
    std::set<std::string> attributes_asked_;
    std::set<std::string> children_asked_;
    /// Those that are missing, each with its message, which is dropped if a misspelling explains it.
    std::map<std::string, std::string> missing_;
    bool content_asked_ = false;
};

} // namespace vedette::xml
