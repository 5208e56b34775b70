#pragma once

#include "pipeline/stages/render/notes.hpp"

namespace vedette {

/// The umpire's notes and photographs in a battle's folder, put in order of move. A passage belongs to the move that
/// its heading or its file names, and a photograph to the passage that shows it, else to the move in its own name,
/// else to the end. Headings and names keep passages private just as they do in a day's notes.
/// `everything` is the umpire's view.
std::vector<NotePassage> battle_notes(const Path& campaign_folder, const View& everything, const BattleId& battle,
                                      Diagnostics& warnings);

} // namespace vedette
