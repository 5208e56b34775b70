#pragma once

namespace vedette {

/// Who learns of an event besides its witnesses. Each event has three things beside its `fields`:
///
/// - `tag`, its name in the journal.
/// - `secrecy`, a constant; or a function, if that depends on what happened.
/// - `as_told()`, a copy of the members that may be known to whoever learns of it. The rest are the umpire's.
enum class Secrecy {
    /// It happens in the open, so any audience from whom no piece is hidden knows of it.
    overt,
    /// It passes within a staff, and stays hidden even when there is no fog.
    confidential,
};

} // namespace vedette
