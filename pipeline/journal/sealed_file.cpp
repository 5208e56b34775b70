#include "pipeline/journal/sealed_file.hpp"

#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <fstream>

namespace vedette {
namespace {

constexpr std::string_view seal_start = "<!-- seal ";

/// Before anything else is made of the file, since a newer Vedette may seal it in another way.
void refuse_newer_format(std::string_view text, const std::string& name) {
    constexpr std::string_view attribute = " format=\"";
    const std::size_t at = text.find(attribute);
    const std::string_view rest = at == std::string_view::npos ? "" : text.substr(at + attribute.size());
    if (const auto format = parse_int(rest.substr(0, rest.find('"'))); format > journal_format) {
        throw BadInput({name},
                       fmt::format("this journal is in format {}, from a newer Vedette, and this one reads only up "
                                   "to {}. It has not been touched. Use the newer Vedette.",
                                   *format, journal_format));
    }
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

xml::Node journal_root(std::string name) {
    xml::Node root{.name = std::move(name)};
    root.set("format", std::to_string(journal_format));
    return root;
}

std::string write_sealed(const Path& folder, const std::string& name, const xml::Node& root) {
    std::string text = xml::write(root);
    std::string seal = fingerprint(text);
    write_durably(folder / name, text.append(seal_start).append(seal).append(" -->\n"));
    return seal;
}

SealedFile read_sealed(const Path& folder, const std::string& name) {
    if (!std::filesystem::exists(folder / name)) {
        report_damage({name}, "it is missing");
    }
    const std::string text = read_file(folder / name);
    refuse_newer_format(text, name);
    const std::size_t end = text.rfind(seal_start);
    if (end == std::string::npos) {
        report_damage({name}, "it has been cut short");
    }
    std::string seal = fingerprint(std::string_view(text).substr(0, end));
    if (trim(std::string_view(text).substr(end + seal_start.size())) != seal + " -->") {
        report_damage({name}, "it has been changed since Vedette wrote it");
    }
    Diagnostics diagnostics;
    auto root = xml::parse(text, name, diagnostics);
    if (!root) {
        report_damage({name}, "it is not XML");
    }
    return {name, std::move(*root), std::move(seal)};
}

std::string read_seal(const Path& folder, const std::string& name) {
    constexpr std::streamoff tail_length = 48;
    std::ifstream file(folder / name, std::ios::binary);
    std::string tail(tail_length, ' ');
    file.seekg(-tail_length, std::ios::end).read(tail.data(), tail_length);
    const std::size_t at = tail.rfind(seal_start);
    return at != std::string::npos ? split(tail.substr(at), " ").at(2) : read_sealed(folder, name).seal;
}

void report_damage(const Location& where, std::string_view what) {
    throw BadInput(
        where, fmt::format("this part of the journal is damaged: {}. Put it back from a copy of the campaign's folder.",
                           what));
}

} // namespace vedette
