#pragma once

#include "pipeline/house/rules.hpp"
#include "pipeline/view/view.hpp"

namespace vedette {

/// "the French", "4 Corps", "Leipzig" or "the campaign".
std::string owner_in_words(const View& view, const Owner& owner);
/// Several, of any levels, with places in blocks. Beyond `most` formations, the rest are counted.
std::string owners_in_words(const View& view, const std::vector<Owner>& owners, std::size_t most = 40);

/// `, by the rule "Fatigue"`, or by an order or a table; empty for one that has no name, as a secret one has not.
std::string by_rule(const View& view, const std::string& name);

/// The same thing, said of several.
struct Saying {
    std::string text;
    std::vector<Owner> owners;
};

/// Gathers those of whom the same is said. Each text keeps the place of its first saying.
class Sayings {
public:
    void add(const Owner& owner, std::string text);
    const std::vector<Saying>& all() const { return all_; }

private:
    std::vector<Saying> all_;
    std::map<std::string, std::size_t> places_;
};

} // namespace vedette
