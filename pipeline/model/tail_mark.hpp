#pragma once

namespace vedette {

/// A tail's name and key are its corps's with this after them, and so are the keys of its units.
inline constexpr const char* tail_mark = " (tail)";

} // namespace vedette
