#pragma once

#include "pipeline/app/workspace.hpp"
#include "tests/kit/kit.hpp"

#include <gmock/gmock.h>

namespace vedette::app {

/// 21:00 UTC on 2 October 2026.
inline Environment stopped_clock() {
    return {[] { return Instant{1'790'974'800}; }};
}

/// The kind of refusal that the work meets, if any.
inline std::optional<Trouble> trouble_of(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Refusal& refusal) {
        return refusal.kind();
    }
}

} // namespace vedette::app
