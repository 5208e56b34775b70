#pragma once

#include "pipeline/model/piece.hpp"
#include "pipeline/stages/orders/ledger.hpp"
#include "pipeline/support/instant.hpp"

namespace vedette {

enum class MailKind { dispatch, reminder, query, receipt };
constexpr auto names_of(MailKind /*value*/) {
    return std::array{"dispatch", "reminder", "query", "receipt"};
}

/// `unsure` is recorded before a mail is handed over, and stands if the server is never heard to take or refuse it.
enum class MailState { written, unsure, sent, failed };
constexpr auto names_of(MailState /*value*/) {
    return std::array{"written", "unsure", "sent", "failed"};
}

struct SentMail {
    MailKind kind = MailKind::dispatch;
    MailState state = MailState::written;
    PlayerKey player;
    std::string address;
    /// A dispatch's fingerprint, the problems that a query is about, or the submission that a receipt is for.
    std::string about;
    Instant when;
    std::optional<Instant> deadline;
    /// The lines of its order form.
    std::vector<std::string> form;
};

/// A time as the records have it, in seconds.
std::optional<Instant> recorded_instant(const std::string& cell);

/// What has been written to the players about their orders for one day.
class SentRecord {
public:
    SentRecord(const Path& campaign_folder, int day);

    /// Oldest first.
    std::vector<SentMail> mails_to(const PlayerKey& player, MailKind kind) const;
    /// The last mail of the kind that went, or may have gone, by SMTP; of those `about` one thing, if that is given.
    std::optional<SentMail> last_sent(const PlayerKey& player, MailKind kind, std::string_view about = {}) const;
    /// The deadline that his latest dispatch gave.
    std::optional<Instant> deadline_of(const PlayerKey& player) const;
    /// Of any player.
    std::optional<Instant> latest_deadline() const;
    void add(const SentMail& mail);

private:
    Ledger ledger_;
    std::vector<SentMail> mails_;
};

/// What a player must put in his mail while `mail.code-words` is on. It changes with his address.
std::string code_word(const std::string& seed, const Player& player);

/// The text without a code word, in whatever case and with whatever between its parts. Its lines stay where they were.
std::string without_word(std::string_view text, const std::string& word);

} // namespace vedette
