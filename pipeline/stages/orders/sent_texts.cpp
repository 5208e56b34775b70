#include "pipeline/stages/orders/sent_texts.hpp"

#include "pipeline/support/hash.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {

SentTexts::SentTexts(const Path& campaign_folder, int day, const PlayerKey& player)
    : ledger_(campaign_folder, fmt::format("{}/text-{}.tsv", day, fingerprint(player.text)), {"text"}) {}

std::vector<std::string> SentTexts::all() const {
    std::vector<std::string> texts;
    texts.reserve(ledger_.rows().size());
    for (const Ledger::Row& row : ledger_.rows()) {
        texts.push_back(row[0]);
    }
    return texts;
}

void SentTexts::keep(const std::vector<std::string>& texts) {
    std::vector<Ledger::Row> rows;
    for (const std::string& text : texts) {
        if (Ledger::Row row{text}; !text.empty() && !contains(ledger_.rows(), row)) {
            rows.push_back(std::move(row));
        }
    }
    ledger_.add(rows);
}

} // namespace vedette
