#include "pipeline/formats/xml/element.hpp"

#include "pipeline/settings/declaration.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::xml {

Element::Element(const Node& node, const std::string& file, Diagnostics& diagnostics, Vocabulary* vocabulary,
                 std::size_t& unfolded)
    : node_(node), file_(node.file.empty() ? file : node.file), diagnostics_(diagnostics), vocabulary_(vocabulary),
      unfolded_(unfolded) {}

void Element::read_root(const Node& root, Diagnostics& diagnostics, Vocabulary* vocabulary,
                        const std::function<void(Element&)>& read) {
    std::size_t unfolded = 0;
    Element element(root, root.file, diagnostics, vocabulary, unfolded);
    read(element);
    element.report_unread();
}

Location Element::where(std::string_view attribute) const {
    const Attribute* found = find_by(node_.attributes, &Attribute::name, attribute);
    return {file_, found != nullptr ? found->line : node_.line};
}

void Element::error(std::string message) const {
    diagnostics_.error(where(), std::move(message));
}

void Element::error(std::string_view attribute, std::string message) const {
    diagnostics_.error(where(attribute), std::move(message));
}

void Element::unreadable(std::string_view attribute, std::string message, Remedy remedy) const {
    diagnostics_.add({where(attribute), std::move(message), Severity::error, std::move(remedy), true});
}

std::optional<std::string> Element::text(const std::string& attribute) {
    attributes_asked_.insert(attribute);
    const std::string* value = node_.find(attribute);
    const std::string spaced = value != nullptr ? join(split(replace_all(*value, "\u00A0", " "), " \t\r\n"), " ") : "";
    return spaced.empty() ? std::nullopt : std::optional(spaced);
}

bool Element::require(const std::string& attribute, std::string_view example) {
    if (!has(attribute)) {
        missing_[attribute] = fmt::format("<{0}> has no {1}. Add it, as in {1}=\"{2}\".", name(), attribute, example);
    }
    return has(attribute);
}

std::string Element::required(const std::string& attribute, std::string_view example) {
    return require(attribute, example) ? text(attribute).value() : "";
}

std::optional<int> Element::number(const std::string& attribute, int least, int most) {
    const auto typed = text(attribute);
    const auto value = typed ? parse_int(*typed) : std::nullopt;
    if (typed && (!value || *value < least || *value > most)) {
        unreadable(attribute, fmt::format("{} cannot be \"{}\". Use a whole number from {} to {}.", attribute, *typed,
                                          with_commas(least), with_commas(most)));
        return std::nullopt;
    }
    return value;
}

std::optional<bool> Element::flag(const std::string& attribute) {
    const auto typed = text(attribute);
    const auto value = typed ? parse_flag(*typed) : std::nullopt;
    if (typed && !value) {
        unreadable(attribute, fmt::format("{} cannot be \"{}\". Use yes or no.", attribute, *typed));
    }
    return value;
}

std::optional<std::string> Element::one_of(const std::string& attribute, const std::vector<std::string>& choices) {
    if (vocabulary_ != nullptr) {
        for (const std::string& choice : choices) {
            (*vocabulary_)[name()].insert(fmt::format("@{}={}", attribute, slug(choice)));
        }
    }
    const auto typed = text(attribute);
    if (!typed) {
        return std::nullopt;
    }
    const std::string word = slug(*typed);
    for (const std::string& choice : choices) {
        if (slug(choice) == word || choice == word + "s" || choice + "s" == word || choice + "es" == word) {
            return choice;
        }
    }
    unreadable(attribute, fmt::format("{} cannot be \"{}\". {}", attribute, *typed, suggest(*typed, choices)));
    return std::nullopt;
}

std::string Element::content() {
    content_asked_ = true;
    return node_.text;
}

void Element::each(const std::vector<std::string>& names, const std::function<void(Element&)>& read) {
    children_asked_.insert(names.begin(), names.end());
    for (const Node& child : node_.children) {
        if (contains(names, child.name)) {
            Element element(child, file_, diagnostics_, vocabulary_, unfolded_);
            read(element);
            element.report_unread();
        }
    }
}

bool Element::once(const std::string& called, const std::function<void(Element&)>& read) {
    int first_line = -1;
    each({called}, [&](Element& child) {
        if (first_line >= 0) {
            child.error(fmt::format("there is already a <{}>, on line {}. Make one of the two.", called, first_line));
        }
        first_line = first_line >= 0 ? first_line : child.where().line;
        read(child);
    });
    return first_line >= 0;
}

void Element::report_unread() {
    const auto attributes = [&] {
        return std::vector<std::string>(attributes_asked_.begin(), attributes_asked_.end());
    };
    const std::vector<std::string> children(children_asked_.begin(), children_asked_.end());
    for (const Attribute& attribute : node_.attributes) {
        if (!attributes_asked_.contains(attribute.name)) {
            unreadable(attribute.name,
                       fmt::format("<{}> has no attribute \"{}\". {}", name(), attribute.name,
                                   attributes_asked_.empty() ? "Take it out." : suggest(attribute.name, attributes())));
            missing_.erase(nearest(attribute.name, attributes()).value_or(""));
        }
    }
    for (auto& [attribute, message] : missing_) {
        error(std::move(message));
    }
    for (const Node& child : node_.children) {
        if (!children_asked_.contains(child.name)) {
            diagnostics_.add({{child.file.empty() ? file_ : child.file, child.line},
                              fmt::format("<{}> does not belong in <{}>. {}", child.name, name(),
                                          children.empty() ? fmt::format("End <{}> with /> before it.", name())
                                                           : suggest(child.name, children)),
                              Severity::error,
                              {},
                              true});
        }
    }
    if (!content_asked_ && !node_.text.empty()) {
        error(fmt::format(
            "<{}> has stray text in it: \"{}\". Look for a missing <, or put a remark between <!-- and -->.", name(),
            lines_of(node_.text).front()));
    }
    if (vocabulary_ != nullptr) {
        std::set<std::string>& words = (*vocabulary_)[name()];
        words.insert(children.begin(), children.end());
        for (const std::string& attribute : attributes_asked_) {
            words.insert('@' + attribute);
        }
    }
}

} // namespace vedette::xml
