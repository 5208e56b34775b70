#pragma once

#include "pipeline/formats/orders/senses.hpp"
#include "pipeline/support/diagnostics.hpp"
#include "pipeline/support/files.hpp"

#include <memory>
#include <span>
#include <unordered_map>

namespace vedette::orders {

struct Token;

/// Beside campaign.xml, and among Vedette's own templates.
inline constexpr std::string_view vocabulary_file = "words.txt";

/// The phrases that orders are read with, and what each means.
class Vocabulary {
public:
    /// Vedette's own.
    static std::shared_ptr<const Vocabulary> standard();
    /// With whatever the campaign adds, or null if it adds nothing. Each line of its file that cannot be read is an
    /// error.
    static std::shared_ptr<const Vocabulary> of_campaign(const Path& folder, Diagnostics& diagnostics);

    /// A phrase that was known before loses its old meanings.
    void add(std::string_view text, Diagnostics& diagnostics);
    /// Gives each token the meanings of the longest phrase that begins with it.
    void mark(std::span<Token> tokens) const;

private:
    struct Entry {
        std::vector<std::string> words;
        Meaning meaning;
        /// Which text it came from.
        int source = 0;
    };

    void add_phrase(std::string_view typed, Sense sense);

    /// By first word.
    std::unordered_map<std::string, std::vector<Entry>> entries_;
    int sources_ = 0;
};

} // namespace vedette::orders
