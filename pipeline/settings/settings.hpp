#pragma once

#include "pipeline/settings/declaration.hpp"
#include "pipeline/support/diagnostics.hpp"

#include <map>
#include <string>
#include <vector>

namespace vedette {

/// Whom a value is wanted for, or set for: the keys of a side and a formation. Empty is everyone.
struct Scope {
    std::string side;
    std::string formation;

    bool operator==(const Scope&) const = default;
};

/// One `<set>`. Its value is in the standard spelling.
struct Assignment {
    std::string name;
    std::string value;
    Scope scope;
    int from_day = 0;
    Location where;
};

/// The settings in force on one day. A formation's own value beats its side's, which beats everyone's.
class Settings {
public:
    /// Replaces any value for the same scope.
    void set(const Assignment& assignment);
    /// For tests and trials. Throws Failure if the setting cannot take the value.
    void set(const Declaration& setting, std::string_view typed, const Scope& scope = {});

    int get(const NumberSetting& setting, const Scope& scope = {}) const;
    bool get(const FlagSetting& setting, const Scope& scope = {}) const;
    std::vector<int> get(const NumbersSetting& setting, const Scope& scope = {}) const;
    std::string get(const TextSetting& setting) const;

    template <class Enum>
    Enum get(const ChoiceSetting<Enum>& setting, const Scope& scope = {}) const {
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
    std::string_view spelling(const Declaration& setting, const Scope& scope = {}) const;
    /// The `<set>` that gives the value, or null if it is the standard one.
    const Assignment* source(const Declaration& setting, const Scope& scope = {}) const;
    /// Every `<set>` in force, by name.
    std::vector<Assignment> assignments() const;

private:
    std::vector<std::string> words(const Declaration& setting, const Scope& scope) const;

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

    Settings on_day(int day) const;
};

} // namespace vedette
