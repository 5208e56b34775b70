#pragma once

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/model/map.hpp"

// Finding the umpire's own orders among a player's words.

namespace vedette::orders {

class Scene;
class Vocabulary;

/// What was typed for one of them.
struct HouseMatch {
    const house::OwnOrder* order = nullptr;
    /// In tokens, with its amount and the order form's prompt, and any "no" after that.
    std::size_t size = 0;
    /// Of the order's own words, those that were found.
    std::size_t words = 0;
    bool is_misspelt = false;
    Tokens amount;
    /// It is a line of the order form.
    bool has_prompt = false;
};

class HouseWords {
public:
    /// `knows_secrets` lets a slip be taken for a secret order.
    HouseWords(const house::Rules& rules, bool knows_secrets);

    /// The longest that comes next, if any does.
    std::optional<HouseMatch> match(Tokens tokens) const;
    /// Makes one token of each, so that its words lose whatever they mean to Vedette. The tokens are the line's, and
    /// are not yet marked.
    void fold(std::string_view line, std::vector<Token>& tokens, const Vocabulary& vocabulary,
              const Scene& scene) const;

private:
    struct Saying {
        const house::OwnOrder* order = nullptr;
        std::vector<std::string> words;
        /// Of its first word.
        std::vector<std::string> forms;
    };

    std::optional<HouseMatch> match(const Saying& saying, Tokens tokens) const;

    std::vector<Saying> sayings_;
    bool knows_secrets_;
};

/// What the order form asks for after a side's order: "name a place".
std::string_view prompt_for(house::Takes takes);

/// Reports words that two orders share, and words that would not be read as their order.
void check_house_words(const house::Rules& rules, const Map& map, Diagnostics& diagnostics);

} // namespace vedette::orders
