#pragma once

#include "pipeline/reports/day/day_report.hpp"

namespace vedette::testing_reports {

/// A view of 4 May 1813, built by hand, on twelve squares by nine with the Elbe between columns H and I.
class Scene {
public:
    explicit Scene(Audience audience = Audience::umpire(), Measure measure = Measure::men);

    Place at(std::string_view place) const { return view.map().find(place).value(); }
    /// A corps of one brigade of 4,000, with food for three days. Its side is its name's second word.
    Piece& corps(const std::string& name, std::string_view place);
    Sighting& sighting(const std::string& name, std::string_view place, int day);
    /// Between two of the view's corps, named after Colbitz, and not yet fought.
    Battle& battle(const std::string& attacker, const std::string& defender);
    void happen(Happening what) { view.events.push_back({std::move(what)}); }
    void march(const std::string& name, std::string_view from, std::string_view to, MarchKind kind = MarchKind::march);

    std::string line_of(const std::string& name) const;
    Report report() const;

    View view;
};

/// The texts of a list, or of one field of each of its records.
std::vector<std::string> texts_of(const document::Data& list, const std::string& field = {});

} // namespace vedette::testing_reports
