#include "pipeline/formats/campaign/colours.hpp"

#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <array>

namespace vedette {
namespace {

struct NamedColour {
    std::string_view name;
    std::string_view value;
};

/// Inks that stand out on cream paper, and that white lettering stands out on.
constexpr std::array inks{
    NamedColour{"blue", "#1f4e9e"},  NamedColour{"red", "#b3261e"},    NamedColour{"green", "#2d6a3e"},
    NamedColour{"black", "#2b2b2b"}, NamedColour{"orange", "#c4610f"}, NamedColour{"purple", "#6b3a8c"},
    NamedColour{"brown", "#7a4a24"}, NamedColour{"grey", "#5f666d"},   NamedColour{"yellow", "#9a7a00"},
    NamedColour{"white", "#8a8578"},
};

} // namespace

std::optional<std::string> read_colour(xml::Element& element) {
    const auto typed = element.text("colour");
    if (!typed) {
        return std::nullopt;
    }
    std::string word = replace_all(fold(*typed), "gray", "grey");
    if (word.size() == 7 && word.front() == '#' && word.find_first_not_of("0123456789abcdef", 1) == std::string::npos) {
        return word;
    }
    std::vector<std::string> names;
    for (const auto& [name, value] : inks) {
        if (name == word) {
            return std::string(value);
        }
        names.emplace_back(name);
    }
    names.emplace_back("figures such as #1f4e9e");
    element.error("colour", fmt::format("colour cannot be \"{}\". {}", *typed, suggest(*typed, names)));
    return std::nullopt;
}

std::string standard_colour(std::size_t side) {
    return std::string(inks.at(side % inks.size()).value);
}

} // namespace vedette
