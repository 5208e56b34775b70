#include "pipeline/stages/render/mail_pictures.hpp"

#include "renderers/canvas/canvas.hpp"
#include "renderers/canvas/png.hpp"
#include "renderers/picture/picture.hpp"

#include <algorithm>

namespace vedette {
namespace {

constexpr int smallest_side = 320;

long bytes_in_mail(const std::vector<InlinePicture>& pictures) {
    constexpr long headers_of_a_part = 500;
    long bytes = 0;
    for (const InlinePicture& picture : pictures) {
        // Base64 makes a line of 78 from 57.
        bytes += headers_of_a_part + ((std::ssize(picture.bytes) / 57 + 1) * 78);
    }
    return bytes;
}

std::string shrunk(const InlinePicture& original, int longest) {
    // A photograph or a scan keeps all its colours.
    if (!canvas::paletted_in(original.bytes)) {
        return picture::for_the_web(original.bytes, longest).bytes;
    }
    constexpr std::size_t colours = 128;
    const picture::Pixels pixels = picture::pixels_of(original.bytes, longest);
    return canvas::encode_png(canvas::Canvas(pixels.width, pixels.height, pixels.rgb).paletted(colours));
}

} // namespace

bool shrink_to_fit(std::vector<InlinePicture>& pictures, long room) {
    const std::vector<InlinePicture> originals = pictures;
    std::vector<int> next_side(pictures.size(), picture::web_size);
    while (bytes_in_mail(pictures) > room) {
        std::optional<std::size_t> heaviest;
        // The first is the day's map, which is spared longer.
        const auto weight = [&](std::size_t index) { return pictures[index].bytes.size() / (index == 0 ? 2 : 1); };
        for (std::size_t index = 0; index < pictures.size(); ++index) {
            if (next_side[index] >= smallest_side && (!heaviest || weight(index) > weight(*heaviest))) {
                heaviest = index;
            }
        }
        if (!heaviest) {
            return false;
        }
        // A drawing can grow when it is blurred by shrinking.
        if (std::string smaller = shrunk(originals[*heaviest], next_side[*heaviest]);
            smaller.size() < pictures[*heaviest].bytes.size()) {
            pictures[*heaviest].bytes = std::move(smaller);
        }
        next_side[*heaviest] = next_side[*heaviest] * 4 / 5;
    }
    return true;
}

} // namespace vedette
