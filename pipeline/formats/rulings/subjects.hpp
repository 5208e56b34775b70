#pragma once

#include "pipeline/view/view.hpp"

namespace vedette {

/// Words of a ruling that name nothing, or too much.
struct Unknown {
    std::string cause;
    Remedy remedy = {};
};

/// Finds what the words of a ruling name. Each throws Unknown if it cannot.
class Subjects {
public:
    explicit Subjects(const View& view) : view_(view) {}

    const Piece& piece(const std::string& typed) const;
    static const Unit& unit(const std::string& typed, const Piece& piece);
    Place place(const std::string& typed) const;
    std::vector<Place> places(const std::string& typed) const;
    Place depot(const std::string& typed) const;
    SideKey side(const std::string& typed) const;
    /// By its id, its name, or a place on its table.
    BattleId battle(const std::string& typed) const;
    static int number(const std::string& typed);
    /// One who is playing, or a newcomer to `side` given as "Name <address>".
    Player player(const std::string& typed, const SideKey& side) const;
    /// The pieces of an army or a side; none if it is neither.
    std::vector<PieceKey> army(const std::string& typed) const;
    /// A formation, or the pieces of a group.
    std::vector<PieceKey> command(const std::string& typed) const;

    const View& view() const { return view_; }

private:
    const View& view_;
};

} // namespace vedette
