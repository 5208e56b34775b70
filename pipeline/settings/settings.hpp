#pragma once

#include "pipeline/settings/declaration.hpp"
#include "pipeline/support/diagnostics.hpp"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace vedette {

namespace house {
struct Rules;
}

/// Whom a value is wanted for: the keys of a side and a formation, and the name of an army. Empty is everyone.
struct Whom {
    std::string_view side;
    std::string_view formation;
    std::string_view army;
};

/// Whom a value is set for, in the same terms.
struct Scope {
    std::string side;
    std::string formation;
    std::string army;

    // NOLINTNEXTLINE(google-explicit-constructor): it is to Whom as a string is to its view.
    operator Whom() const { return {side, formation, army}; }
    bool operator==(const Scope&) const = default;
};

/// One `<pace>`, in half points. Each list has an entry for every ground, by its number in the map's list.
struct PaceTable {
    /// A turn's.
    int halves = 0;
    /// To enter it off the road; 0 if that cannot be done.
    std::vector<int> across;
    std::vector<int> by_road;
};

/// One `<set>` or `<pace>`. Its value is in the standard spelling.
struct Assignment {
    std::string name;
    std::string value;
    Scope scope;
    int from_day = 0;
    Location where;
    /// For a pace, what its value says.
    std::shared_ptr<const PaceTable> table;
};

/// The settings in force on one day. A formation's own value beats its army's, its side's and everyone's, in turn.
class Settings {
public:
    /// Replaces any value for the same scope.
    void set(const Assignment& assignment);
    /// Replaces those for anyone within its scope too, as one does whose `if` holds.
    void impose(const Assignment& assignment);
    /// For tests and trials. Throws Failure if the setting cannot take the value.
    void set(const Declaration& setting, std::string_view typed, const Scope& scope = {});

    int get(const NumberSetting& setting, const Whom& scope = {}) const;
    bool get(const FlagSetting& setting, const Whom& scope = {}) const;
    std::vector<int> get(const NumbersSetting& setting, const Whom& scope = {}) const;
    std::string get(const TextSetting& setting) const;

    template <class Enum>
    Enum get(const ChoiceSetting<Enum>& setting, const Whom& scope = {}) const {
        return enum_named<Enum>(spelling(setting, scope)).value();
    }

    template <class Enum>
    std::vector<Enum> get(const ChoicesSetting<Enum>& setting) const {
        std::vector<Enum> chosen;
        for (const std::string& word : words(setting, {})) {
            chosen.push_back(enum_named<Enum>(word).value());
        }
        return chosen;
    }

    /// The value as it would be typed.
    std::string_view spelling(const Declaration& setting, const Whom& scope = {}) const;
    /// The `<set>` that gives the value, or null if it is the standard one.
    const Assignment* source(const Declaration& setting, const Whom& scope = {}) const;
    /// Every value that is in force for one setting, whomever it is for.
    std::span<const Assignment> values_of(const Declaration& setting) const;
    /// Every `<set>` and `<pace>` in force, by name.
    std::vector<Assignment> assignments() const;

    /// The umpire's own rules. Null if he has none.
    std::shared_ptr<const house::Rules> house;

private:
    std::vector<std::string> words(const Declaration& setting, const Whom& scope) const;

    /// Each list is in order of formation, so that one with a value for every formation is quick to search.
    std::map<std::string, std::vector<Assignment>, std::less<>> values_;
};

/// A rule set and the umpire's changes to it.
struct Rulebook {
    /// The rule set's name. It is for people: no code asks which it is.
    std::string base;
    std::string title;
    std::string credit;
    std::vector<Assignment> published;
    std::vector<Assignment> changes;
    std::vector<Assignment> paces;
    /// It has the settings and paces with an `if`, which `on_day` leaves out.
    std::shared_ptr<const house::Rules> house;

    Settings on_day(int day) const;
};

} // namespace vedette
