#pragma once

#include "pipeline/support/cures.hpp"
#include "pipeline/support/files.hpp"

#include <functional>

namespace vedette::app {

/// Is told of work as it is done, so that what was done is known even if a later part of it fails.
struct Listener {
    std::function<void(const ReportLine&)> news = [](const ReportLine& /*line*/) {};
    /// What is about to be done, when that takes a while.
    std::function<void(std::string_view)> under_way = [](std::string_view /*what*/) {};
    std::function<void(const Diagnostics&)> warnings = [](const Diagnostics& /*warnings*/) {};
};

} // namespace vedette::app
