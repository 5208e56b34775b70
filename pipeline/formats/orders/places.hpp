#pragma once

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/model/map.hpp"

namespace vedette::orders {

struct NamedPlace {
    Place place;
    bool by_town = false;
};

/// Finds the places that orders name.
class Gazetteer {
public:
    explicit Gazetteer(const Map& map);

    /// A reference or a town, rightly spelt.
    std::optional<NamedPlace> take_exact(Cursor& cursor) const;
    /// Also "square E5" and "E5 (Seehausen)". Throws Unclear if those two differ, or a reference is off the map.
    std::optional<NamedPlace> take(Cursor& cursor, std::vector<std::string>& notes) const;
    /// Also a misspelling that can be only one town. Throws Unclear, with `question` if nothing like a name is there.
    NamedPlace expect(Cursor& cursor, std::string_view question, std::vector<std::string>& notes) const;

    /// Whether a reference comes next, on the map or off it.
    bool sees_reference(const Cursor& cursor) const;
    /// Whether a place comes next, however it is spelt.
    bool sees_place(Cursor cursor) const;
    /// The same, or a word that is written like a name and is nothing else.
    bool sees_name(const Cursor& cursor) const;

private:
    std::optional<NamedPlace> take_misspelt(Cursor& cursor, std::vector<std::string>& notes) const;
    void check_second_name(Cursor& cursor, NamedPlace first, std::vector<std::string>& notes) const;

    const Map* map_;
    /// By squashed name. Two towns may differ only in their accents.
    std::multimap<std::string, const Town*> towns_;
};

} // namespace vedette::orders
