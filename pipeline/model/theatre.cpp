#include "pipeline/model/theatre.hpp"

#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

namespace vedette {

const Side& Theatre::side(const SideKey& key) const {
    const Side* found = find_by(sides, &Side::key, key);
    if (found == nullptr) {
        throw BrokenInvariant("there is no side " + key.text);
    }
    return *found;
}

const Side* Theatre::side_named(std::string_view text) const {
    const std::string wanted = slug(text);
    const auto found = std::ranges::find_if(
        sides, [&](const Side& each) { return slug(each.name) == wanted || slug(each.key.text) == wanted; });
    return found == sides.end() ? nullptr : &*found;
}

std::vector<std::string> Theatre::side_names() const {
    std::vector<std::string> names;
    names.reserve(sides.size());
    for (const Side& each : sides) {
        names.push_back(each.name);
    }
    return names;
}

const std::string& Theatre::colour_of(const SideKey& key, const std::string& army) const {
    const Army* found = find_by(side(key).armies, &Army::name, army);
    return found != nullptr ? found->colour : side(key).colour;
}

} // namespace vedette
