#include "pipeline/formats/orders/house_words.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/scene.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

/// "Raise the militia" is "raise militia".
constexpr Phrases articles = "a|an|the|some|my|our|its|his|their|your";
constexpr Phrases small_numbers = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty";
constexpr Phrases multiples = "dozen|score|hundred|thousand|million|k|m";
/// On a line of the order form, these are as good as a blank.
constexpr Phrases refusals = "no|n|nope|no thanks|no thank you|not today|none|nil|nothing|n / a|na";

bool is_slight(const Token& token) {
    return token.text == "-" || is_one_of(token.text, articles);
}

std::vector<std::string> words_that_count(std::string_view typed) {
    std::vector<std::string> words;
    for (const Token& token : tokenise(typed)) {
        if (!is_slight(token)) {
            words.push_back(token.text);
        }
    }
    return words;
}

bool is_in_figures(const Token& token) {
    return token.text.front() >= '0' && token.text.front() <= '9';
}

bool are_touching(const Token& one, const Token& next) {
    return one.typed.end() == next.typed.begin();
}

/// All that looks like one number, whether or not it can be read: "1,200", "-5", "2.5", "two hundred".
Tokens take_amount(Cursor& cursor) {
    Cursor first = cursor;
    first.take("of|:");
    if (first.rest().size() > 1 && first.sees("-") && !are_touching(first.rest()[0], first.rest()[1])) {
        first.skip();
    }
    Cursor end = first;
    end.take("-");
    if (end.done() || (!is_in_figures(end.rest().front()) && !end.sees(small_numbers))) {
        return {};
    }
    end.skip();
    while (!end.done()) {
        const Tokens rest = end.rest();
        const bool goes_on = rest.size() > 1 && end.sees(",|.|/|-") && is_in_figures(rest[1]) &&
                             are_touching(end.since(first).back(), rest[0]) && are_touching(rest[0], rest[1]);
        if (!goes_on && !end.sees(multiples) && !end.sees(small_numbers) && !rest[0].text.starts_with('0')) {
            break;
        }
        end.skip(goes_on ? 2 : 1);
    }
    if (end.sees(words::formation_nouns)) {
        return {};
    }
    cursor = end;
    return end.since(first);
}

bool take_prompt(Cursor& cursor, house::Takes takes) {
    return cursor.take(fmt::format("( {} ) :", prompt_for(takes)));
}

bool is_all_said(Cursor cursor) {
    cursor.take(".");
    return cursor.done();
}

/// How many tokens the name of a place, or of a formation of the sender's side, takes here.
std::size_t size_of_name(Cursor cursor, const Scene& scene) {
    const Cursor start = cursor;
    if (scene.places().take_exact(cursor)) {
        return cursor.since(start).size();
    }
    const auto pieces = scene.take_proper_name(cursor);
    return pieces && !pieces->empty() ? cursor.since(start).size() : 0;
}

/// "Leave the map" is not the umpire's "leave", but "raid on" is his "raid".
bool is_another_phrase(Tokens marked, std::size_t size, const Vocabulary& vocabulary) {
    const Cursor longer(marked);
    if (longer.phrase_size() <= size || is_one_of(marked[size].text, "on|upon|at|in|to|for|and")) {
        return false;
    }
    std::vector<Token> alone(marked.begin(), marked.begin() + static_cast<std::ptrdiff_t>(size));
    std::ranges::for_each(alone, [](Token& token) { token.meanings.clear(); });
    vocabulary.mark(alone);
    return std::ranges::none_of(alone.front().meanings, [&](const Meaning& each) { return longer.sees(each.sense); });
}

/// Goes through a line once. It looks at a marked copy, and gives tokens that are as unmarked as they came.
class HouseFolder {
public:
    HouseFolder(std::string_view line, Tokens plain, const Vocabulary& vocabulary, const Scene& scene)
        : plain_(plain), marked_(plain.begin(), plain.end()), vocabulary_(vocabulary), scene_(scene) {
        vocabulary.mark(marked_);
        for (Token& token : marked_) { // The sign is no token, but "5%" must not pass for an amount of 5.
            const std::string_view after(token.typed.end(), line.end());
            if (is_in_figures(token) && (after.starts_with('%') || after.starts_with(" %"))) {
                token.text += '%';
            }
        }
    }

    std::vector<Token> fold(const HouseWords& words) {
        std::vector<Token> folded;
        for (std::size_t at = 0; at < plain_.size();) {
            const Tokens rest = Tokens(marked_).subspan(at);
            const std::optional<HouseMatch> match = words.match(rest);
            const std::size_t name = size_of_name(Cursor(rest), scene_);
            if (match && is_meant(*match, at, name)) {
                if (!folded.empty() && is_one_of(folded.back().text, "stop|stops|halt|halts|end|quit|finish|suspend")) {
                    folded.back().text = "cease"; // "Stop foraging" is no order to halt and forage.
                }
                const bool is_for_a_side = match->order->by == Level::side;
                Token& token = folded.emplace_back(
                    folded_token(is_for_a_side ? Sense::side_order : Sense::house, rest.first(match->size)));
                token.meanings.front().is_sure = !is_a_noun(at);
                at += match->size;
                continue;
            }
            const Tokens passed = plain_.subspan(at, std::max<std::size_t>(name, 1));
            std::ranges::copy(passed, std::back_inserter(folded));
            end_of_phrase_ = std::max(end_of_phrase_, at + Cursor(rest).phrase_size());
            at += passed.size();
            end_of_name_ = name > 0 ? at : end_of_name_;
        }
        return folded;
    }

private:
    bool is_a_noun(std::size_t at) const { return at > 0 && is_one_of(plain_[at - 1].text, words::determiners); }

    bool is_meant(const HouseMatch& match, std::size_t at, std::size_t name) const {
        const Tokens rest = Tokens(marked_).subspan(at);
        const bool follows_its_subject = at > 0 && (end_of_name_ == at || plain_[at - 1].text == ":");
        if (name > match.size || (name == match.size && rest.front().is_capitalised() && !follows_its_subject) ||
            end_of_phrase_ >= at + match.size || is_another_phrase(rest, match.size, vocabulary_)) {
            return false;
        }
        if (match.size == 1 && !follows_its_subject && Cursor(rest).sees("rest of the|rest of my")) {
            return false;
        }
        // "Our forage is low" is left alone, but neither "make a raid" nor "the raid" may pass for an attack.
        return !is_a_noun(at) ||
               (!scene_.sees_subject(Cursor(Tokens(marked_).subspan(at - 1))) &&
                (sees_clause(Cursor(rest)) || (at > 1 && is_one_of(plain_[at - 2].text, words::doing))));
    }

    Tokens plain_;
    std::vector<Token> marked_;
    const Vocabulary& vocabulary_;
    const Scene& scene_;
    /// Where the last of Vedette's own phrases ends, and the last name.
    std::size_t end_of_phrase_ = 0;
    std::size_t end_of_name_ = 0;
};

/// Empty if they can be an order's.
std::string fault_in_house_words(const std::string& typed, const Gazetteer& places) {
    const std::vector<Token> tokens = tokenise(typed);
    const std::vector<std::string> words = words_that_count(typed);
    if (words.empty() || std::ranges::none_of(tokens, &Token::is_word)) {
        return "there is no word in that for a player to write";
    }
    if (std::ranges::any_of(tokens, [](const Token& token) { return !token.is_word && token.text != "-"; })) {
        return "an order's words can have no punctuation but hyphens";
    }
    if (Cursor place(tokens); places.take_exact(place) && place.done()) {
        return "it is read as a place";
    }
    if (words.front().front() >= '0' && words.front().front() <= '9') {
        return "words that begin with a number are read as a formation's name";
    }
    const std::string whole = join(words, " ");
    if (is_one_of(whole, "move|move to|attack|hold|halt|follow")) {
        return "the order form needs those words for Vedette's own order";
    }
    return is_one_of(whole, "to|at|in|on|via|from|by|for|with|of|and|then|or|if|not|no|day|will|is|all|corps")
               ? "other orders cannot be written without that word"
               : "";
}

} // namespace

HouseWords::HouseWords(const house::Rules& rules, bool knows_secrets) : knows_secrets_(knows_secrets) {
    for (const house::OwnOrder& order : rules.orders) {
        for (const std::string& typed : order.words) {
            if (const std::vector<std::string> words = words_that_count(typed); !words.empty()) {
                sayings_.push_back({&order, words, forms_of(words.front())});
            }
        }
    }
}

std::optional<HouseMatch> HouseWords::match(const Saying& saying, Tokens tokens) const {
    HouseMatch found{.order = saying.order};
    const bool takes_amount = saying.order->takes == house::Takes::amount;
    Cursor cursor(tokens);
    for (const std::string& word : saying.words) {
        if (found.words > 0 && takes_amount && found.amount.empty() && !cursor.sees(word)) { // "Raise 500 militia"
            found.amount = take_amount(cursor);
        }
        while (found.words > 0 && !cursor.done() && is_slight(cursor.rest().front())) {
            cursor.skip();
        }
        if (cursor.done()) {
            return std::nullopt;
        }
        const Token& token = cursor.rest().front();
        if (found.words == 0 ? !contains(saying.forms, token.text) : token.text != word) {
            // "Foraged" tells of yesterday.
            const bool may_be_a_slip = (token.meanings.empty() || found.words > 0) && !token.text.ends_with("ed") &&
                                       (!saying.order->is_secret || knows_secrets_);
            const bool is_slip =
                may_be_a_slip && (is_slip_for(token.text, word) ||
                                  (saying.words.size() > 1 && word.size() > 2 && edit_distance(token.text, word) == 1));
            if (!is_slip || std::exchange(found.is_misspelt, true)) {
                return std::nullopt;
            }
        }
        ++found.words;
        cursor.skip();
    }
    found.has_prompt = take_prompt(cursor, saying.order->takes);
    if (Cursor answer = cursor; found.has_prompt && answer.take(refusals) && is_all_said(answer)) {
        cursor = answer;
    }
    if (takes_amount && found.amount.empty()) {
        found.amount = take_amount(cursor);
    }
    found.size = tokens.size() - cursor.rest().size();
    return found;
}

std::optional<HouseMatch> HouseWords::match(Tokens tokens) const {
    std::optional<HouseMatch> best;
    std::tuple<std::size_t, bool, bool> best_fit;
    for (const Saying& saying : sayings_) {
        const std::optional<HouseMatch> found = match(saying, tokens);
        const auto fit =
            found ? std::tuple(found->words, !found->is_misspelt, tokens.front().text == saying.words.front())
                  : best_fit;
        if (fit > best_fit) {
            best = found;
            best_fit = fit;
        }
    }
    return best;
}

void HouseWords::fold(std::string_view line, std::vector<Token>& tokens, const Vocabulary& vocabulary,
                      const Scene& scene) const {
    if (!sayings_.empty()) {
        tokens = HouseFolder(line, tokens, vocabulary, scene).fold(*this);
    }
}

std::string_view prompt_for(house::Takes takes) {
    switch (takes) {
    case house::Takes::place: return "name a place";
    case house::Takes::formation: return "name a formation";
    case house::Takes::amount: return "give an amount";
    case house::Takes::nothing: break;
    }
    return "write yes";
}

void check_house_words(const house::Rules& rules, const Map& map, Diagnostics& diagnostics) {
    if (rules.orders.empty()) {
        return;
    }
    const Gazetteer places(map);
    std::map<std::vector<std::string>, const house::OwnOrder*> owners;
    for (const house::OwnOrder& order : rules.orders) {
        for (const std::string& typed : order.name.empty() ? std::vector<std::string>() : order.words) {
            if (const std::string fault = fault_in_house_words(typed, places); !fault.empty()) {
                diagnostics.error(order.where,
                                  fmt::format(R"("{}" cannot be an order: {}. Give it other words.)", typed, fault));
            } else if (const auto* first = owners.try_emplace(words_that_count(typed), &order).first->second;
                       house::key_of(first->name) != house::key_of(order.name)) {
                diagnostics.error(
                    order.where,
                    fmt::format(R"("{}" would mean both the order "{}" and the order "{}". Take it out of one.)", typed,
                                first->name, order.name));
            }
        }
    }
}

} // namespace vedette::orders
