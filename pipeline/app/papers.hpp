#pragma once

#include "pipeline/app/workspace.hpp"
#include "pipeline/model/keys.hpp"

// The umpire's own files, as a screen edits them.

namespace vedette::app {

/// A note, a battle's result or a turn's dice.
struct Paper {
    /// From the campaign's folder: "notes/4.french.md", "battles/4-colbitz/result.txt", "dice/day-4-turn-1.txt".
    std::string name;
    /// Empty if there is no such file yet.
    std::string text;
    /// Stands for the file as it was read.
    std::string version;
};

/// Throws Failure for a name that no such file could have.
Paper read_paper(Workspace& workspace, const std::string& name);
/// Refused, as stale, if the file is no longer of that version, unless it has that text already. The file that was
/// there is kept in post/replaced/, and its line ends are kept too.
Paper save_paper(Workspace& workspace, const Paper& edited);

/// Puts a JPEG or a PNG in a battle's folder, under its own name or one like it, and gives that. Nothing is replaced,
/// and the same picture is kept once.
std::string keep_photograph(Workspace& workspace, const BattleId& battle, const std::string& name,
                            std::string_view bytes);
/// Moves one of a battle's photographs to post/replaced/.
void remove_photograph(Workspace& workspace, const BattleId& battle, const std::string& name);
std::vector<std::string> photographs_of(const Workspace& workspace, const BattleId& battle);

} // namespace vedette::app
