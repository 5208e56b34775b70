#pragma once

#include "pipeline/model/piece.hpp"
#include "pipeline/stages/orders/ledger.hpp"

namespace vedette {

/// The words of the mails that one player was given about one day's orders, by which they are known in his replies.
class SentTexts {
public:
    SentTexts(const Path& campaign_folder, int day, const PlayerKey& player);

    std::vector<std::string> all() const;
    /// They must have no code word in them.
    void keep(const std::vector<std::string>& texts);

private:
    Ledger ledger_;
};

} // namespace vedette
