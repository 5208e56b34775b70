#pragma once

#include "renderers/canvas/colour.hpp"
#include "renderers/canvas/shapes.hpp"

#include <optional>
#include <ranges>
#include <string>
#include <tuple>
#include <type_traits>

/// Tells a Likeness of a struct's members, in its namespace. It does not compile unless it has them all.
#define VEDETTE_DRAWN_FROM(Type, ...)                                                                                  \
    inline void add_members(::vedette::canvas::Likeness& likeness, const Type& whole_value) {                          \
        const auto& [__VA_ARGS__] = whole_value;                                                                       \
        likeness.add(__VA_ARGS__);                                                                                     \
    }

namespace vedette::canvas {

/// Bytes that stand for a picture without drawing it: all that it is drawn from, the main font, and the version of the
/// code that draws. Two pictures with one likeness are the same, even in two releases.
class Likeness {
public:
    Likeness();

    template <class... Values>
    Likeness& add(const Values&... values) {
        (add_one(values), ...);
        return *this;
    }
    const std::string& bytes() const { return bytes_; }

private:
    template <class Value>
    void add_one(const Value& value) {
        if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
            bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::ranges::sized_range<Value>) {
            add_one(std::ranges::size(value));
            for (const auto& item : value) {
                add_one(item);
            }
        } else if constexpr (requires { value.has_value(); }) {
            add_one(value.has_value());
            if (value.has_value()) {
                add_one(*value);
            }
        } else {
            add_members(*this, value);
        }
    }

    std::string bytes_;
};

VEDETTE_DRAWN_FROM(Point, x, y)
VEDETTE_DRAWN_FROM(Rect, x, y, width, height)
VEDETTE_DRAWN_FROM(Colour, red, green, blue, alpha)

} // namespace vedette::canvas
