#include "pipeline/upkeep/verify/difference.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string label_of(const xml::Node& node) {
    const std::string* key = node.find("key");
    return key != nullptr ? fmt::format("{} \"{}\"", node.name, *key) : node.name;
}

std::string shown(const std::string* value) {
    return value != nullptr ? fmt::format("\"{}\"", *value) : "nothing";
}

std::optional<std::string> own_difference(const xml::Node& recorded, const xml::Node& replayed) {
    for (const xml::Node* either : {&recorded, &replayed}) {
        for (const xml::Attribute& attribute : either->attributes) {
            const std::string was = shown(recorded.find(attribute.name));
            if (const std::string now = shown(replayed.find(attribute.name)); was != now) {
                return fmt::format("{} is {} in the journal, but the rules give {}", attribute.name, was, now);
            }
        }
    }
    if (recorded.text != replayed.text) {
        return fmt::format("the journal has {}, but the rules give {}", shown(&recorded.text), shown(&replayed.text));
    }
    return std::nullopt;
}

std::optional<TreeDifference> difference_within(const xml::Node& recorded, const xml::Node& replayed,
                                                const std::string& path) {
    if (const auto own = own_difference(recorded, replayed)) {
        return TreeDifference{recorded.line, fmt::format("in {}, {}", path, *own)};
    }
    const auto child = [](const xml::Node& parent, std::size_t index) {
        return index < parent.children.size() ? label_of(parent.children[index]) : "nothing more";
    };
    for (std::size_t index = 0; index < std::max(recorded.children.size(), replayed.children.size()); ++index) {
        const std::string was = child(recorded, index);
        if (const std::string now = child(replayed, index); was != now) {
            return TreeDifference{index < recorded.children.size() ? recorded.children[index].line : recorded.line,
                                  fmt::format("in {}, the journal has {} where the rules give {}", path, was, now)};
        }
        if (auto found = difference_within(recorded.children[index], replayed.children[index],
                                           fmt::format("{} > {}", path, was))) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<TreeDifference> first_difference(const xml::Node& recorded, const xml::Node& replayed) {
    return difference_within(recorded, replayed, recorded.name);
}

} // namespace vedette
