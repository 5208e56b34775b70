#pragma once

#include "pipeline/stages/send/outbox.hpp"

namespace vedette {

/// The words of one evening's dispatches, without their order forms, so that a correction can say what has changed.
class DispatchTexts {
public:
    DispatchTexts(const Path& campaign_folder, int day);

    void keep(const std::vector<PlayerMail>& mails);
    /// Begins the mail by saying how it differs from `given`.
    void mark_as_correction(PlayerMail& mail, const SentMail& given) const;

private:
    Ledger ledger_;
};

/// What `PlayerMail::lasting_text` is for a dispatch with this text.
std::string without_form(std::string_view text, const std::vector<std::string>& form);

} // namespace vedette
