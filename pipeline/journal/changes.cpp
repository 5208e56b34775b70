#include "pipeline/journal/changes.hpp"

#include "pipeline/journal/codec.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <unordered_map>

namespace vedette {
namespace {

using Siblings = std::vector<const xml::Node*>;

std::string_view key_of(const xml::Node& node) {
    const std::string* key = node.find("key");
    return key != nullptr ? std::string_view(*key) : "";
}

bool is_same(const xml::Node& a, const xml::Node& b) {
    const auto same_attribute = [](const xml::Attribute& x, const xml::Attribute& y) {
        return x.name == y.name && x.value == y.value;
    };
    return a.name == b.name && std::ranges::equal(a.attributes, b.attributes, same_attribute) &&
           std::ranges::equal(a.children, b.children, is_same);
}

std::map<std::string_view, Siblings> by_name(const xml::Node& parent) {
    std::map<std::string_view, Siblings> groups;
    for (const xml::Node& child : parent.children) {
        groups[child.name].push_back(&child);
    }
    return groups;
}

std::unordered_map<std::string_view, std::size_t> by_key(const Siblings& siblings) {
    std::unordered_map<std::string_view, std::size_t> index;
    for (std::size_t at = 0; at < siblings.size(); ++at) {
        index.emplace(key_of(*siblings[at]), at);
    }
    return index;
}

xml::Node& add_stub(xml::Node& changes, const xml::Node& like) {
    xml::Node& stub = changes.add(like.name);
    return key_of(like).empty() ? stub : stub.set("key", std::string(key_of(like)));
}

void add_whole(xml::Node& changes, const Siblings& siblings, std::size_t at) {
    changes.children.push_back(*siblings[at]);
    changes.children.back().set("_new", std::to_string(at));
}

/// Child by child, if their keys tell them apart and those that stay keep their order. Whether it could.
bool add_changes_by_key(xml::Node& changes, const Siblings& before, const Siblings& after) {
    const auto old_index = by_key(before);
    const auto new_index = by_key(after);
    std::vector<std::size_t> old_places;
    for (const xml::Node* child : after) {
        if (const std::size_t* was = find_in(old_index, key_of(*child))) {
            old_places.push_back(*was);
        }
    }
    if (old_index.size() != before.size() || new_index.size() != after.size() || !std::ranges::is_sorted(old_places)) {
        return false;
    }
    for (const xml::Node* child : before) {
        if (!new_index.contains(key_of(*child))) {
            add_stub(changes, *child).set("_gone", "yes");
        }
    }
    for (std::size_t at = 0; at < after.size(); ++at) {
        const std::size_t* was = find_in(old_index, key_of(*after[at]));
        if (was == nullptr) {
            add_whole(changes, after, at);
        } else if (!is_same(*before[*was], *after[at])) {
            xml::Node inner = changes_between(*before[*was], *after[at]);
            xml::Node& stub = add_stub(changes, *after[at]);
            std::ranges::move(inner.attributes, std::back_inserter(stub.attributes));
            stub.children = std::move(inner.children);
        }
    }
    return true;
}

void apply_to_group(std::vector<xml::Node>& group, const Siblings& changes) {
    std::unordered_map<std::string, std::size_t> index;
    for (std::size_t at = 0; at < group.size(); ++at) {
        index.emplace(key_of(group[at]), at);
    }
    Siblings added;
    for (const xml::Node* change : changes) {
        if (change->find("_new") != nullptr) {
            added.push_back(change);
            continue;
        }
        const std::size_t* at = find_in(index, std::string(key_of(*change)));
        if (at == nullptr) {
            throw Undecodable(change->line, "it changes a <" + change->name + "> that is not there");
        }
        apply_changes(group[*at], *change);
    }
    std::erase_if(group, [](const xml::Node& node) { return node.find("_gone") != nullptr; });
    for (const xml::Node* change : added) {
        const auto at = std::clamp<long>(parse_int(*change->find("_new")).value_or(0), 0, std::ssize(group));
        std::erase_if(group.insert(group.begin() + at, *change)->attributes,
                      [](const xml::Attribute& attribute) { return attribute.name == "_new"; });
    }
}

} // namespace

xml::Node changes_between(const xml::Node& before, const xml::Node& after) {
    xml::Node changes{.name = after.name};
    std::vector<std::string> unset;
    for (const xml::Attribute& attribute : after.attributes) {
        if (const std::string* old = before.find(attribute.name); old == nullptr || *old != attribute.value) {
            changes.set(attribute.name, attribute.value);
        }
    }
    for (const xml::Attribute& attribute : before.attributes) {
        if (after.find(attribute.name) == nullptr) {
            unset.push_back(attribute.name);
        }
    }
    auto old_groups = by_name(before);
    for (const auto& [name, group] : by_name(after)) {
        const Siblings old = std::move(old_groups[name]);
        old_groups.erase(name);
        const auto unchanged = [](const xml::Node* a, const xml::Node* b) { return is_same(*a, *b); };
        if (!std::ranges::equal(old, group, unchanged) && !add_changes_by_key(changes, old, group)) {
            unset.emplace_back(name);
            for (std::size_t at = 0; at < group.size(); ++at) {
                add_whole(changes, group, at);
            }
        }
    }
    for (const auto& [name, group] : old_groups) {
        unset.emplace_back(name);
    }
    if (!unset.empty()) {
        changes.set("_unset", join(unset, " "));
    }
    return changes;
}

void apply_changes(xml::Node& tree, const xml::Node& changes) {
    if (const std::string* unset = changes.find("_unset")) {
        const std::vector<std::string> names = split(*unset, " ");
        std::erase_if(tree.attributes,
                      [&](const xml::Attribute& attribute) { return contains(names, attribute.name); });
        std::erase_if(tree.children, [&](const xml::Node& child) { return contains(names, child.name); });
    }
    for (const xml::Attribute& attribute : changes.attributes) {
        if (attribute.name != "_unset") {
            tree.set(attribute.name, attribute.value);
        }
    }
    for (const auto& [name, group_changes] : by_name(changes)) {
        const std::string_view wanted = name;
        const auto group_start = std::stable_partition(tree.children.begin(), tree.children.end(),
                                                       [&](const xml::Node& child) { return child.name != wanted; });
        std::vector<xml::Node> group(std::make_move_iterator(group_start),
                                     std::make_move_iterator(tree.children.end()));
        tree.children.erase(group_start, tree.children.end());
        apply_to_group(group, group_changes);
        std::ranges::move(group, std::back_inserter(tree.children));
    }
}

} // namespace vedette
