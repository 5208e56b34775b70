#pragma once

#include "pipeline/formats/xml/attribute.hpp"

// What the parts of campaign.xml are, for those who rewrite it.

namespace vedette {

inline void unset(xml::Node& node, std::string_view name) {
    std::erase_if(node.attributes, [&](const xml::Attribute& attribute) { return attribute.name == name; });
}

inline std::string key_of(const xml::Node& node) {
    const std::string was = attribute_of(node, "was");
    return was.empty() ? attribute_of(node, node.name == "headquarters" ? "commander" : "name") : was;
}

inline bool is_local_force(const xml::Node& node) {
    return node.name == "garrison" || node.name == "militia" || node.name == "guerrillas";
}

inline bool is_piece(const xml::Node& node) {
    return node.name == "formation" || node.name == "headquarters" || is_local_force(node);
}

} // namespace vedette
