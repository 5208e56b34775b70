#include "pipeline/formats/orders/lines.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/hedges.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/text.hpp"

namespace vedette::orders {
namespace {

constexpr std::size_t shortest_wrapped_line = 58;
constexpr std::size_t longest_joined = 2000;
constexpr Phrases dangling = "to|towards|via|by|from|at|with|of|the|and|through|follow|base|or";

/// "1.", "2)", "(a)", but not the number of "4. Korps".
std::size_t list_number_size(Tokens tokens, bool follows_hash, const Scene& scene) {
    Cursor cursor(tokens);
    cursor.take("(");
    if (cursor.done() || !cursor.rest().front().inner.empty() ||
        (cursor.rest().front().text.size() > 1 && !number_in(cursor.rest().front().text))) {
        return 0;
    }
    cursor.skip();
    if (tokens.front().typed.ends_with("º") && cursor.sees("the")) {
        return 1;
    }
    if ((follows_hash || tokens.front().typed.ends_with("º")) &&
        (scene.sees_subject(cursor) || (follows_hash && sees_verb(cursor) && scene.at_his_command().size() == 1)) &&
        !is_one_of(term_of(cursor.rest().front()), words::formation_nouns)) {
        return 1;
    }
    // "1 - 4 Corps hold", but not "4-5 Corps hold".
    if (Cursor name = cursor; name.take("-|:") && tokens.front().text.size() == 1 && scene.sees_subject(name) &&
                              name.rest().front().typed.data() > tokens[1].typed.data() + tokens[1].typed.size()) {
        return tokens.size() - name.rest().size();
    }
    if (!cursor.take(".|)|. )") || cursor.done() || Cursor(tokens).sees("h . q|p . s")) {
        return 0;
    }
    const Terms next = terms_of(cursor.rest().first(1));
    const bool nameless = !next.empty() && !number_in(*next.begin()) && *next.begin() != "hq";
    const Tokens two_words = cursor.rest().first(std::min<std::size_t>(2, cursor.rest().size()));
    const bool numbered =
        std::ranges::any_of(two_words, [](const Token& token) { return number_in(token.text).has_value(); });
    const bool in_name = nameless && !numbered && tokens[1].text == "." &&
                         scene.piece_named_in(typed_text(tokens.first(2 + two_words.size()))) != nullptr &&
                         scene.sees_subject(Cursor(tokens));
    const bool noun_next = nameless && !numbered && is_one_of(*next.begin(), words::formation_nouns);
    return in_name || noun_next ? 0 : tokens.size() - cursor.rest().size();
}

/// "#1" numbers a line, and begins no comment.
bool is_comment(std::string_view line) {
    return line.starts_with('#') && line.find_first_of("0123456789") != 1;
}

/// One that begins with a condition is left in, as the order may hang on it.
std::string_view without_comment(std::string_view line, const Scene& scene) {
    const std::size_t comment = line.find(" # ");
    if (comment == std::string_view::npos || line.find('"') < comment) {
        return line;
    }
    const std::vector<Token> words = scene.tokens_of(line.substr(comment));
    return Cursor(words).sees_any({Sense::condition, Sense::afterthought, Sense::withdrawal}) ? line
                                                                                              : line.substr(0, comment);
}

Line plain_line(int number, std::string_view typed, const Scene& scene) {
    const std::string_view trimmed = trim(typed);
    const std::vector<Token> tokens = scene.tokens_of(trimmed);
    Cursor cursor(tokens);
    cursor.take_all("-");
    const bool arrow = !cursor.done() && cursor.rest().front().text == "to" && cursor.rest().front().typed.size() != 2;
    if (arrow && scene.sees_subject(Cursor(cursor.rest().subspan(1)))) {
        cursor.skip();
    }
    cursor.skip(list_number_size(cursor.rest(), trimmed.starts_with('#'), scene));
    if (std::ranges::none_of(cursor.rest(), &Token::is_word)) {
        return {number};
    }
    // What is left of the first word's punctuation may belong to a letter or a deployment.
    const std::string_view before(trimmed.begin(), cursor.rest().front().typed.begin());
    const std::string text(trimmed.substr(before.find_last_not_of("\"'<[_") + 1));
    return {number, text, !typed.starts_with(text)};
}

/// Whether a blank line of the form for a side's order has its answer, and nothing else, on the line below.
bool is_answered_below(const Token& last, Tokens below, const Scene& scene) {
    if (!Cursor({&last, 1}).sees(Sense::side_order) || last.inner.back().text != ":") {
        return false;
    }
    Cursor answer(below);
    const bool fits = [&] {
        switch (scene.house_words().match(last.inner).value().order->takes) {
        case house::Takes::nothing: return answer.take("yes|yes please|y");
        case house::Takes::place: return scene.places().take_exact(answer).has_value();
        case house::Takes::amount: answer.skip(parse_int(typed_text(below)) ? below.size() : 0); return answer.done();
        case house::Takes::formation: break; // A name alone may be a signature.
        }
        return false;
    }();
    answer.take(".");
    return fits && answer.done();
}

bool is_broken_between(const Line& line, const Line& next, const Scene& scene) {
    const std::vector<Token> before = scene.tokens_of(line.text);
    const std::vector<Token> after = scene.tokens_of(next.text);
    if (before.empty() || after.empty()) {
        return false;
    }
    const bool split_name = number_in(before.back().text) && (after.size() < 2 || !number_in(after[1].text)) &&
                            is_one_of(term_of(after.front()), "corps|division|brigade");
    const bool lower_case = next.text.front() >= 'a' && next.text.front() <= 'z' && !next.set_in;
    const bool column = Cursor(before).finds("order of march") && !begins_an_order(after, scene) &&
                        (is_one_of(before.back().text, ",|:") || (line.runs_on() && !next.text.starts_with("Deploy")));
    const bool in_quotes = (std::ranges::count(line.text, '"') % 2 == 1 || next.text.starts_with('"')) &&
                           Cursor(before).finds("deployment :");
    const bool rest_of_order = line.runs_on() && begins_an_order(before, scene) && !scene.sees_subject(Cursor(after)) &&
                               mentions_in(after, scene).is_of_the_war();
    // "If attacked fall back" may have its place, or the rest of its condition, on the next line.
    const bool rest_of_standing = Cursor({&before.back(), 1}).sees(Sense::standing) && !next.set_in &&
                                  Cursor(after).sees("to|towards|on|by|and|then|at|in|unless");
    const bool rest_of_condition = before.back().text == "," && Cursor(before).finds(Sense::condition) && lower_case;
    return is_one_of(before.back().text, dangling) || rest_of_condition || rest_of_standing || split_name || column ||
           in_quotes || rest_of_order || (line.runs_on() && lower_case) ||
           is_answered_below(before.back(), after, scene);
}

} // namespace

bool Line::runs_on() const {
    return text.size() >= shortest_wrapped_line && std::string_view(".!?\")").find(text.back()) == std::string::npos;
}

std::vector<Line> lines_of_orders(std::string_view text, const Scene& scene) {
    std::vector<Line> lines;
    int number = 0;
    for (const std::string& typed : lines_of(text)) {
        ++number;
        if (is_comment(trim(typed))) {
            continue;
        }
        const Line line = plain_line(number, without_comment(typed, scene), scene);
        if (!lines.empty() && lines.back().text.size() < longest_joined &&
            is_broken_between(lines.back(), line, scene)) {
            lines.back().text += " " + line.text;
        } else {
            lines.push_back(line);
        }
    }
    return lines;
}

} // namespace vedette::orders
