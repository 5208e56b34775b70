#include "pipeline/formats/orders/vocabulary.hpp"

#include "pipeline/formats/orders/tokens.hpp"
#include "pipeline/support/enums.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::orders {

std::shared_ptr<const Vocabulary> Vocabulary::standard() {
    static const auto words = [] {
        auto read = std::make_shared<Vocabulary>();
        Diagnostics mistakes;
        read->add(read_file(data_folder() / "templates" / vocabulary_file), mistakes);
        mistakes.stop_on_errors();
        return read;
    }();
    return words;
}

std::shared_ptr<const Vocabulary> Vocabulary::of_campaign(const Path& folder, Diagnostics& diagnostics) {
    const auto text = std::filesystem::exists(folder / vocabulary_file)
                          ? read_text(folder, std::string(vocabulary_file), diagnostics)
                          : std::nullopt;
    if (!text) {
        return nullptr;
    }
    auto words = std::make_shared<Vocabulary>(*standard());
    words->add(*text, diagnostics);
    return words;
}

void Vocabulary::add(std::string_view text, Diagnostics& diagnostics) {
    ++sources_;
    std::optional<Sense> sense;
    bool has_heading = false;
    Location where{std::string(vocabulary_file)};
    for (const std::string& whole_line : lines_of(text)) {
        ++where.line;
        std::string_view line = trim(std::string_view(whole_line).substr(0, whole_line.find('#')));
        if (line.starts_with('[')) {
            const std::size_t end = std::min(line.find(']'), line.size());
            const std::string heading(line.substr(1, end - 1));
            has_heading = true;
            if (sense = enum_named<Sense>(slug(heading)); !sense || sense > Sense::everyday) {
                sense.reset();
                const auto names = names_of(Sense{});
                diagnostics.error(
                    where, fmt::format("there is no heading [{}]. {}", heading,
                                       suggest(heading, std::vector<std::string>(
                                                            names.begin(),
                                                            names.begin() + static_cast<int>(Sense::everyday) + 1))));
            }
            line.remove_prefix(std::min(end + 1, line.size()));
        } else if (!line.empty() && !std::exchange(has_heading, true)) {
            diagnostics.error(where, "these words have no heading. Put one above them, such as [move].");
        }
        for (const std::string& phrase : sense ? split(line, ",;\t") : std::vector<std::string>()) {
            add_phrase(phrase, *sense);
        }
    }
}

void Vocabulary::add_phrase(std::string_view typed, Sense sense) {
    Entry entry{.meaning = {sense}, .source = sources_};
    std::ranges::transform(tokenise(typed), std::back_inserter(entry.words), &Token::text);
    if (entry.words.size() > 1 && entry.words.back() == "?") {
        entry.words.pop_back();
        entry.meaning.is_sure = false;
    }
    if (entry.words.empty()) {
        return;
    }
    entry.meaning.size = entry.words.size();
    const std::string first = entry.words.front();
    for (const std::string& form :
         sense <= Sense::purpose || sense == Sense::withdrawal ? forms_of(first) : std::vector{first}) {
        entry.words.front() = form;
        std::vector<Entry>& known = entries_[form];
        std::erase_if(known,
                      [&](const Entry& each) { return each.words == entry.words && each.source != entry.source; });
        if (std::ranges::none_of(
                known, [&](const Entry& each) { return each.words == entry.words && each.meaning.sense == sense; })) {
            known.push_back(entry);
        }
    }
}

void Vocabulary::mark(std::span<Token> tokens) const {
    for (; !tokens.empty(); tokens = tokens.subspan(1)) {
        std::vector<Meaning>& meanings = tokens.front().meanings;
        const std::vector<Entry>* known = find_in(entries_, tokens.front().text);
        for (const Entry& entry : known != nullptr ? std::span(*known) : std::span<const Entry>()) {
            const std::size_t size = entry.words.size();
            const std::size_t longest = meanings.empty() ? 0 : meanings.front().size;
            if (size >= longest && size <= tokens.size() &&
                std::ranges::equal(entry.words, tokens.first(size), {}, {}, &Token::text)) {
                meanings.resize(size > longest ? 0 : meanings.size());
                meanings.push_back(entry.meaning);
            }
        }
    }
}

} // namespace vedette::orders
