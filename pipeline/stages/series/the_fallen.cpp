#include "pipeline/stages/series/the_fallen.hpp"

#include "pipeline/house/rules.hpp"
#include "pipeline/stages/series/nodes.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <cctype>
#include <set>

namespace vedette {
namespace {

/// Folded: all that a rule could call anybody in it by.
void gather_callings(const xml::Node& node, std::set<std::string>& names, bool is_above_a_piece = false) {
    if (is_piece(node) || is_above_a_piece) {
        for (const char* attribute : {"name", "was", "commander"}) {
            names.insert(fold(attribute_of(node, attribute)));
        }
    }
    for (const xml::Node& child : node.children) {
        gather_callings(child, names,
                        child.name == "side" || child.name == "army" || child.name == "group" || child.name == "town" ||
                            child.name == "pattern");
    }
}

bool is_of_a_name(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return byte == '_' || std::isalnum(byte) != 0 || byte >= 0x80;
}

/// A word of a formula, or some text in quotes.
struct NameInFormula {
    std::string name;
    std::size_t end = 0;
};

std::optional<NameInFormula> name_starting(std::string_view text, std::size_t start) {
    if (start >= text.size() || (start > 0 && (is_of_a_name(text[start - 1]) || text[start - 1] == '\''))) {
        return std::nullopt;
    }
    using Marks = std::pair<std::string_view, std::string_view>;
    for (const auto& [opening, closing] : {Marks("'", "'"), Marks("\"", "\""), Marks("‘", "’"), Marks("“", "”")}) {
        if (!text.substr(start).starts_with(opening)) {
            continue;
        }
        const std::size_t first = start + opening.size();
        std::size_t last = text.find(closing, first);
        while (last != std::string_view::npos && text.substr(last).starts_with("''")) {
            last = text.find(closing, last + 2);
        }
        if (last == std::string_view::npos) {
            return std::nullopt;
        }
        return NameInFormula{replace_all(std::string(text.substr(first, last - first)), "''", "'"),
                             last + closing.size()};
    }
    std::size_t end = start;
    while (end < text.size() && is_of_a_name(text[end])) {
        ++end;
    }
    if (end == start) {
        return std::nullopt;
    }
    return NameInFormula{replace_all(std::string(text.substr(start, end - start)), "_", " "), end};
}

/// Past any brackets that open there.
std::size_t after_brackets(std::string_view text, std::size_t from) {
    int depth = 0;
    for (std::size_t at = text.find_first_not_of(' ', from); at < text.size(); ++at) {
        depth += static_cast<int>(text[at] == '(') - static_cast<int>(text[at] == ')');
        if (depth <= 0) {
            return depth == 0 && text[at] == ')' ? at + 1 : from;
        }
    }
    return from;
}

/// `is('3 Corps')`, `enemy.is('3 Corps')` or `'3 Corps'.fatigue`.
struct Mention {
    std::vector<std::string> names;
    std::size_t end = 0;
};

Mention mention_at(std::string_view text, std::size_t start) {
    Mention mention;
    std::optional<NameInFormula> fact = name_starting(text, start);
    if (fact && text.substr(fact->end).starts_with('.')) {
        mention.names.push_back(fact->name);
        fact = name_starting(text, fact->end + 1);
    }
    if (!fact) {
        return {};
    }
    mention.end = after_brackets(text, fact->end);
    if (fold(fact->name) == "is" && mention.end > fact->end) {
        if (const auto asked = name_starting(text, text.find_first_not_of("( ", fact->end))) {
            mention.names.push_back(asked->name);
        }
    }
    return mention;
}

/// Whoever is gone is nobody, so each mention of him is 0.
std::string without_the_fallen(std::string formula, const std::set<std::string>& gone, std::set<std::string>& met) {
    for (std::size_t start = 0; start < formula.size(); ++start) {
        Mention mention = mention_at(formula, start);
        std::erase_if(mention.names, [&](const std::string& name) { return !gone.contains(fold(name)); });
        if (!mention.names.empty()) {
            met.insert(mention.names.begin(), mention.names.end());
            formula.replace(start, mention.end - start, "0");
        }
    }
    return formula;
}

void forget_within(xml::Node& parent, const std::set<std::string>& gone, std::set<std::string>& met) {
    std::erase_if(parent.children, [&](const xml::Node& effect) {
        return std::ranges::any_of(std::array{"who", "at", "place", "side"}, [&](const char* attribute) {
            const std::string name = attribute_of(effect, attribute);
            const bool is_gone = gone.contains(fold(name));
            if (is_gone) {
                met.insert(name);
            }
            return is_gone;
        });
    });
    for (xml::Node& child : parent.children) {
        for (xml::Attribute& attribute : child.attributes) {
            if (attribute.name != "name" && attribute.name != "about") {
                attribute.value = without_the_fallen(attribute.value, gone, met);
            }
        }
        child.text = without_the_fallen(child.text, gone, met);
        forget_within(child, gone, met);
    }
}

} // namespace

std::vector<std::string> forget_the_fallen(xml::Node& root, const Campaign& campaign) {
    std::set<std::string> kept{""};
    gather_callings(root, kept);
    std::set<std::string> gone;
    for (const Piece& piece : campaign.pieces) {
        for (const std::string& name : {piece.name, piece.key.text, piece.army, piece.group, piece.commander}) {
            if (!kept.contains(fold(name)) && !enum_named<house::Role>(fold(name))) {
                gone.insert(fold(name));
            }
        }
    }
    std::set<std::string> met;
    if (xml::Node* rules = find_by(root.children, &xml::Node::name, "rules")) {
        forget_within(*rules, gone, met);
    }
    std::vector<std::string> notes;
    notes.reserve(met.size());
    for (const std::string& name : met) {
        notes.push_back(
            fmt::format("{0} is gone, so the house rules no longer do anything to it, and is('{0}') is now 0.", name));
    }
    return notes;
}

} // namespace vedette
