#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vedette::house {

struct AttributeDeclaration {
    std::string_view name;
    std::string_view meaning;
    bool is_needed = false;
};

struct ElementDeclaration {
    std::string_view tag;
    std::string_view meaning;
    std::vector<AttributeDeclaration> attributes;
};

/// What may stand in `<rules>`, and a table's row. Tests hold these to what the reader takes.
const std::vector<ElementDeclaration>& declared_elements();
/// One for each `Act`, without the `if` and `who` that they all have.
const std::vector<ElementDeclaration>& declared_effects();

/// As Markdown: the elements, the effects, whom they may be for, the facts and the functions.
std::string reference_to_rules();

} // namespace vedette::house
