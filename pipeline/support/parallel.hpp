#pragma once

#include <cstddef>
#include <functional>

namespace vedette {

/// Calls `work(0)` to `work(count - 1)` on up to `threads` threads; 0 is one for each core.
/// If any throws, the rest are abandoned and the exception of the lowest index is thrown here.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work, unsigned threads = 0);

} // namespace vedette
