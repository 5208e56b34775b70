#include "pipeline/formats/orders/letters.hpp"

#include "pipeline/formats/orders/hedges.hpp"
#include "pipeline/formats/orders/sentence.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

/// "Message for Davout:" and whatever follows it on the line.
struct LetterHead {
    /// It calls itself a message, where a bare "To" might begin an order or a remark.
    bool declared = false;
    std::string addressee;
    std::string text;
};

std::optional<LetterHead> letter_head(const std::string& line) {
    const std::vector<Token> tokens = tokenise(line);
    Cursor cursor(tokens);
    cursor.take_all("a|private|personal|please|send");
    const bool declared = cursor.take("message|msg|letter|note|dispatch|despatch|courier");
    const bool told = !declared && cursor.take("tell");
    if (!told && !cursor.take(declared ? "to|for" : "to")) {
        return std::nullopt;
    }
    cursor.take_all("the|my|general|marshal");
    const Cursor name = cursor;
    const Phrases ending = cursor.finds(":") ? ":" : (declared ? "-|," : "");
    while (!cursor.done() && !cursor.sees(ending)) {
        cursor.skip();
    }
    if (cursor.since(name).empty() || cursor.since(name).size() > 8 || (cursor.done() && !declared)) {
        return std::nullopt;
    }
    const std::string rest =
        cursor.done() ? "" : std::string(cursor.rest().front().typed.end(), line.data() + line.size());
    return LetterHead{declared || told, typed_text(cursor.since(name)), std::string(trim(rest))};
}

const Piece* piece_addressed(const std::string& addressee, const Scene& scene) {
    const std::vector<Token> tokens = tokenise(addressee);
    Cursor cursor(tokens);
    try {
        const Piece* piece = scene.take_friend(cursor);
        cursor.take("commander|player");
        return cursor.done() ? piece : nullptr;
    } catch (const Unclear&) {
        return nullptr;
    }
}

std::vector<PlayerKey> players_addressed(const std::string& addressee, const Scene& scene) {
    const bool everyone = is_one_of(squashed(addressee), "all|everyone|allcommanders|allplayers");
    std::vector<PlayerKey> players;
    for (const Player& player : scene.view().players) {
        if (everyone || terms_of(player.name) == terms_of(addressee)) {
            players.push_back(player.key);
        }
    }
    if (const Piece* piece = piece_addressed(addressee, scene); players.empty() && piece != nullptr) {
        if (const auto player = piece->command.player ? piece->command.player : piece->command.chief) {
            players.push_back(*player);
        }
    }
    std::erase(players, scene.view().audience.player);
    return players;
}

/// "To 5 corps: move to D4", from one who may order it, is an order.
bool is_order_to_subordinate(const LetterHead& head, const Scene& scene) {
    const Piece* piece = piece_addressed(head.addressee, scene);
    if (head.declared || piece == nullptr || !contains(scene.at_his_command(), piece)) {
        return false;
    }
    const std::vector<Token> tokens = tokenise(head.text);
    return players_addressed(head.addressee, scene).empty() ||
           (!tokens.empty() && read_sentence(tokens, nullptr, piece, scene).readable);
}

/// A letter runs to the end of its paragraph, unless it began on its heading's line and an order starts a later one.
std::size_t letter_length(std::span<const Line> lines, bool headed, const Scene& scene) {
    std::size_t length = headed && lines.size() > 2 && lines[1].text.empty() ? 2 : 1;
    for (; length < lines.size() && !lines[length].text.empty() && !letter_head(lines[length].text); ++length) {
        if (!headed && !lines[length - 1].runs_on() && begins_an_order(tokenise(lines[length].text), scene)) {
            break;
        }
    }
    return length;
}

std::string nobody_to_write_to(const LetterHead& head, const View& view) {
    if (!view.audience.player) {
        return "a letter must come from a player. Put it in a file that starts \"From:\" and his name.";
    }
    std::vector<std::string> names;
    for (const Player& player : view.players) {
        if (player.key != view.audience.player) {
            names.push_back(player.name);
        }
    }
    return fmt::format("\"{}\" is not another player of your side. {}", head.addressee,
                       names.empty() ? "It has no other." : fmt::format("You can write to {}.", list_of(names, "or")));
}

} // namespace

std::size_t take_letter(std::span<const Line> lines, const Scene& scene, Reading& reading) {
    const std::optional<LetterHead> head = letter_head(lines.front().text);
    if (!head || is_order_to_subordinate(*head, scene)) {
        return 0;
    }
    const std::vector<PlayerKey> readers = players_addressed(head->addressee, scene);
    const bool to_umpire = is_one_of(squashed(head->addressee), "umpire|gm|referee|you");
    if (!head->declared && readers.empty() && !to_umpire) {
        return 0;
    }
    const std::size_t length = letter_length(lines, head->text.empty(), scene);
    std::string more;
    for (const Line& line : lines.subspan(1, length - 1)) {
        more += line.text.empty() ? "" : " " + line.text;
    }
    const int line = lines.front().number;
    const std::string text(trim(head->text + more));
    const auto& sender = scene.view().audience.player;
    if (to_umpire || text.empty()) {
        reading.passed_over.push_back({line, lines.front().text + more});
    } else if (readers.empty() || !sender) {
        reading.problems.push_back({line, lines.front().text + more, nobody_to_write_to(*head, scene.view())});
    } else {
        for (const PlayerKey& reader : readers) {
            reading.letters.push_back({*sender, reader, text});
        }
    }
    return length;
}

} // namespace vedette::orders
