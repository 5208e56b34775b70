#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// Who may read a passage besides the umpire, in order. Empty if it is his alone.
using Readers = std::vector<Audience>;

/// Whether all who are in `part` are in `whole`.
bool takes_in(const Audience& whole, const Audience& part);
Readers readers_in_both(const Readers& one, const Readers& other);

/// Where some words stand in a note, which says how likely they are to be an address.
enum class NoteSpot {
    /// Where nothing but an address belongs: the "french" of 4.french.md.
    address,
    /// A heading, or the name of a file.
    title,
    /// Set off at the start of a line, as by a colon or by bold type.
    label,
    /// A whole line of text.
    prose,
};

struct NoteAddress {
    Readers readers;
    /// Why it is not understood, as a warning. It then has no readers.
    std::string doubt;
};

/// Every name by which a note can be addressed on one day.
class AddressBook {
public:
    /// `everything` is the umpire's view.
    explicit AddressBook(const View& everything);

    /// Nothing if the words cannot be an address.
    std::optional<NoteAddress> read(std::string_view typed, NoteSpot spot) const;
    /// "The French": a usual title in a diary, and so not taken for an address.
    bool is_side_as_title(std::string_view typed) const;

private:
    struct Entry {
        Readers readers;
        /// Why it cannot be used, as a clause.
        std::string trouble;
    };
    struct Parse;

    void add_forces(const View& everything);
    void add_parts_of(const std::string& name, const Entry& entry);
    void contest_parts(const Side& side, const std::string& army);
    static void add(std::map<std::string, Entry>& book, const std::string& name, const Entry& entry);
    /// The longest name that the words begin with, and how many of them it takes.
    std::pair<const Entry*, std::size_t> name_at(std::span<const std::string> words) const;
    Parse parse(std::span<const std::string> words) const;
    bool may_be_address(const Parse& parsed, std::span<const std::string> words, NoteSpot spot) const;

    /// By slug. A whole name comes before a part of another.
    std::map<std::string, Entry> names_;
    std::map<std::string, Entry> parts_;
    std::vector<std::string> sides_;
    std::vector<std::string> choices_;
};

/// Whether one of its words is "private", "secret" or "confidential".
bool is_marked_private(std::string_view name);

} // namespace vedette
