#include "pipeline/stages/render/note_addresses.hpp"

#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <set>

namespace vedette {
namespace {

// Lists of words, each between bars.
constexpr std::string_view address_openers = "|for|to|attn|attention|dear|fao|cc|pour|fur|para|";
constexpr std::string_view address_closers = "|only|eyes|";
constexpr std::string_view privacy_words = "|private|secret|confidential|";
/// These hint at a secret, but do not say whose.
constexpr std::string_view wary_words = "|secrets|secretly|privately|classified|hidden|hide|restricted|unpublished|"
                                        "personal|internal|draft|todo|reminder|reminders|spoiler|spoilers|self|myself|"
                                        "umpire|umpires|referee|gm|prive|geheim|nonpublic|";
constexpr std::string_view wary_phrases = "|not-for|not-to|not-public|non-public|do-not|don-t|the-record|my-notes|"
                                          "notes-for|note-for|note-to|message-for|message-to|keep-out|";
/// These say nothing of who is meant.
constexpr std::string_view idle_words = "|the|a|my|s|side|team|player|players|note|notes|message|letter|briefing|"
                                        "intelligence|information|info|thoughts|remarks|just|alone|top|strictly|"
                                        "general|marshal|";
/// These pick nobody out, though only one player may have them in his name.
constexpr std::string_view titles_of_rank = "|corps|army|division|brigade|wing|commander|chief|cinc|hq|in|of|de|von|";
constexpr std::string_view public_addresses = "|public|public-again|public-notes|everyone|for-everyone|for-everybody|"
                                              "for-all|for-public|for-the-public|to-everyone|to-all|";

constexpr std::size_t most_words_in_a_name = 8;
constexpr std::size_t longest_misspelling = 80;

bool is_among(std::string_view list, std::string_view word) {
    return list.find(fmt::format("|{}|", word)) != std::string_view::npos;
}

std::vector<std::string> slug_words(std::string_view text) {
    const std::string name = slug(replace_all(std::string(text), "&", " and "));
    return name == slug("") ? std::vector<std::string>{} : split(name, "-");
}

bool is_wary_word(const std::string& word) {
    const auto is_slip_for = [&](std::string_view meant) {
        return word[0] == meant[0] && edit_distance(word, meant) <= (meant.size() > 7 ? 2 : 1);
    };
    return is_among(wary_words, word) ||
           std::ranges::any_of(std::array{"private", "secret", "confidential", "umpire"}, is_slip_for);
}

bool has_wary_words(std::span<const std::string> words) {
    return std::ranges::any_of(words, is_wary_word) ||
           std::ranges::adjacent_find(words, [](const std::string& first, const std::string& second) {
               return is_among(wary_phrases, fmt::format("{}-{}", first, second));
           }) != words.end();
}

NoteAddress in_doubt(std::string_view why, std::string_view cure) {
    return {{}, fmt::format("{}, so only the umpire will see this. {}", why, cure)};
}

} // namespace

bool takes_in(const Audience& whole, const Audience& part) {
    return whole.kind == AudienceKind::everyone || whole == part ||
           (whole.kind == AudienceKind::side && part.side == whole.side);
}

Readers readers_in_both(const Readers& one, const Readers& other) {
    Readers both;
    for (const Audience& first : one) {
        for (const Audience& second : other) {
            if (takes_in(first, second) || takes_in(second, first)) {
                insert_sorted(both, takes_in(first, second) ? second : first);
            }
        }
    }
    return both;
}

bool is_marked_private(std::string_view name) {
    return std::ranges::any_of(slug_words(name), [](const std::string& word) { return is_among(privacy_words, word); });
}

struct AddressBook::Parse {
    Readers readers;
    std::size_t names = 0;
    /// With "for", "to", "only" or the like.
    bool is_directed = false;
    /// A name comes after "for" or "to".
    bool names_a_reader = false;
    bool is_limited = false;
    bool is_private = false;
    std::vector<std::string> unknown;
    std::string trouble;
};

AddressBook::AddressBook(const View& everything) {
    for (const Side& side : everything.theatre->sides) {
        for (const std::string& name : {side.name, side.key.text, nation_called(side.name).name}) {
            const std::string bare = slug(name).substr(slug(name).starts_with("the-") ? 4 : 0);
            add(names_, bare, {{Audience::of(side.key)}});
            sides_.push_back(bare);
        }
    }
    for (const Player& player : everything.players) {
        for (const std::string& name : {player.name, player.key.text}) {
            add(names_, slug(name), {{Audience::of(player)}});
            add_parts_of(name, {{Audience::of(player)}});
        }
    }
    for (const char* name : {"umpire", "referee", "gm", "me", "myself", "self"}) {
        add(names_, name, {});
    }
    add_forces(everything);
    for (const auto& [name, entry] : names_) {
        if (!entry.readers.empty()) {
            choices_.push_back(name);
        }
    }
}

/// A formation or its commander stands for the player who gives it orders, and an army for all who command in it.
void AddressBook::add_forces(const View& everything) {
    std::set<SideKey> sides_with_players;
    for (const Player& player : everything.players) {
        sides_with_players.insert(player.side);
    }
    const auto enter = [&](Readers& readers, const SideKey& side, const std::optional<PlayerKey>& player) {
        if (player) {
            insert_sorted(readers, {AudienceKind::player, side, player});
        } else if (!sides_with_players.contains(side)) {
            insert_sorted(readers, Audience::of(side));
        }
    };
    const auto entry_of = [](const Readers& readers) {
        return Entry{readers, readers.empty() ? "is not commanded by any player" : ""};
    };
    std::map<std::pair<SideKey, std::string>, Readers> bodies;
    std::map<std::pair<SideKey, std::string>, Readers> armies;
    for (const Piece& piece : everything.pieces) {
        const auto& commander = piece.command.player ? piece.command.player : piece.command.chief;
        for (const std::string& name : {piece.name, piece.commander, piece.group}) {
            enter(bodies[{piece.side, name}], piece.side, commander);
        }
        enter(armies[{piece.side, piece.army}], piece.side, commander);
        enter(armies[{piece.side, piece.army}], piece.side, piece.command.chief);
    }
    // A player is often named after his command, and is then the one who is meant.
    const auto people = names_;
    for (const auto* forces : {&bodies, &armies}) {
        for (const auto& [whose, readers] : *forces) {
            const auto& [side, name] = whose;
            const Entry* person = find_in(people, slug(name));
            if (!name.empty() && (person == nullptr || person->readers.empty() || person->readers[0].side != side)) {
                add(names_, slug(name), entry_of(readers));
            }
        }
    }
    for (const Piece& piece : everything.pieces) {
        const std::string side = fmt::format("-{}-", slug(everything.theatre->side(piece.side).name));
        add(parts_, replace_all(slug(piece.name), side, "-"), entry_of(bodies.at({piece.side, piece.name})));
        add_parts_of(piece.commander, entry_of(bodies.at({piece.side, piece.commander})));
    }
    for (const auto& [whose, readers] : armies) {
        contest_parts(everything.theatre->side(whose.first), whose.second);
    }
}

/// "Spanish" is no player's alone while it is also in the name of a side, or of another side's army.
void AddressBook::contest_parts(const Side& side, const std::string& army) {
    const std::vector<std::string> of_side = slug_words(side.name);
    for (const std::string& word : slug_words(fmt::format("{} {}", side.name, army))) {
        const Entry* part = find_in(parts_, word);
        if (part != nullptr && !part->readers.empty() &&
            (part->readers[0].side != side.key || contains(of_side, word))) {
            add(parts_, word, {});
        }
    }
}

void AddressBook::add_parts_of(const std::string& name, const Entry& entry) {
    for (const std::string& word : slug_words(name)) {
        if (word.size() > 1 && !parse_int(word) && !is_among(titles_of_rank, word) && !is_among(idle_words, word) &&
            !is_among(address_openers, word) && !is_among(privacy_words, word) && word != "and") {
            add(parts_, word, entry);
        }
    }
}

void AddressBook::add(std::map<std::string, Entry>& book, const std::string& name, const Entry& entry) {
    if (const auto [known, is_new] = book.try_emplace(name, entry); !is_new && known->second.readers != entry.readers) {
        known->second = {{}, "could mean more than one reader"};
    }
}

std::pair<const AddressBook::Entry*, std::size_t> AddressBook::name_at(std::span<const std::string> words) const {
    for (std::size_t count = std::min(words.size(), most_words_in_a_name); count > 0; --count) {
        const std::string name = join(words.first(count), "-");
        const Entry* whole = find_in(names_, name);
        if (const Entry* entry = whole != nullptr ? whole : find_in(parts_, name);
            entry != nullptr && !is_among(privacy_words, name)) {
            return {entry, count};
        }
    }
    return {nullptr, 0};
}

AddressBook::Parse AddressBook::parse(std::span<const std::string> words) const {
    Parse parsed;
    bool after_and = false;
    bool after_opener = false;
    while (!words.empty()) {
        const std::string& word = words.front();
        const auto [entry, count] = name_at(words);
        if (entry != nullptr) {
            if (!entry->trouble.empty()) {
                parsed.trouble = fmt::format("\"{}\" {}", join(words.first(count), " "), entry->trouble);
            } else if (parsed.names > 0 && !after_and && entry->readers != parsed.readers) {
                parsed.trouble = "these names are of different readers, with no \"and\" between them";
            }
            for (const Audience& reader : entry->readers) {
                insert_sorted(parsed.readers, reader);
            }
            ++parsed.names;
            parsed.names_a_reader = parsed.names_a_reader || after_opener;
            after_and = false;
        } else if (is_among(address_openers, word)) {
            parsed.is_directed = after_opener = true;
        } else if (is_among(address_closers, word)) {
            parsed.is_directed = parsed.is_limited = true;
        } else if (is_among(privacy_words, word)) {
            parsed.is_private = true;
        } else if (word == "and") {
            after_and = true;
        } else if (!is_among(idle_words, word)) {
            parsed.unknown.push_back(word);
        }
        words = words.subspan(std::max<std::size_t>(count, 1));
    }
    return parsed;
}

bool AddressBook::may_be_address(const Parse& parsed, std::span<const std::string> words, NoteSpot spot) const {
    const bool is_plain = parsed.unknown.empty() && (parsed.is_private || (parsed.is_directed && parsed.names > 0));
    const bool is_hinted = is_plain || parsed.is_private || has_wary_words(words) ||
                           is_among(address_openers, words.front()) || is_among(address_closers, words.back()) ||
                           (parsed.is_limited && parsed.names > 0);
    switch (spot) {
    case NoteSpot::address: return true;
    case NoteSpot::prose: return is_plain || (words.size() == 1 && is_wary_word(words[0]));
    case NoteSpot::label: return is_plain || (words.size() <= 5 && (is_hinted || parsed.names_a_reader));
    case NoteSpot::title: break;
    }
    const auto is_misspelt = [&, typed = join(words, "-")](const std::string& side) {
        return side.size() > 4 && edit_distance(typed, side) <= 1;
    };
    const bool is_only_names = parsed.names > 0 && std::ranges::all_of(parsed.unknown, [](const std::string& word) {
                                   return is_among(titles_of_rank, word);
                               });
    return is_hinted || parsed.names_a_reader || is_only_names || std::ranges::any_of(sides_, is_misspelt);
}

bool AddressBook::is_side_as_title(std::string_view typed) const {
    const std::string name = slug(typed);
    return name.starts_with("the-") && contains(sides_, name.substr(4));
}

std::optional<NoteAddress> AddressBook::read(std::string_view typed, NoteSpot spot) const {
    const std::vector<std::string> words = slug_words(typed);
    if (words.empty() || (spot != NoteSpot::address && is_side_as_title(typed))) {
        return std::nullopt;
    }
    if (is_among(public_addresses, join(words, "-"))) {
        return names_.contains(words.back()) || names_.contains(words.front())
                   ? in_doubt(fmt::format("\"{}\" is also a name in this campaign", trim(typed)), "Rename that.")
                   : NoteAddress{{Audience::the_public()}};
    }
    const Parse parsed = parse(words);
    if (!may_be_address(parsed, words, spot)) {
        return std::nullopt;
    }
    const bool is_directed = parsed.is_directed || spot == NoteSpot::address;
    if (parsed.unknown.empty() && parsed.names == 0 && parsed.is_private) {
        return NoteAddress{};
    }
    if (parsed.unknown.empty() && parsed.names > 0 && is_directed) {
        return parsed.trouble.empty() ? NoteAddress{parsed.readers}
                                      : in_doubt(parsed.trouble, "Name a side or a player in full.");
    }
    const std::string stranger = join(parsed.unknown, "-");
    if (is_directed && parsed.names == 0 && stranger.size() <= longest_misspelling &&
        (spot == NoteSpot::address || nearest(stranger, choices_))) {
        return in_doubt(fmt::format("there is no side or player \"{}\"", stranger), suggest(stranger, choices_));
    }
    return in_doubt(fmt::format("it is not clear whom \"{}\" is for", trim(typed)),
                    R"(Write "Private", or "For" and a name. If it is a title for all, put "Public:" before it.)");
}

} // namespace vedette
