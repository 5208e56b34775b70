#include "pipeline/formats/orders/finishing.hpp"

#include "pipeline/formats/orders/detaching.hpp"
#include "pipeline/formats/orders/going.hpp"
#include "pipeline/formats/orders/new_formations.hpp"
#include "pipeline/formats/orders/standing.hpp"
#include "pipeline/formats/orders/targets.hpp"
#include "pipeline/formats/orders/whole_order.hpp"
#include "pipeline/knowledge/settings.hpp"
#include "pipeline/model/kept_orders.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

/// Leaves out those that "all other corps" or a bare "no change" cannot mean.
std::vector<const Piece*> pieces_meant(const Draft& draft, const std::vector<Draft>& drafts,
                                       const std::vector<Instruction>& earlier) {
    std::vector<const Piece*> pieces = draft.subject.pieces;
    std::erase_if(pieces, [&](const Piece* piece) {
        const auto names_it = [&](const Draft& other) {
            return !other.subject.others && other.for_day == draft.for_day &&
                   (other.has_own_order() || !other.fault.empty() || !other.doubt.empty()) &&
                   contains(other.subject.pieces, piece);
        };
        const auto orders_it = [&](const Instruction& each) {
            return each.is_rival_of({.piece = piece->key, .for_day = draft.for_day});
        };
        const bool leads = draft.order.target == piece->key && draft.subject.pieces.size() > 1;
        const bool is_left_out =
            draft.order.house && !piece->is_corps() && std::ranges::any_of(draft.subject.pieces, &Piece::is_corps);
        return leads || is_left_out ||
               (draft.subject.others &&
                (std::ranges::any_of(drafts, names_it) || std::ranges::any_of(earlier, orders_it)));
    });
    return pieces;
}

bool may_draw_on(const Depot& depot, const Piece& piece, const View& view) {
    return depot.side == piece.side || (view.are_friends(depot.side, piece.side) &&
                                        contains(view.settings.get(setting::allies_share), Shared::depots));
}

/// Makes the instructions of one text, each in the light of those before it.
class Finishing {
public:
    Finishing(const std::vector<Draft>& drafts, const Scene& scene, const std::vector<Instruction>& earlier,
              Reading& reading)
        : scene_(scene), view_(scene.view()), going_(view_), reading_(reading) {
        for (const Instruction& each : earlier) {
            note_given(each);
        }
        for (const Draft& draft : drafts) {
            if (!draft.detachments.empty()) {
                detaching_.push_back(&draft);
            }
        }
    }

    void add(const Draft& draft, const std::vector<const Piece*>& pieces) {
        OrderProblem problem{draft.line, draft.words, draft.fault.empty() ? draft.doubt : draft.fault};
        problem.is_likely_talk = draft.is_likely_talk;
        problem.for_day = draft.for_day;
        problem.left_out = draft.left_out;
        problem.side_order_unfinished = draft.side_order_unfinished;
        for (const SideCall& call : draft.fault.empty() ? draft.side_calls : std::vector<SideCall>()) {
            SideCall& made = problem.side_guess.emplace_back(call);
            made.what.words = draft.words;
            made.line = draft.line;
        }
        for (const Piece* piece : pieces) {
            problem.pieces.push_back(is_yet_to_be_made(*piece) ? piece->parent.value() : piece->key);
        }
        try {
            for (const Piece* piece : draft.fault.empty() && draft.clauses > 0 ? pieces : std::vector<const Piece*>{}) {
                add_for(draft, *piece, problem.guess);
                problem.cause = problem.cause.empty() ? doubt_about(draft, *piece, problem.guess) : problem.cause;
            }
        } catch (const Unclear& unclear) {
            problem.cause = unclear.cause;
            problem.guess.clear();
        }
        if (!problem.cause.empty()) {
            const std::vector<Token> words = scene_.tokens_of(draft.words);
            problem.is_conditional = Cursor(words).finds(Sense::condition) || Cursor(words).finds(Sense::standing);
            reading_.problems.push_back(std::move(problem));
            return;
        }
        for (const std::string& note : draft.notes) {
            reading_.notes.push_back({draft.line, note});
        }
        std::ranges::move(problem.side_guess, std::back_inserter(reading_.side_calls));
        for (const Instruction& instruction : problem.guess) {
            add_notes(draft, instruction);
            keep(draft, instruction);
        }
    }

    /// A new order does not end a wait, since the form gives the order again each day.
    void note_orders_that_wait() {
        for (const Instruction& each : reading_.instructions) {
            const Piece& piece = *own_piece_in(view_, each.piece);
            const Proviso* wait = piece.proviso_for(Occasion::setting_out);
            const bool is_new_march = each.is_plain() && each.for_day == 0 && (each.order.goal || each.order.target) &&
                                      each.order != piece.order;
            if (is_new_march && wait != nullptr && (wait->awaited || wait->day > view_.clock.day_to_play()) &&
                rival_of({.piece = each.piece, .proviso = *wait}) == nullptr) {
                reading_.notes.push_back(
                    {each.where.line,
                     fmt::format(R"({0} is waiting. To have it set out at once, add "{0} wait no longer".)",
                                 piece.name)});
            }
        }
    }

private:
    /// What a new formation is told becomes one with the words that detach it.
    void keep(const Draft& draft, Instruction instruction) {
        std::vector<Instruction>& kept = reading_.instructions;
        if (const auto making = making_in_this_text(draft, instruction); making != kept.end()) {
            instruction.words = making->words + ' ' + instruction.words;
            kept.erase(making);
        }
        note_given(instruction);
        kept.push_back(std::move(instruction));
    }

    /// The earlier instruction that the draft adds to, if it is for a formation that this text makes.
    std::vector<Instruction>::iterator making_in_this_text(const Draft& draft, const Instruction& instruction) {
        const bool is_for_a_new_one =
            instruction.detaching &&
            std::ranges::any_of(draft.subject.pieces, [](const Piece* piece) { return is_yet_to_be_made(*piece); });
        return std::ranges::find_if(reading_.instructions, [&](const Instruction& each) {
            return is_for_a_new_one && each.detaching == instruction.detaching && each.is_rival_of(instruction);
        });
    }

    /// `made` ends with what the draft gives the piece.
    std::string doubt_about(const Draft& draft, const Piece& piece, const std::vector<Instruction>& made) {
        const auto making = made.empty() ? reading_.instructions.end() : making_in_this_text(draft, made.back());
        if (making == reading_.instructions.end() || (!making->order.goal && !making->order.target)) {
            return doubt_about_start(draft, piece, view_);
        }
        const Instruction& now = made.back();
        if (now.order.goal != making->order.goal || now.order.target != making->order.target) {
            return fmt::format("{} was sent somewhere else when it was detached. Is this in place of that?",
                               piece.name);
        }
        const bool waits =
            now.proviso && now.proviso != making->proviso && occasion_of(now.proviso->kind) == Occasion::setting_out;
        return waits ? fmt::format("a formation can wait only before it sets out. Is {} to do that?", piece.name) : "";
    }

    void note_given(const Instruction& instruction) {
        std::vector<Instruction>& given = given_[instruction.piece];
        std::erase_if(given, [&](const Instruction& each) { return supersedes(instruction, each); });
        given.push_back(instruction);
        has_detached_ = has_detached_ || instruction.detaching;
    }

    const Instruction* rival_of(const Instruction& instruction) {
        const std::vector<Instruction>& given = given_[instruction.piece];
        const auto found =
            std::ranges::find_if(given, [&](const Instruction& each) { return each.is_rival_of(instruction); });
        return found == given.end() ? nullptr : &*found;
    }

    Instruction begun(const Draft& draft, const Piece& piece) const {
        return {.piece = piece.key,
                .from = view_.audience.player,
                .words = draft.words,
                .where = {"", draft.line},
                .for_day = draft.for_day};
    }

    /// Of a detachment in a draft whose turn has not yet come.
    bool is_likely_to_stand(const Draft& draft, const Draft& sent) {
        const NewFormation& formed = *sent.subject.formed;
        try {
            going_.check(sent.order, formed.piece, view_.place_of(formed.from->key));
        } catch (const Unclear&) {
            return false;
        }
        return draft.fault.empty() && draft.doubt.empty();
    }

    /// The units that it has been told to detach by then are no hindrance to it.
    void check_going(const Order& order, const Draft& draft, const Piece& piece) {
        std::vector<UnitKey> leaving;
        for (const Draft* each : detaching_) {
            for (const Draft& sent : each->detachments) {
                if (sent.subject.formed->from == &piece && each->for_day <= draft.for_day &&
                    (each == &draft || (each > &draft && is_likely_to_stand(*each, sent)))) {
                    std::ranges::copy(sent.subject.formed->detaching.units, std::back_inserter(leaving));
                }
            }
        }
        for (const Instruction& each : given_[piece.key]) {
            if (each.detaching && each.for_day <= draft.for_day) {
                std::ranges::copy(each.detaching->units, std::back_inserter(leaving));
            }
        }
        std::optional<Piece> rest;
        if (!leaving.empty()) {
            std::erase_if(rest.emplace(piece).units, [&](const Unit& unit) { return contains(leaving, unit.key); });
        }
        going_.check(order, rest ? *rest : piece, view_.place_of(piece.key));
    }

    void add_for(const Draft& draft, const Piece& piece, std::vector<Instruction>& made) {
        if (is_yet_to_be_made(piece)) {
            add_for_new_formation(draft, piece, made);
            return;
        }
        for (const int day : draft.cancelled_days) { // First, so as to spare what the same words order.
            Instruction& cancelling = made.emplace_back(begun(draft, piece));
            cancelling.for_day = day;
            cancelling.cancels_day = true;
        }
        if (draft.has_own_order()) {
            Instruction instruction = begun(draft, piece);
            instruction.order = checked_order(draft, piece, rival_of(instruction), view_);
            if (draft.verbs > 0 || !draft.order.via.empty() || draft.order.enter) {
                check_going(instruction.order, draft, piece);
            }
            made.push_back(std::move(instruction));
        }
        for (const Draft& detachment : draft.detachments) {
            Instruction making = begun(draft, piece);
            making.detaching = detachment.subject.formed->detaching;
            add_detachment(detachment, *detachment.subject.pieces.front(), std::move(making), made);
        }
        if (draft.folded_clauses > std::ssize(draft.detachments)) {
            add_provisos(draft, piece, made);
        }
    }

    void add_provisos(const Draft& draft, const Piece& piece, std::vector<Instruction>& made) {
        std::vector<Proviso> has = piece.pending.provisos;
        for (const Instruction& each : given_[piece.key]) {
            if (each.proviso && !each.detaching && each.for_day == 0) {
                has.push_back(*each.proviso);
            }
        }
        for (const Proviso& proviso : provisos_for(draft, piece, has, view_)) {
            check_going({.verb = Verb::move, .goal = proviso.place}, draft, piece);
            made.emplace_back(begun(draft, piece)).proviso = proviso;
        }
    }

    /// It is called by its new name, or by that of its unit.
    void add_for_new_formation(const Draft& draft, const Piece& piece, std::vector<Instruction>& made) {
        Instruction instruction = begun(draft, *own_piece_in(view_, piece.parent.value()));
        std::vector<UnitKey> units;
        std::ranges::transform(piece.units, std::back_inserter(units), &Unit::key);
        instruction.detaching = draft.subject.formed ? draft.subject.formed->detaching : Detaching{units};
        const Instruction* making = rival_of(instruction);
        if (making != nullptr && std::ranges::is_permutation(making->detaching.value().units, units)) {
            instruction.detaching = making->detaching;
            instruction.order = making->order;
            instruction.proviso = making->proviso;
        } else if (!draft.subject.formed) {
            throw Unclear{fmt::format("until {} has been detached, its orders must come after the "
                                      "words that detach it, and be for the same day.",
                                      piece.name)};
        }
        add_detachment(draft, piece, std::move(instruction), made);
    }

    /// `instruction` has its `detaching`, and whatever the new formation has been told so far.
    void add_detachment(Draft sent, const Piece& piece, Instruction instruction, std::vector<Instruction>& made) {
        if (!sent.order.deployment.empty()) {
            throw Unclear{"a new formation can be given a deployment once it has been detached."};
        }
        tidy_route(sent);
        sent.for_day = instruction.for_day;
        if (sent.verbs > 0 && sent.order.verb == Verb::hold && !sent.order.goal && instruction.order.goal) {
            sent.order.goal = instruction.order.goal; // "Detach 14 Brigade to Brook as Rearguard. Rearguard hold."
            sent.order.via = instruction.order.via;
        }
        instruction.order = checked_order(sent, piece, &instruction, view_);
        instruction.proviso = proviso_of_new_formation(sent, piece, instruction.proviso, view_);
        const std::optional<Place> start = view_.place_of(instruction.piece);
        going_.check(instruction.order, piece, start);
        going_.check({.verb = Verb::move, .goal = instruction.proviso.value_or(Proviso{}).place}, piece, start);
        std::vector<const Instruction*> before;
        std::ranges::for_each(made, [&](const Instruction& each) { before.push_back(&each); });
        for (auto given = given_.begin(); has_detached_ && given != given_.end(); ++given) {
            std::ranges::for_each(given->second, [&](const Instruction& each) { before.push_back(&each); });
        }
        check_detaching(instruction, before, view_);
        made.push_back(std::move(instruction));
    }

    /// "4 Corps detach 14 Brigade to garrison Brook" says nothing of marching.
    bool takes_its_garrison_there(const Draft& draft) const {
        const auto is_garrison = [](const Task& task) { return task.kind == TaskKind::garrison && task.on_arrival; };
        if (!draft.order.goal || std::ranges::none_of(draft.order.tasks, is_garrison)) {
            return false;
        }
        const std::vector<Token> words = scene_.tokens_of(draft.words);
        return draft.clauses == 1 && Cursor(words).finds("detach|detaches");
    }

    void add_notes(const Draft& draft, const Instruction& instruction) {
        if (!instruction.is_plain()) {
            return;
        }
        if (takes_its_garrison_there(draft)) {
            reading_.notes.push_back(
                {draft.line,
                 fmt::format(R"(All of {0} marches to {1} to leave the garrison. To send units by themselves, )"
                             R"(write "detach ... to {1}".)",
                             view_.name_of(instruction.piece), view_.map().name(draft.order.goal.value()))});
        }
        if (!ordered_here_.emplace(instruction.piece, instruction.for_day).second && draft.verbs > 0) {
            reading_.notes.push_back({draft.line, fmt::format("{} has two orders here, and the later one is taken.",
                                                              view_.name_of(instruction.piece))});
        }
        if (const Order& order = instruction.order; order.verb == Verb::attack && order.goal && !order.target) {
            if (auto note = note_on_attacking(*order.goal, own_piece_in(view_, instruction.piece)->side, view_);
                !note.empty()) {
                reading_.notes.push_back({draft.line, std::move(note)});
            }
        }
        if (const auto depot = draft.order.depot) {
            const Depot* found = find_by(view_.depots, &Depot::at, *depot);
            if (found == nullptr || !may_draw_on(*found, *own_piece_in(view_, instruction.piece), view_)) {
                reading_.notes.push_back(
                    {draft.line, fmt::format("Its side has no depot at {}.", view_.map().full_name(*depot))});
            }
        }
    }

    const Scene& scene_;
    const View& view_;
    Going going_;
    Reading& reading_;
    /// What stands of all that the sender has said today.
    std::map<PieceKey, std::vector<Instruction>> given_;
    std::set<std::pair<PieceKey, int>> ordered_here_;
    /// The drafts that detach units, wherever in the text they stand.
    std::vector<const Draft*> detaching_;
    bool has_detached_ = false;
};

} // namespace

void finish(std::vector<Draft> drafts, const Scene& scene, const std::vector<Instruction>& earlier, Reading& reading) {
    Finishing finishing(drafts, scene, earlier, reading);
    for (Draft& draft : drafts) {
        if (draft.clauses == 0 && draft.fault.empty() && draft.doubt.empty()) {
            reading.passed_over.push_back({draft.line, draft.words});
        } else {
            tidy_route(draft);
            finishing.add(draft, pieces_meant(draft, drafts, earlier));
        }
    }
    finishing.note_orders_that_wait();
}

} // namespace vedette::orders
