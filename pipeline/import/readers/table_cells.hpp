#pragma once

#include "pipeline/import/readers/table_headings.hpp"

namespace vedette::intake {

/// Makes effects of the cells under one row of headings.
class EffectCells {
public:
    /// Warns of each column, other than `first`, that is left out.
    EffectCells(const CsvRow& headings, std::size_t first, const OwnNumbers& numbers, std::string file,
                Diagnostics& diagnostics);

    std::vector<xml::Node> effects_in(const CsvRow& row);

private:
    std::optional<xml::Node> effect_in(const EffectColumn& column, const std::string& cell,
                                       const Location& where) const;
    void put_toll(xml::Node& effect, const EffectColumn& column, const std::string& cell) const;
    bool put_tick(xml::Node& effect, const EffectColumn& column, const std::string& cell) const;

    CsvRow headings_;
    std::map<std::size_t, EffectColumn> columns_;
    std::string file_;
    Diagnostics& diagnostics_;
    bool is_for_battle_ = false;
    /// For a ditto mark.
    std::map<std::size_t, std::string> last_;
};

/// Says so of each cell that has no heading over it.
void tell_of_unheaded(const CsvRow& row, const CsvRow& headings, const std::string& file, Diagnostics& diagnostics);

/// Whether it says that nothing happens.
bool says_nothing(const std::string& cell);

} // namespace vedette::intake
