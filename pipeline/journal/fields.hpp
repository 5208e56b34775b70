#pragma once

#include "pipeline/journal/values.hpp"

// A struct is an element, and its `fields` are attributes or children. An item of a list or a map is a child; one that
// is not a struct has its value in `is`, and a map's have their `key`. Whatever is zero or empty is left out.

namespace vedette::codec {

class Writer {
public:
    Writer(xml::Node& node, const Map& map) : node_(node), map_(map) {}

    template <class Type>
    void operator()(const char* name, const Type& value) const {
        if constexpr (Scalar<Type>) {
            if (NamedEnum<Type> || std::is_same_v<Type, Place> || value != Type{}) {
                node_.set(name, spell(value, map_));
            }
        } else if constexpr (is_a<Type, std::optional> || is_a<Type, std::shared_ptr>) {
            if (value) {
                write_present(name, *value);
            }
        } else if constexpr (is_a<Type, std::vector>) {
            for (const auto& item : value) {
                Writer(node_.add(name), map_).write_whole(item);
            }
        } else if constexpr (is_a<Type, std::map>) {
            for (const auto& [key, item] : value) {
                Writer(node_.add(name).set("key", spell(key, map_)), map_).write_whole(item);
            }
        } else {
            write_present(name, value);
            if (node_.children.back().attributes.empty() && node_.children.back().children.empty()) {
                node_.children.pop_back();
            }
        }
    }

    template <class Type>
    void write_whole(const Type& value) const {
        if constexpr (Scalar<Type>) {
            node_.set("is", spell(value, map_));
        } else {
            Type::fields(value, *this);
        }
    }

private:
    template <class Type>
    void write_present(const char* name, const Type& value) const {
        if constexpr (Scalar<Type>) {
            node_.set(name, spell(value, map_));
        } else {
            Writer(node_.add(name), map_).write_whole(value);
        }
    }

    xml::Node& node_;
    const Map& map_;
};

class Reader {
public:
    Reader(const xml::Node& node, const Map& map) : node_(node), map_(map) {}

    template <class Type>
    void operator()(const char* name, Type& value) const {
        if constexpr (Scalar<Type>) {
            value = present<Type>(name).value_or(Type{});
        } else if constexpr (is_a<Type, std::optional>) {
            value = present<typename Type::value_type>(name);
        } else if constexpr (is_a<Type, std::shared_ptr>) {
            auto held = present<std::remove_const_t<typename Type::element_type>>(name);
            value = held ? std::make_shared<typename Type::element_type>(std::move(*held)) : nullptr;
        } else if constexpr (is_a<Type, std::vector> || is_a<Type, std::map>) {
            for (const xml::Node& child : node_.children) {
                if (child.name == name) {
                    Reader(child, map_).add_to(value);
                }
            }
        } else {
            const xml::Node* child = node_.child(name);
            value = Reader(child != nullptr ? *child : xml::Node{}, map_).whole<Type>();
        }
    }

    template <class Type>
    Type whole() const {
        Type value{};
        if constexpr (Scalar<Type>) {
            (*this)("is", value);
        } else {
            Type::fields(value, *this);
        }
        return value;
    }

private:
    template <class Type>
    std::optional<Type> present(const char* name) const {
        if constexpr (Scalar<Type>) {
            const std::string* text = node_.find(name);
            return text != nullptr ? std::optional(unspell<Type>(*text, map_, node_.line)) : std::nullopt;
        } else {
            const xml::Node* child = node_.child(name);
            return child != nullptr ? std::optional(Reader(*child, map_).whole<Type>()) : std::nullopt;
        }
    }

    template <class Item>
    void add_to(std::vector<Item>& list) const {
        list.push_back(whole<Item>());
    }

    template <class Name, class Item>
    void add_to(std::map<Name, Item>& items) const {
        items.emplace_hint(items.end(), present<Name>("key").value_or(Name{}), whole<Item>());
    }

    const xml::Node& node_;
    const Map& map_;
};

} // namespace vedette::codec
