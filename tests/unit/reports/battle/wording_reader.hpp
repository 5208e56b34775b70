#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::claims {

/// Runs of words, each with a meaning, of which the longest that fits is found.
template <class Meaning>
class Phrasebook {
public:
    void add(const std::vector<std::string>& words, Meaning meaning) {
        std::size_t node = 0;
        for (const std::string& word : words) {
            node = nodes_[node].next.try_emplace(word, nodes_.size()).first->second;
            nodes_.resize(std::max(nodes_.size(), node + 1));
        }
        nodes_[node].meaning = {std::move(meaning)};
    }

    /// Moves `at` past the phrase. Null if none begins there.
    const Meaning* read(const std::vector<std::string>& words, std::size_t& at) const {
        const Meaning* found = nullptr;
        for (std::size_t node = 0, end = at; end < words.size();) {
            const auto next = nodes_[node].next.find(words[end++]);
            if (next == nodes_[node].next.end()) {
                break;
            }
            node = next->second;
            if (!nodes_[node].meaning.empty()) {
                found = nodes_[node].meaning.data();
                at = end;
            }
        }
        return found;
    }

private:
    struct Node {
        std::map<std::string, std::size_t> next;
        /// One or none.
        std::vector<Meaning> meaning;
    };
    std::vector<Node> nodes_{1};
};

/// What a name stands for. Its kind is a capital letter.
struct Name {
    char kind = 'N';
    int value = 0;
};

/// Prose in which each name, number or list of like names is only its kind: "in H B rushed B".
struct Skeleton {
    std::vector<std::string> words;
    /// For each word, what it stood for.
    std::vector<std::vector<int>> values;
};

/// In lower case, with each stop a word of its own, and without Markdown's marks.
std::vector<std::string> words_in(std::string_view text);

Skeleton skeleton_of(std::string_view text, const Phrasebook<Name>& names);

} // namespace vedette::claims
