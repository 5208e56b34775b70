#pragma once

#include "pipeline/formats/campaign/addressees.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/model/map.hpp"

namespace vedette {

/// Reads the `<ground>`s and `<pace>`s of `<rules>`, which come before the map that they are checked against.
class PaceReader {
public:
    void read(xml::Element& rules, const Addressees& addressees, Rulebook& rulebook, house::Rules& house_rules);
    /// Vedette's, and then the umpire's own.
    const std::vector<Ground>& grounds() const { return grounds_; }
    /// Reports each pace that leaves out a ground that the map has, water aside.
    void check_against(const Map& map, Diagnostics& diagnostics) const;

private:
    /// What one pace says nothing of.
    struct Silence {
        Location where;
        std::vector<std::size_t> grounds;
        bool roads = false;
    };

    void read_ground(xml::Element& element);
    std::optional<Assignment> read_pace(xml::Element& element, const Addressees& addressees);

    std::vector<Ground> grounds_ = standard_grounds();
    std::vector<Silence> silences_;
};

} // namespace vedette
