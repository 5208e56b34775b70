#pragma once

#include "pipeline/formats/xml/node.hpp"
#include "pipeline/support/files.hpp"

namespace vedette {

inline constexpr int journal_format = 1;

/// A file of the journal. It ends with a comment that holds the fingerprint of the rest, so that damage shows.
struct SealedFile {
    /// From the campaign's folder.
    std::string name;
    xml::Node root;
    std::string seal;

    /// An attribute or a child of the root. Throws BadInput if it is not there.
    const std::string& text(std::string_view attribute) const;
    int number(std::string_view attribute) const;
    const xml::Node& part(std::string_view child) const;
};

/// An empty root that gives the format.
xml::Node journal_root(std::string name);

/// Gives the seal.
std::string write_sealed(const Path& folder, const std::string& name, const xml::Node& root);

/// Throws BadInput if the file is missing, damaged or in a newer format.
SealedFile read_sealed(const Path& folder, const std::string& name);

/// The seal alone, without reading or checking the rest.
std::string read_seal(const Path& folder, const std::string& name);

/// Throws BadInput, saying what is wrong with a file of the journal and how to recover.
[[noreturn]] void report_damage(const Location& where, std::string_view what);

} // namespace vedette
