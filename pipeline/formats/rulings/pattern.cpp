#include "pipeline/formats/rulings/pattern.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

namespace vedette {
namespace {

using Words = std::span<const std::string>;

void match_rest(Words pattern, Words words, std::vector<std::string>& taken,
                std::vector<std::vector<std::string>>& ways) {
    if (pattern.empty()) {
        if (words.empty()) {
            ways.push_back(taken);
        }
        return;
    }
    const std::string& next = pattern.front();
    if (next == "*") {
        for (std::size_t count = 1; count <= words.size(); ++count) {
            taken.push_back(join(words.first(count), " "));
            match_rest(pattern.subspan(1), words.subspan(count), taken, ways);
            taken.pop_back();
        }
        return;
    }
    if (!words.empty() && contains(split(next, "|?"), slug(words.front()))) {
        match_rest(pattern.subspan(1), words.subspan(1), taken, ways);
    }
    if (next.ends_with('?')) {
        match_rest(pattern.subspan(1), words, taken, ways);
    }
}

} // namespace

std::vector<std::vector<std::string>> match_pattern(std::string_view pattern, const std::vector<std::string>& words) {
    std::vector<std::string> taken;
    std::vector<std::vector<std::string>> ways;
    match_rest(split(pattern, " "), words, taken, ways);
    return ways;
}

} // namespace vedette
