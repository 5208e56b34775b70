#pragma once

#include "pipeline/formats/xml/node.hpp"

#include <optional>
#include <set>
#include <unordered_map>

namespace vedette {

using NameSet = std::set<std::string>;

/// Every name that a journal can hold, as stored_names.txt lists and spells them.
class StoredNames {
public:
    /// `list` is in the form of that file.
    explicit StoredNames(std::string_view list);

    bool knows(const std::string& name) const { return names_.contains(name); }
    /// Whether it came after format 1, so that an older Vedette cannot read a journal that has it.
    bool is_added(const std::string& name) const;

    struct Stranger {
        std::string name;
        int line = 0;
    };
    /// The first name in a stage, a head or a checkpoint that is not listed. Those that are added go into `added`.
    std::optional<Stranger> stranger_in(const xml::Node& file, NameSet& added) const;
    /// The same for a stored version of campaign.xml, whose own reader finds its strangers.
    void note_added_in_version(const xml::Node& version, NameSet& added) const;

private:
    struct Listing {
        bool is_added = false;
        bool has_words = false;
    };

    const Listing* use(const std::string& name, NameSet& added) const;
    std::optional<Stranger> stranger_beneath(const xml::Node& node, std::string& path, NameSet& added) const;

    std::unordered_map<std::string, Listing> names_;
};

/// The text of stored_names.txt.
std::string_view stored_names_list();
const StoredNames& stored_names();

/// Throws BadInput. `sign` says what shows that the journal is from a newer Vedette: "is in format 3".
[[noreturn]] void refuse_as_newer(const Location& where, std::string_view sign);

} // namespace vedette
