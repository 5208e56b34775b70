#include "pipeline/stages/render/backdrops.hpp"

#include "pipeline/stages/render/output.hpp"
#include "renderers/picture/picture.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// Twice the longest side of a map, so that close-ups stay sharp.
constexpr int longest_backdrop = 6400;

Scan read_scan(const Path& folder, const std::string& file, int longest = longest_backdrop) {
    if (!is_within(folder / file, folder) || !std::filesystem::is_regular_file(folder / file)) {
        throw BadInput({file}, "this picture is the map of days that are played, and is no longer in the campaign's "
                               "folder. Put it back.");
    }
    try {
        const picture::Pixels pixels = picture::pixels_of(read_file(folder / file), longest);
        return {std::make_shared<const canvas::Canvas>(pixels.width, pixels.height, pixels.rgb),
                static_cast<double>(pixels.whole_width) / pixels.width};
    } catch (const picture::BadPicture& trouble) {
        throw BadInput({file}, fmt::format("this {}", trouble.what()));
    }
}

} // namespace

Backdrops backdrops_in(const Path& campaign_folder) {
    return {[campaign_folder, last = std::pair<std::string, Scan>()](const std::string& file) mutable {
                if (last.first != file) {
                    last = {file, read_scan(campaign_folder, file)};
                }
                return last.second;
            },
            [campaign_folder](const std::string& file) { return version_of_file(campaign_folder / file); }};
}

void check_backdrop(const Map& map, const Path& campaign_folder, Diagnostics& diagnostics) {
    constexpr int thumbnail = 64;
    try {
        if (map.backdrop) {
            read_scan(campaign_folder, map.backdrop->file, thumbnail);
        }
    } catch (const BadInput& damage) {
        diagnostics.add(damage.diagnostics().front());
    }
}

} // namespace vedette
