#pragma once

#include "pipeline/model/keys.hpp"

#include <array>
#include <span>
#include <string>

namespace vedette {

enum class Arm { infantry, cavalry, artillery, machine_guns, transport, command };
constexpr auto names_of(Arm /*value*/) {
    return std::array{"infantry", "cavalry", "artillery", "machine-guns", "transport", "command"};
}

/// What kind of horse or guns a unit is.
enum class UnitType { line, light, medium, heavy, lancers, field, horse };
constexpr auto names_of(UnitType /*value*/) {
    return std::array{"line", "light", "medium", "heavy", "lancers", "field", "horse"};
}

enum class Morale { formed, shaken, routed };
constexpr auto names_of(Morale /*value*/) {
    return std::array{"formed", "shaken", "routed"};
}

enum class Rating { a, b, c };
constexpr auto names_of(Rating /*value*/) {
    return std::array{"A", "B", "C"};
}

/// A is +1, B 0 and C -1.
constexpr int modifier(Rating rating) {
    return 1 - static_cast<int>(rating);
}

/// A commander's ability.
enum class Grade { poor, average, gifted };
constexpr auto names_of(Grade /*value*/) {
    return std::array{"poor", "average", "gifted"};
}

/// What a rule set counts strength in.
enum class Measure { men, figures, points };
constexpr auto names_of(Measure /*value*/) {
    return std::array{"men", "figures", "points"};
}

/// A brigade, a battery, or all the figures of one arm.
struct Unit {
    /// Unique in the campaign, although brigades' names repeat between corps.
    UnitKey key;
    std::string name;
    Arm arm = Arm::infantry;
    UnitType type = UnitType::line;
    int full = 0;
    /// The casualties that destroy it: ten in 1813, and one for each figure or point elsewhere.
    int steps = 10;
    int casualties = 0;
    Morale morale = Morale::formed;
    Rating quality = Rating::b;
    Rating fire = Rating::b;
    Rating skirmish = Rating::b;
    int pounds = 0;
    bool elite = false;

    int strength_with(int lost) const { return full - static_cast<int>(long{full} * lost / steps); }
    int strength() const { return strength_with(casualties); }
    bool destroyed() const { return casualties >= steps; }

    bool operator==(const Unit&) const = default;
    static void fields(auto& self, auto&& field) {
        field("key", self.key);
        field("name", self.name);
        field("arm", self.arm);
        field("type", self.type);
        field("full", self.full);
        field("steps", self.steps);
        field("casualties", self.casualties);
        field("morale", self.morale);
        field("class", self.quality);
        field("fire", self.fire);
        field("skirmish", self.skirmish);
        field("pounds", self.pounds);
        field("elite", self.elite);
    }
};

int strength_of(std::span<const Unit> units);
int full_strength_of(std::span<const Unit> units);
/// Infantry if there is any, else cavalry, and so on.
Arm leading_arm(std::span<const Unit> units);

/// "CA FB SB" for infantry, and "CB" for the rest.
std::string grades_of(const Unit& unit);
/// "2,400 men", "1 figure", "3 points"
std::string strength_text(int strength, Measure measure);

} // namespace vedette
