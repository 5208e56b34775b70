#pragma once

namespace vedette {

/// Raise this with any change that could make a day come out differently from the same inputs. Each stage of a journal
/// records it, so `verify` can tell a mended rule from a doctored day.
inline constexpr int rules_revision = 2;

} // namespace vedette
