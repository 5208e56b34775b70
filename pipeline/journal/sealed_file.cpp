#include "pipeline/journal/sealed_file.hpp"

#include "limits/limits.hpp"
#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/journal/names.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace vedette {
namespace {

constexpr std::string_view seal_start = "<!-- seal ";
constexpr std::string_view seal_end = " -->";

/// Before anything else is made of the file, since a newer Vedette may seal it in another way.
int format_of(std::string_view text, const std::string& name) {
    constexpr std::string_view attribute = " format=\"";
    const std::size_t at = text.find(attribute);
    const std::string_view rest = at == std::string_view::npos ? "" : text.substr(at + attribute.size());
    const int format = parse_int(rest.substr(0, rest.find('"'))).value_or(1);
    if (format > 1 && !rest.starts_with(fmt::format("{}\" needs=", journal_format))) {
        refuse_as_newer({name}, fmt::format("is in format {}, in a way that this one cannot read", format));
    }
    return format;
}

void refuse_strangers(const SealedFile& file, const StoredNames& names) {
    NameSet needs = file.needs();
    auto stranger = names.stranger_in(file.root, needs);
    for (const std::string& name : needs) {
        stranger = names.knows(name) ? stranger : StoredNames::Stranger{name, file.root.line};
    }
    if (stranger) {
        refuse_as_newer({file.name, stranger->line},
                        fmt::format("has \"{}\", which this one does not know", stranger->name));
    }
}

/// Whether the top of a file has the whole of its `needs`, and this Vedette knows them all.
bool needs_nothing_new(std::string_view top) {
    constexpr std::string_view attribute = " needs=\"";
    const std::size_t at = top.find(attribute);
    const std::string_view rest = at == std::string_view::npos ? "" : top.substr(at + attribute.size());
    const std::size_t end = rest.find('"');
    return end != std::string_view::npos &&
           std::ranges::all_of(split(rest.substr(0, end), " "),
                               [](const std::string& name) { return stored_names().knows(name); });
}

} // namespace

const std::string& SealedFile::text(std::string_view attribute) const {
    const std::string* value = root.find(attribute);
    if (value == nullptr) {
        report_damage({name, root.line}, fmt::format("it has no {}", attribute));
    }
    return *value;
}

int SealedFile::number(std::string_view attribute) const {
    const auto value = parse_int(text(attribute));
    if (!value) {
        report_damage({name, root.line}, fmt::format("its {} is not a number", attribute));
    }
    return *value;
}

const xml::Node& SealedFile::part(std::string_view child) const {
    const xml::Node* found = root.child(child);
    if (found == nullptr) {
        report_damage({name, root.line}, fmt::format("it has no <{}>", child));
    }
    return *found;
}

NameSet SealedFile::needs() const {
    const std::vector<std::string> names = split(attribute_of(root, "needs"), " ");
    return {names.begin(), names.end()};
}

std::optional<int> SealedFile::rules() const {
    return root.find("rules") != nullptr ? std::optional(number("rules")) : std::nullopt;
}

void give_format(xml::Node& root, const NameSet& needs) {
    if (!needs.empty()) {
        root.attributes.insert(root.attributes.begin(), {"needs", join(std::vector(needs.begin(), needs.end()), " ")});
    }
    root.attributes.insert(root.attributes.begin(), {"format", std::to_string(needs.empty() ? 1 : journal_format)});
}

NewFile sealed(std::string name, const xml::Node& root) {
    std::string text = xml::write(root);
    std::string seal = fingerprint(text);
    text.append(seal_start).append(seal).append(seal_end) += '\n';
    // It must still be within the limit when git has given it Windows line ends.
    if (text.size() + static_cast<std::size_t>(std::ranges::count(text, '\n')) > limit::file_bytes) {
        throw Failure(fmt::format("{}: cannot write: it would be over {} MB, which is the limit for a file.", name,
                                  limit::file_bytes / limit::megabyte));
    }
    return {std::move(name), std::move(text), std::move(seal)};
}

SealedFile read_sealed(const Path& folder, const std::string& name, const StoredNames& names) {
    if (!std::filesystem::exists(folder / name)) {
        report_damage({name}, "it is missing");
    }
    const std::string text = read_file(folder / name);
    format_of(text, name);
    const std::size_t end = text.rfind(seal_start);
    if (text.find(seal_end, end) == std::string::npos) {
        report_damage({name}, "it has been cut short");
    }
    std::string seal = fingerprint(std::string_view(text).substr(0, end));
    if (trim(std::string_view(text).substr(end + seal_start.size())) != seal + std::string(seal_end)) {
        report_damage({name}, "it has been changed since Vedette wrote it");
    }
    Diagnostics diagnostics;
    auto root = xml::parse(text, name, diagnostics);
    if (!root) {
        report_damage({name}, "it is not XML");
    }
    SealedFile file{name, std::move(*root), std::move(seal)};
    refuse_strangers(file, names);
    return file;
}

std::string read_seal(const Path& folder, const std::string& name) {
    constexpr std::streamoff tail_length = 48;
    std::ifstream file(folder / name, std::ios::binary);
    std::string tail(tail_length, ' ');
    file.seekg(-tail_length, std::ios::end).read(tail.data(), tail_length);
    const std::size_t at = tail.rfind(seal_start);
    const std::size_t end = tail.find(seal_end, at);
    if (end == std::string::npos || end < at + seal_start.size()) {
        return read_sealed(folder, name).seal;
    }
    return tail.substr(at + seal_start.size(), end - at - seal_start.size());
}

void refuse_if_newer(const Path& folder, const std::string& name) {
    try {
        read_sealed(folder, name);
    } catch (const JournalDamage&) {
        return;
    } catch (const Failure&) {
        return;
    }
}

void refuse_newer_journal(const Path& folder) {
    constexpr std::size_t first_lines = 256;
    constexpr std::size_t room_for_needs = 32'768;
    std::string top(room_for_needs, ' ');
    std::ifstream(folder / journal_file::head, std::ios::binary).read(top.data(), std::ssize(top));
    if (format_of(std::string_view(top).substr(0, first_lines), journal_file::head) > 1 && !needs_nothing_new(top)) {
        refuse_if_newer(folder, journal_file::head);
    }
}

JournalDamage::JournalDamage(const Location& where, std::string_view what)
    : BadInput(where, fmt::format("this part of the journal is damaged: {}.", what), {Cure::repair_journal},
               Trouble::damaged_journal),
      fault(what) {}

void report_damage(const Location& where, std::string_view what) {
    throw JournalDamage(where, what);
}

} // namespace vedette
