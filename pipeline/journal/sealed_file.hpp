#pragma once

#include "pipeline/formats/stored_names.hpp"
#include "pipeline/formats/xml/node.hpp"
#include "pipeline/support/files.hpp"

namespace vedette {

/// Format 2 is format 1 with added names, which each file lists in `needs`.
inline constexpr int journal_format = 2;

/// A file of the journal. It ends with a comment that holds the fingerprint of the rest, so that damage shows.
struct SealedFile {
    /// From the campaign's folder.
    std::string name;
    xml::Node root;
    std::string seal;

    /// An attribute or a child of the root. Throws JournalDamage if it is not there.
    const std::string& text(std::string_view attribute) const;
    int number(std::string_view attribute) const;
    const xml::Node& part(std::string_view child) const;
    /// The added names that the journal had used when this was written.
    NameSet needs() const;
    /// The revision of the rules that played a stage. Vedette 0.1.0, whose rules are revision 1, wrote none.
    std::optional<int> rules() const;
};

/// Puts the format at the head of a root's attributes, with the added names that the journal has used so far.
void give_format(xml::Node& root, const NameSet& needs);

/// A file that is ready to be written.
struct NewFile {
    std::string name;
    std::string text;
    std::string seal;
};

/// Throws Failure if it would be too large to read again.
NewFile sealed(std::string name, const xml::Node& root);

/// Throws JournalDamage if the file is missing or damaged, and BadInput if it is in a newer format or has a name
/// that is not among `names`.
SealedFile read_sealed(const Path& folder, const std::string& name, const StoredNames& names = stored_names());

/// Throws BadInput if a newer Vedette wrote the file. Damage is left for whoever needs the file to report.
void refuse_if_newer(const Path& folder, const std::string& name);
/// Throws BadInput if the folder has a journal in a newer format. Of format 1, it reads just the head's first lines.
void refuse_newer_journal(const Path& folder);

/// The seal alone, without reading or checking the rest.
std::string read_seal(const Path& folder, const std::string& name);

class JournalDamage : public BadInput {
public:
    JournalDamage(const Location& where, std::string_view what);

    /// "it has been cut short"
    std::string fault;
};

/// Throws JournalDamage, saying what is wrong with a file of the journal and how to recover.
[[noreturn]] void report_damage(const Location& where, std::string_view what);

} // namespace vedette
