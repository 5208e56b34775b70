#include "pipeline/formats/orders/sentence_checks.hpp"

#include "pipeline/formats/orders/mentions.hpp"

#include <fmt/core.h>

#include <utility>

namespace vedette::orders {

void check_folded_clauses(Tokens tokens, int read, const Order& order) {
    const auto is_folded = [](const Token& token) {
        return Cursor({&token, 1}).sees_any({Sense::standing, Sense::detachment});
    };
    const auto is_house_order = [](const Token& token) {
        const Meaning* meaning = Cursor({&token, 1}).meaning(Sense::house);
        return meaning != nullptr && meaning->is_sure;
    };
    if (std::ranges::count_if(tokens, is_folded) > read ||
        (!order.house && std::ranges::any_of(tokens, is_house_order))) {
        throw Unclear{"this has words that may change what goes with them, so it is for the umpire to read.",
                      Unclear::Kind::hedge};
    }
}

void doubt_the_subject(Tokens tokens, const Background& background, Sentence& sentence) {
    Draft& draft = sentence.draft;
    const bool is_inferred = std::exchange(draft.is_subject_inferred, false);
    const Draft* open = background.open;
    if (open == nullptr) {
        return;
    }
    const std::string& before = open->subject.pieces.front()->name;
    if (is_inferred && open->subject.pieces != draft.subject.pieces) {
        draft.doubt_that(fmt::format("is this for {}, or for {}? A standing instruction can hang only on what happens "
                                     "to the formation itself.",
                                     draft.subject.pieces.front()->name, before));
    }
    if (!open->detachments.empty() && sentence.continues && Cursor(tokens).sees("it|they|he")) {
        draft.doubt_that(fmt::format(R"(is "{}" {}, or the units that leave it?)", tokens.front().typed, before));
    }
    if ((!open->detachments.empty() || open->subject.formed) && draft.subject.others &&
        Cursor(tokens).sees("the rest|the remainder|rest|remainder")) {
        draft.doubt_that(
            "is this for every other formation, or for the one that the units leave? Begin with its name.");
    }
}

} // namespace vedette::orders
