#include "pipeline/formats/orders/standing.hpp"

#include "pipeline/formats/orders/addressee.hpp"
#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/conditions.hpp"
#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/reach.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

constexpr Phrases otherwise = "otherwise|else|or else|if not|until then|till then|meanwhile|in the meantime|for now";

bool sees_standing(Cursor cursor, const Scene& scene) {
    return take_standing(cursor, scene).has_value();
}

/// Goes through a line once, copying its tokens.
class StandingFolder {
public:
    StandingFolder(Tokens tokens, const Scene& scene) : cursor_(tokens), scene_(scene) {}

    std::vector<Token> fold() {
        while (!cursor_.done()) {
            if (!fold_next()) {
                copy_next();
            }
        }
        return std::move(folded_);
    }

private:
    void copy_next() {
        const Cursor start = cursor_;
        if (cursor_.sees(".|!|?") || cursor_.rest().front().typed == ";") {
            cursor_.skip();
            has_verb_ = has_begun_ = is_second_order_ = false;
            start_of_sentence_ = folded_.size();
        } else if (scene_.take_proper_name(cursor_)) {
            is_second_order_ = is_second_order_ || has_verb_;
            has_verb_ = false;
            has_begun_ = true;
        } else {
            has_verb_ = (has_verb_ && !cursor_.sees("with orders to")) || sees_verb(cursor_);
            has_begun_ = has_begun_ || sees_clause(cursor_) || cursor_.sees(Sense::condition);
            cursor_.skip();
        }
        std::ranges::copy(cursor_.since(start), std::back_inserter(folded_));
    }

    bool fold_next() {
        Cursor end = cursor_;
        const std::optional<Standing> standing = take_standing(end, scene_);
        if (!standing || (standing->is_wait() && has_verb_ && !standing->says_when) ||
            (!standing->subject.empty() && has_begun_)) {
            return false;
        }
        const Tokens words = end.since(cursor_);
        if (may_be_for_the_order_before(*standing, words)) {
            return false;
        }
        Cursor after = end;
        after.take_all(",|-|and|but");
        const bool turns = after.take(otherwise);
        if (!is_whole(*standing, end, turns)) {
            return false;
        }
        end = turns ? after : end;
        Tokens subject = standing->subject;
        after.take_all(",|-");
        // "If attacked fall back, otherwise 4 Corps holds"
        if (!has_begun_ && !is_after_semicolon(end) && !end.sees(".|!") && sees_formation(after)) {
            const Cursor name = after;
            if (!turns || !subject.empty() || !scene_.take_name(after)) {
                return false;
            }
            subject = after.since(name);
            end = after;
        }
        add(words, end.since(cursor_), subject);
        cursor_ = end;
        has_begun_ = true;
        return true;
    }

    /// "4 Corps retire to B5 and 5 Corps retire to B4 if attacked"
    bool may_be_for_the_order_before(const Standing& standing, Tokens words) const {
        if (standing.says_when) {
            return is_second_order_ || !has_begun_;
        }
        const Cursor so_far(Tokens(folded_).subspan(start_of_sentence_));
        return is_second_order_ && !standing.ends_with_response && !standing.is_wait() && sees_verb(Cursor(words)) &&
               so_far.finds(words.front().text);
    }

    static bool is_after_semicolon(const Cursor& end) { return !end.done() && end.rest().front().typed == ";"; }

    bool sees_formation(Cursor cursor) const {
        scene_.skip_lead_in(cursor);
        return scene_.sees_subject(cursor) && sees_order_with_subject(cursor, scene_);
    }

    /// Whether what follows is surely no part of it.
    bool is_whole(const Standing& standing, Cursor end, bool turns) const {
        const bool is_in_brackets = end.take(")") && !folded_.empty() && folded_.back().text == "(";
        if (is_in_brackets || end.done() || end.sees(".|!") || is_after_semicolon(end) || turns) {
            return true;
        }
        const Cursor joint = end;
        end.take_all(",|-|and|but|then");
        if (end.done() || sees_standing(end, scene_)) {
            return !end.done() || !Cursor(end.since(joint)).finds("and|but|then");
        }
        if (standing.says_when) {
            return !has_verb_ && sees_verb(end) && !sees_formation(end);
        }
        if (standing.is_wait() || !standing.proviso) {
            return !end.since(joint).empty() || end.take("before|to");
        }
        // "If attacked fall back, and blow the bridge"
        const bool is_conditional = occasion_of(standing.proviso->kind) < Occasion::setting_out;
        const bool is_apart = Cursor(end.since(joint)).finds("but") || (joint.sees(",") && sees_formation(end));
        const bool is_its_own = !standing.ends_with_response && joint.sees(",") && end.since(joint).size() == 1;
        return !end.since(joint).empty() && (!is_conditional || is_apart || is_its_own);
    }

    /// A subject that was inside is put before it. Their `typed` keep the order of the line.
    void add(Tokens words, Tokens all, Tokens subject) {
        Token token = folded_token(Sense::standing, all);
        token.inner.assign(words.begin(), words.end());
        if (!subject.empty()) {
            folded_.push_back(folded_token(Sense::manner, Tokens(all.begin(), subject.begin())));
            folded_.insert(folded_.end(), subject.begin(), subject.end());
            token.typed = {subject.back().typed.end(), all.back().typed.end()};
        }
        folded_.push_back(std::move(token));
    }

    Cursor cursor_;
    const Scene& scene_;
    std::vector<Token> folded_;
    // These are of the sentence so far.
    bool has_verb_ = false;
    bool has_begun_ = false;
    bool is_second_order_ = false;
    std::size_t start_of_sentence_ = 0;
};

void check_awaited(const Proviso& proviso, const Piece& piece, const View& view) {
    if (proviso.awaited == piece.key) {
        throw Unclear{fmt::format("{} cannot wait for itself.", piece.name)};
    }
    const Identity* awaited = proviso.awaited ? known_as(*proviso.awaited, view) : nullptr;
    if (awaited != nullptr && !view.are_friends(awaited->side, piece.side)) {
        throw Unclear{fmt::format("{} can wait only for a friend, and {} is not one.", piece.name, awaited->name)};
    }
}

bool can_be_told(const Piece& piece, const Proviso& proviso) {
    return piece.is_corps() || proviso.lifted ||
           (piece.is_headquarters() && occasion_of(proviso.kind) == Occasion::setting_out);
}

/// All of them where the sender cannot tell which it has, and where it has none.
std::vector<Proviso> lifting_all(const Piece& piece, const std::vector<Proviso>& has, bool is_for_now,
                                 const View& view) {
    std::vector<Proviso> all;
    for (const ProvisoKind kind : {ProvisoKind::fall_back_if_attacked, ProvisoKind::halt_if_enemy_seen,
                                   ProvisoKind::wait_for_day, ProvisoKind::ignore_guns}) {
        all.push_back({.kind = kind, .lifted = true});
    }
    if (is_for_now && !has.empty() && knows_standing_order(view, piece)) {
        std::erase_if(all, [&](const Proviso& lifted) {
            return std::ranges::none_of(
                has, [&](const Proviso& each) { return occasion_of(each.kind) == occasion_of(lifted.kind); });
        });
    }
    return all;
}

void add_standing(const Standing& standing, Draft& draft) {
    const auto is_elsewhere = [&](const Piece* piece) { return standing.waits_at && piece->at != standing.waits_at; };
    if (standing.is_wait() && (!standing.says_when || draft.verbs >= 2) &&
        (draft.order.goal || draft.order.target || std::ranges::any_of(draft.subject.pieces, is_elsewhere))) {
        throw Unclear{"a formation can wait only where it is, before it sets out, so this is for the umpire to read. "
                      R"(For that, write "wait until ..., then" and its order.)",
                      Unclear::Kind::hedge};
    }
    draft.waits_some_days = draft.waits_some_days || standing.is_for_some_days;
    draft.is_subject_inferred = standing.is_subject_inferred;
    draft.notes.insert(draft.notes.end(), standing.notes.begin(), standing.notes.end());
    if (standing.cancelled_day) {
        insert_sorted(draft.cancelled_days, *standing.cancelled_day);
        return;
    }
    if (!standing.proviso) {
        draft.provisos.clear();
        draft.lifts_all = true;
        return;
    }
    const auto is_rival = [&](const Proviso& each) {
        return occasion_of(each.kind) == occasion_of(standing.proviso->kind);
    };
    std::erase_if(draft.provisos, [&](const Proviso& each) { return is_rival(each) && each.lifted; });
    std::erase(draft.provisos, *standing.proviso);
    if (std::ranges::any_of(draft.provisos, is_rival)) {
        throw Unclear{"this gives two standing instructions for one occasion, and a formation can keep only one. "
                      "Which is meant?",
                      Unclear::Kind::hedge};
    }
    draft.provisos.push_back(*standing.proviso);
}

} // namespace

void fold_standing_instructions(std::vector<Token>& tokens, const Scene& scene) {
    if (may_have_standing(tokens)) {
        tokens = StandingFolder(tokens, scene).fold();
    }
}

void read_standing(Tokens words, Draft& draft, const Scene& scene) {
    Cursor cursor(words);
    const std::optional<Standing> read = take_standing(cursor, scene);
    if (!read || !cursor.done()) {
        throw Unclear{cause_for(Sense::condition), Unclear::Kind::hedge};
    }
    const Standing& standing = *read;
    if (!standing.fault.empty()) {
        throw Unclear{standing.fault, Unclear::Kind::hedge};
    }
    if (!standing.doubt.empty()) {
        draft.doubt_that(standing.doubt);
    }
    if (!draft.detachments.empty() && draft.verbs == 0) {
        const std::string& name = draft.detachments.back().subject.pieces.front()->name;
        draft.doubt_that(fmt::format("is the standing instruction for {}, or for {}? Begin it with the name.", name,
                                     draft.subject.pieces.front()->name));
        if (!standing.is_wait()) {
            add_standing(standing, draft.detachments.back());
            return;
        }
    }
    add_standing(standing, draft);
}

std::vector<Proviso> provisos_for(const Draft& draft, const Piece& piece, const std::vector<Proviso>& has,
                                  const View& view) {
    std::vector<Proviso> provisos =
        draft.lifts_all ? lifting_all(piece, has, draft.for_day == 0, view) : std::vector<Proviso>();
    for (const Proviso& proviso : draft.provisos) {
        const auto can_obey = [&](const Piece* each) { return can_be_told(*each, proviso); };
        if (std::ranges::none_of(draft.subject.pieces, can_obey)) {
            throw Unclear{fmt::format("that standing instruction is for a formation that marches and fights, and {} "
                                      "is not one.",
                                      piece.name)};
        }
        if (can_obey(&piece) && (proviso.awaited != piece.key || draft.subject.pieces.size() == 1)) {
            check_awaited(proviso, piece, view);
            std::erase_if(provisos, [&](const Proviso& each) {
                return !proviso.lifted && occasion_of(each.kind) == occasion_of(proviso.kind);
            });
            provisos.push_back(proviso);
        }
    }
    for (Proviso& proviso : provisos) {
        if (draft.waits_some_days && draft.for_day > 0 && proviso.kind == ProvisoKind::wait_for_day &&
            !proviso.lifted) {
            proviso.day += draft.for_day - view.clock.day_to_play();
        }
    }
    return provisos;
}

std::optional<Proviso> proviso_of_new_formation(const Draft& draft, const Piece& piece, std::optional<Proviso> has,
                                                const View& view) {
    if (!draft.cancelled_days.empty()) {
        throw Unclear{fmt::format("nothing is kept for {0} itself. Cancel the orders of {1}.", piece.name,
                                  own_piece_in(view, piece.parent.value())->name)};
    }
    for (const Proviso& proviso : provisos_for(draft, piece, {}, view)) {
        const bool is_rival = has && occasion_of(has->kind) == occasion_of(proviso.kind);
        if (has && !is_rival && !proviso.lifted) {
            throw Unclear{fmt::format("{} can take one standing instruction with it, and be given more once it has "
                                      "been detached. Which is it to have?",
                                      piece.name)};
        }
        if (!proviso.lifted) {
            has = proviso;
        } else if (is_rival) {
            has.reset();
        }
    }
    return has;
}

} // namespace vedette::orders
