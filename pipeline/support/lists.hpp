#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace vedette {

template <class List, class Value>
bool contains(const List& list, const Value& value) {
    return std::find(list.begin(), list.end(), value) != list.end();
}

/// The first item whose `member` equals `value`, or null.
template <class List, class Member, class Value>
auto* find_by(List& list, Member member, const Value& value) {
    const auto found = std::find_if(list.begin(), list.end(), [&](const auto& item) { return item.*member == value; });
    return found == list.end() ? nullptr : &*found;
}

/// The value that a map has for `key`, or null.
template <class Map, class Key>
auto* find_in(Map& map, const Key& key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

/// Adds to a list that is kept sorted and without repeats.
template <class Value>
void insert_sorted(std::vector<Value>& list, const Value& value) {
    const auto at = std::lower_bound(list.begin(), list.end(), value);
    if (at == list.end() || *at != value) {
        list.insert(at, value);
    }
}

/// One visitor for a std::variant, made of several lambdas.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace vedette
