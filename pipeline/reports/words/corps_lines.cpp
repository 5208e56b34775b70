#include "pipeline/reports/words/corps_lines.hpp"

#include "pipeline/support/english.hpp"

#include <fmt/core.h>

#include <map>
#include <tuple>

namespace vedette {

std::vector<PieceAndLine> corps_lines(const View& view, std::span<const Identity* const> pieces) {
    struct Likes {
        std::size_t first = 0;
        int others = 0;
    };
    std::map<std::tuple<SideKey, std::string, std::string, std::string, int>, Likes> nameless;
    std::vector<PieceAndLine> lines;
    lines.reserve(pieces.size());
    for (const Identity* piece : pieces) {
        CorpsLine line = corps_line(view, *piece);
        if (const Sighting* seen = view.sighting(piece->key); seen != nullptr && seen->nameless) {
            const auto [entry, is_new] = nameless.try_emplace(
                {piece->side, piece->name, line.account, line.state, seen->day}, Likes{lines.size()});
            if (!is_new) {
                ++entry->second.others;
                continue;
            }
        }
        lines.push_back({piece, std::move(line)});
    }
    for (const auto& [known, likes] : nameless) {
        if (CorpsLine& line = lines.at(likes.first).line; likes.others > 0 && !line.account.empty()) {
            line.account += fmt::format(" The same is reported of {} like it.",
                                        likes.others == 1 ? "another" : in_words(likes.others) + " more");
            line.state += line.state.empty() ? "" : " each";
        }
    }
    return lines;
}

} // namespace vedette
