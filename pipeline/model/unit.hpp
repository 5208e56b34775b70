#pragma once

#include "pipeline/model/keys.hpp"

#include <algorithm>
#include <array>
#include <optional>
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
    /// Men lost beyond its whole casualties: always fewer than the next one would cost.
    int odd_men = 0;
    /// Those of its losses who are in the enemy's hands.
    int prisoners = 0;
    /// It laid down its arms, and so is destroyed.
    bool captured = false;
    /// At full strength; 0 where nobody has counted them.
    int guns = 0;
    int guns_lost = 0;

    /// What so many casualties cost it.
    int cost_of(int count) const { return static_cast<int>(long{full} * count / steps); }
    /// With that total of casualties, and the odd men that it has lost.
    int strength_with(int total) const {
        const int whole = full - cost_of(total);
        return odd_men == 0 || whole == 0 ? whole : std::clamp(full - cost_of(total + 1) + 1, whole - odd_men, whole);
    }
    /// Exactly the men, figures or points that it has.
    int strength() const { return strength_with(casualties); }
    bool destroyed() const { return casualties >= steps; }
    bool is_battery() const { return arm == Arm::artillery || arm == Arm::machine_guns; }
    int guns_left() const { return destroyed() ? 0 : std::max(0, guns - guns_lost); }
    /// Its full strength, less the crews of the guns that it has lost.
    int full_with_guns_left() const;
    /// The most that rest can bring it back to, since prisoners and lost guns do not return.
    int strength_when_rested() const;

    /// Each gives it as much of that as it can have. A new total of casualties leaves its odd men lost.
    void set_casualties(int total);
    void set_strength(int men);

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
        field("odd-men", self.odd_men);
        field("prisoners", self.prisoners);
        field("captured", self.captured);
        field("guns", self.guns);
        field("guns-lost", self.guns_lost);
    }
};

/// Where only guns are given, the men who serve each. So a corps's 30 guns are near the 1,000 men of the bundled
/// campaigns' artillery.
inline constexpr int men_to_a_gun = 30;

/// How a battle or a ruling leaves a unit.
struct UnitResult {
    UnitKey unit;
    /// The total that its marker shows, with those that it brought.
    int casualties = 0;
    Morale morale = Morale::formed;
    /// What it has left, where its casualties do not tell that.
    std::optional<int> strength;
    /// These two are lost this time, and are not totals.
    int prisoners = 0;
    int guns_lost = 0;
    bool captured = false;

    /// The result that makes `after` of `before`.
    static UnitResult between(const Unit& before, const Unit& after);
    Unit applied_to(Unit before) const;

    bool operator==(const UnitResult&) const = default;
    static void fields(auto& self, auto&& field) {
        field("unit", self.unit);
        field("casualties", self.casualties);
        field("morale", self.morale);
        field("strength", self.strength);
        field("prisoners", self.prisoners);
        field("guns-lost", self.guns_lost);
        field("captured", self.captured);
    }
};

/// Those that it is said to have lost, and all the rest if it is destroyed.
int guns_lost_between(const Unit& before, const Unit& after);

int strength_of(std::span<const Unit> units);
int full_strength_of(std::span<const Unit> units);
/// Infantry if there is any, else cavalry, and so on.
Arm leading_arm(std::span<const Unit> units);

/// "CA FB SB" for infantry, and "CB" for the rest.
std::string grades_of(const Unit& unit);
/// "2,400 men", "1 figure", "3 points"
std::string strength_text(int strength, Measure measure);

} // namespace vedette
