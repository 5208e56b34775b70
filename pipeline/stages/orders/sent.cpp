#include "pipeline/stages/orders/sent.hpp"

#include "pipeline/support/enums.hpp"
#include "pipeline/support/hash.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

#include <charconv>

namespace vedette {
namespace {

std::optional<Instant> recorded_instant(const std::string& cell) {
    Instant instant;
    const bool read = std::from_chars(cell.data(), cell.data() + cell.size(), instant.seconds).ec == std::errc();
    return read ? std::optional(instant) : std::nullopt;
}

} // namespace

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

std::optional<SentMail> SentRecord::last_sent(const PlayerKey& player, MailKind kind) const {
    std::vector<SentMail> gone;
    for (const SentMail& mail : mails_to(player, kind)) {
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

} // namespace vedette
