#pragma once

#include <map>
#include <vector>

namespace vedette {

/// The chance of each score.
using Spread = std::map<int, double>;

/// Some of a die's faces, and what the dice that show them are worth once equal faces are paired off.
struct FaceGroup {
    /// The score for each number of our dice, and of theirs, that are left. Empty scores nothing.
    std::vector<int> for_ours;
    std::vector<int> for_theirs;
    /// One for each face in the group: whether to leave out every throw in which one of theirs is left on it.
    std::vector<bool> must_cancel_theirs;
};

/// The exact spread of the groups' total score, over every throw of both pools. The groups have six faces in all.
///
/// It counts how many dice show each face, not which dice: a throw with so many on each is worth the product of
/// 1/n! over the faces, and those weights multiply from face to face and from group to group.
Spread spread_of(std::vector<FaceGroup> groups, int our_dice, int their_dice);

} // namespace vedette
