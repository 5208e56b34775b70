#include "pipeline/stages/orders/sent.hpp"

#include "pipeline/support/enums.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <set>

namespace vedette {

std::optional<Instant> recorded_instant(const std::string& cell) {
    Instant instant;
    const bool read = std::from_chars(cell.data(), cell.data() + cell.size(), instant.seconds).ec == std::errc();
    return read ? std::optional(instant) : std::nullopt;
}

SentRecord::SentRecord(const Path& campaign_folder, int day)
    : ledger_(campaign_folder, fmt::format("{}/sent.tsv", day),
              {"kind", "state", "player", "address", "about", "when", "deadline", "form"}) {
    for (const Ledger::Row& row : ledger_.rows()) {
        const auto kind = enum_named<MailKind>(row[0]);
        const auto state = enum_named<MailState>(row[1]);
        const auto when = recorded_instant(row[5]);
        if (!kind || !state || !when) {
            ledger_.refuse(row);
        }
        mails_.push_back({*kind, *state, {row[2]}, row[3], row[4], *when, recorded_instant(row[6]), lines_of(row[7])});
    }
}

std::vector<SentMail> SentRecord::mails_to(const PlayerKey& player, MailKind kind) const {
    std::vector<SentMail> found = mails_;
    std::erase_if(found, [&](const SentMail& mail) { return mail.player != player || mail.kind != kind; });
    return found;
}

std::optional<SentMail> SentRecord::last_sent(const PlayerKey& player, MailKind kind, std::string_view about) const {
    std::vector<SentMail> gone;
    for (const SentMail& mail : mails_to(player, kind)) {
        if (!about.empty() && mail.about != about) {
            continue;
        }
        if (mail.state == MailState::failed && !gone.empty() && gone.back().state == MailState::unsure) {
            gone.pop_back();
        } else if (mail.state == MailState::sent || mail.state == MailState::unsure) {
            gone.push_back(mail);
        }
    }
    return gone.empty() ? std::nullopt : std::optional(gone.back());
}

std::optional<Instant> SentRecord::deadline_of(const PlayerKey& player) const {
    if (const auto sent = last_sent(player, MailKind::dispatch)) {
        return sent->deadline;
    }
    const std::vector<SentMail> written = mails_to(player, MailKind::dispatch);
    return written.empty() ? std::nullopt : written.back().deadline;
}

std::optional<Instant> SentRecord::latest_deadline() const {
    std::set<PlayerKey> players;
    std::optional<Instant> latest;
    for (const SentMail& mail : mails_) {
        if (players.insert(mail.player).second) {
            latest = std::max(latest, deadline_of(mail.player));
        }
    }
    return latest;
}

void SentRecord::add(const SentMail& mail) {
    ledger_.add({{std::string(name_of(mail.kind)), std::string(name_of(mail.state)), mail.player.text, mail.address,
                  mail.about, std::to_string(mail.when.seconds),
                  mail.deadline ? std::to_string(mail.deadline->seconds) : "", join(mail.form, "\n")}});
    mails_.push_back(mail);
}

std::string code_word(const std::string& seed, const Player& player) {
    constexpr std::array words{"amber",  "anvil",  "badger", "birch",   "bugle",  "cedar",   "comet",   "falcon",
                               "flint",  "garnet", "hazel",  "heron",   "ivory",  "juniper", "kestrel", "lantern",
                               "linden", "marten", "meadow", "otter",   "pewter", "plover",  "quill",   "raven",
                               "rowan",  "sable",  "saddle", "thistle", "topaz",  "walnut",  "willow",  "wren"};
    const std::string digest = sha256(fmt::format("code word\n{}\n{}\n{}", seed, player.key.text,
                                                  player.addresses.empty() ? "" : fold(player.addresses[0])));
    const std::size_t number = std::stoul(digest.substr(0, 12), nullptr, 16);
    return fmt::format("{}-{}-{}", words.at(number % words.size()), words.at(number / words.size() % words.size()),
                       100 + (number / words.size() / words.size() % 900));
}

std::string without_word(std::string_view text, const std::string& word) {
    const std::string letters = replace_all(word, "-", "");
    const auto letter_at = [&](std::size_t at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        return std::isalnum(byte) != 0 ? static_cast<char>(std::tolower(byte)) : ' ';
    };
    std::string kept;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = at;
        std::size_t matched = 0;
        for (; end < text.size() && matched < letters.size(); ++end) {
            if (letter_at(end) == letters[matched]) {
                ++matched;
            } else if (matched == 0 || letter_at(end) != ' ') {
                break;
            }
        }
        if (matched > 0 && matched == letters.size()) {
            kept.append(static_cast<std::size_t>(std::ranges::count(text.substr(at, end - at), '\n')), '\n');
            at = end;
        } else {
            kept += text[at++];
        }
    }
    return kept;
}

} // namespace vedette
