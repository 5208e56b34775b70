#pragma once

#include "pipeline/stages/render/frame.hpp"
#include "pipeline/stages/render/output.hpp"

namespace vedette {

/// A job to write each of the sheets' pictures that is not up to date. One that several have is drawn once.
std::vector<std::function<void()>> picture_jobs(Output& output, const std::vector<SitePage>& sheets);

} // namespace vedette
