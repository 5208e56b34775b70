#include "pipeline/formats/stored_names.hpp"

#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

StoredNames::StoredNames(std::string_view list) {
    bool added = false;
    for (const std::string& line : split(list, "\n")) {
        added = added || line == "[added]";
        if (line.starts_with('#') || line.starts_with('[')) {
            continue;
        }
        const std::vector<std::string> words = split(line.substr(0, line.find('|')), " ");
        names_.try_emplace(words.front(), Listing{added}).first->second.has_words |= words.size() > 1;
        for (const std::string& word : std::span(words).subspan(1)) {
            names_.try_emplace(words.front() + '=' + word, Listing{added});
        }
    }
}

bool StoredNames::is_added(const std::string& name) const {
    return knows(name) && names_.at(name).is_added;
}

const StoredNames::Listing* StoredNames::use(const std::string& name, NameSet& added) const {
    const Listing* listing = find_in(names_, name);
    if (listing != nullptr && listing->is_added) {
        added.insert(name);
    }
    return listing;
}

std::optional<StoredNames::Stranger> StoredNames::stranger_in(const xml::Node& file, NameSet& added) const {
    std::string path = file.name;
    if (auto stranger = stranger_beneath({.attributes = file.attributes, .line = file.line}, path, added)) {
        return stranger;
    }
    for (const xml::Node& part : file.children) {
        path = part.name == "changes" ? "position" : part.name;
        if (auto stranger = stranger_beneath(part, path, added)) {
            return stranger;
        }
    }
    return std::nullopt;
}

/// Every file is walked whenever it is read, so one string holds each name in turn.
std::optional<StoredNames::Stranger> StoredNames::stranger_beneath(const xml::Node& node, std::string& path,
                                                                   NameSet& added) const {
    if (use(path, added) == nullptr || !node.text.empty()) {
        return Stranger{path, node.line};
    }
    const std::size_t own = path.size();
    for (const auto& [name, value, line] : node.attributes) {
        const bool marks_a_change = name.starts_with('_') && knows("changes@" + name);
        const Listing* listing = use(path.append(1, '@').append(name), added);
        if (listing != nullptr && listing->has_words) {
            listing = use(path.append(1, '=').append(value), added);
        }
        if (listing == nullptr && !marks_a_change) {
            return Stranger{path, line};
        }
        path.resize(own);
    }
    for (const xml::Node& child : node.children) {
        if (auto stranger = stranger_beneath(child, path.append(1, '/').append(child.name), added)) {
            return stranger;
        }
        path.resize(own);
    }
    return std::nullopt;
}

void StoredNames::note_added_in_version(const xml::Node& version, NameSet& added) const {
    const std::string element = "campaign:" + version.name;
    use(element, added);
    for (const xml::Attribute& attribute : version.attributes) {
        use(element + '@' + attribute.name, added);
        const std::string word = slug(attribute.value);
        for (const std::string& form : {word, word + 's', word.substr(0, word.size() - 1)}) { // Singular or plural.
            use(fmt::format("{}@{}={}", element, attribute.name, form), added);
        }
    }
    if (version.name == "set") {
        const std::string setting = "setting:" + fold(attribute_of(version, "name"));
        const std::string value = attribute_of(version, "value");
        std::vector<std::string> words = split(fold(value), " ,;/");
        words.push_back(slug(value));
        use(setting, added);
        for (std::string& word : words) {
            use(word.insert(0, setting + '='), added);
        }
    }
    for (const xml::Node& child : version.children) {
        note_added_in_version(child, added);
    }
}

std::string_view stored_names_list() {
    return
#include "stored_names.inc"
        ;
}

const StoredNames& stored_names() {
    static const StoredNames names(stored_names_list());
    return names;
}

void refuse_as_newer(const Location& where, std::string_view sign) {
    throw BadInput(where,
                   fmt::format("this journal is from a newer Vedette, and {}. It has not been touched. Use the newer "
                               "Vedette.",
                               sign),
                   {}, Trouble::newer_journal);
}

} // namespace vedette
