#include "pipeline/formats/orders/house_clauses.hpp"
#include "pipeline/formats/orders/house_targets.hpp"
#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/words.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

using house::OwnOrder;
using house::Takes;

/// One sentence, or one part of it, that has a side's order.
class SideOrderReader {
public:
    SideOrderReader(Tokens words, const Scene& scene)
        : cursor_(words), scene_(scene), view_(scene.view()), side_(view_.audience.side) {}

    Draft read() {
        try {
            read_all();
        } catch (const Unclear& unclear) {
            draft_.fault = unclear.cause;
            draft_.side_calls.clear();
            draft_.clauses = 1;
        }
        return std::move(draft_);
    }

private:
    void read_all() {
        read_up_to_the_order();
        const bool is_a_noun = !cursor_.meaning(Sense::side_order)->is_sure;
        const HouseMatch match = take_house_words(cursor_, draft_, scene_);
        if (match.has_prompt && match.amount.empty() && is_left_blank()) {
            draft_.doubt.clear();
            return;
        }
        if (cancels_ && is_a_noun && !match.is_misspelt) { // "Cancel the levy"
            draft_.doubt.clear();
        }
        check_sender(*match.order);
        if (match.has_prompt && !cursor_.take("yes|y|yep|aye|ok") && match.order->takes == Takes::nothing) {
            draft_.doubt_that(R"(is this to be done? Write "yes", or leave the line blank.)");
        }
        const std::vector<HouseOrder> orders = read_targets(match);
        if (Cursor next = cursor_;
            match.order->takes == Takes::formation && next.take(",|and") && scene_.sees_subject(next)) {
            throw Unclear{fmt::format(R"("{}" takes one formation. Give it again for each.)", match.order->name)};
        }
        while (!cursor_.done()) {
            pass_a_word();
        }
        weigh_the_rest();
        if (orders.empty()) {
            draft_.side_order_unfinished = match.order->name;
            ask_for_target(*match.order, view_.map());
        }
        make_calls(orders);
    }

    void read_up_to_the_order() {
        cursor_.take_all("(|ps|p . s .");
        while (!cursor_.sees(Sense::side_order)) {
            cancels_ = cursor_.take("cancel|cancels|scrap|forget|revoke|call off") || cancels_;
            // "Cancel that, borrow 50" takes back something else.
            if (cancels_ && cursor_.sees(",|-|and|then|but|that|it")) {
                throw Unclear{"this takes back one order and may give another. Give each a sentence of its own."};
            }
            if (!cursor_.sees(Sense::side_order) && !(cancels_ && cursor_.take("my order to|the order to|order to"))) {
                pass_a_word();
            }
        }
    }

    bool is_left_blank() const {
        Cursor rest = cursor_;
        rest.take_all("-|.");
        return rest.done();
    }

    void check_sender(const OwnOrder& order) const {
        const auto is_his_army = [&](const Piece* piece) { return piece->command.chief == view_.audience.player; };
        if (view_.audience.player && std::ranges::none_of(scene_.own_side(), is_his_army)) {
            throw Unclear{
                fmt::format(R"(only a commander-in-chief gives the order "{}". You can write to yours.)", order.name)};
        }
    }

    /// Empty if it lacks what it takes.
    std::vector<HouseOrder> read_targets(const HouseMatch& match) {
        const OwnOrder& order = *match.order;
        if (cancels_ && (order.takes == Takes::amount || !sees_more_than_manner())) {
            return {{.name = order.name}};
        }
        if (order.takes != Takes::place) {
            const bool is_missing = order.takes == Takes::amount
                                        ? match.amount.empty()
                                        : order.takes == Takes::formation && !sees_more_than_manner();
            return is_missing ? std::vector<HouseOrder>() : std::vector{read_target(match, cursor_, scene_)};
        }
        while (!scene_.places().sees_place(cursor_) && !cursor_.sees(before_a_target) && cursor_.take(Sense::manner)) {
            // "Raise militia quickly at Brook"
        }
        std::vector<HouseOrder> orders;
        for (Cursor next = cursor_; const auto place = take_site(next, true, draft_, scene_); next.take_all(",|and")) {
            orders.push_back({.name = order.name, .place = place});
            cursor_ = next;
            if (!next.sees(",|and") || !sees_another_place(next)) {
                break;
            }
        }
        return orders;
    }

    bool sees_another_place(Cursor next) const {
        next.take_all(",|and|at|in");
        return scene_.places().sees_place(next);
    }

    bool sees_more_than_manner() const {
        Cursor rest = cursor_;
        while (rest.take(words::pauses) || rest.take("order|orders") ||
               rest.take_any({Sense::manner, Sense::request, Sense::today})) {
            // They name nothing.
        }
        return !rest.done();
    }

    /// The umpire says whose order it is. A player may name his own side.
    bool take_side() {
        constexpr std::size_t most_words = 5;
        for (std::size_t size = std::min(most_words, cursor_.rest().size()); size > 0; --size) {
            const std::string typed = squashed(cursor_.rest().first(size));
            for (const Side& side : view_.theatre->sides) {
                const std::string name = squashed(side.name);
                if ((typed == name || typed == name + "s") && side_.value_or(side.key) == side.key &&
                    std::ranges::all_of(cursor_.rest().first(size),
                                        [](const Token& token) { return token.inner.empty(); })) {
                    side_ = side.key;
                    cursor_.skip(size);
                    cursor_.take("side");
                    return true;
                }
            }
        }
        return false;
    }

    /// His headquarters stands for the commander-in-chief.
    bool take_headquarters() {
        Cursor name = cursor_;
        const auto pieces = scene_.take_proper_name(name);
        if (!pieces || pieces->size() != 1 || !pieces->front()->is_headquarters() ||
            side_.value_or(pieces->front()->side) != pieces->front()->side) {
            return false;
        }
        side_ = pieces->front()->side;
        cursor_ = name;
        return true;
    }

    void pass_a_word() {
        const Cursor start = cursor_;
        if (take_headquarters() || (!scene_.sees_formation_in_play(cursor_) && take_side())) {
            return;
        }
        const bool is_doubtful =
            cursor_.sees_any({Sense::second_thought, Sense::correction, Sense::condition, Sense::musing, Sense::later,
                              Sense::past, Sense::negation, Sense::leaning});
        if (!is_doubtful && cursor_.sees(Sense::tomorrow)) {
            draft_.dated = Sense::tomorrow;
        }
        const bool is_harmless = !is_doubtful && !scene_.places().take_exact(cursor_) &&
                                 (cursor_.take_any({Sense::manner, Sense::request, Sense::greeting, Sense::auxiliary,
                                                    Sense::sender, Sense::senders_force, Sense::chief, Sense::command,
                                                    Sense::title, Sense::today, Sense::tomorrow}) ||
                                  cursor_.take(words::pauses) || cursor_.take("to|for|the|also|then|order|orders"));
        if (is_harmless) {
            return;
        }
        if (cursor_.since(start).empty() && !scene_.take_proper_name(cursor_)) {
            cursor_.skip_phrase();
        }
        odd_.push_back(cursor_.since(start));
    }

    void weigh_the_rest() {
        for (const Tokens odd : odd_) {
            const Mentions has = mentions_in(odd, scene_);
            const bool is_in_place_of = has.has_any({Sense::second_thought, Sense::correction}) && !cancels_;
            if (!is_in_place_of && !has.hedge().empty()) {
                throw Unclear{has.hedge()};
            }
            if (has.formation) {
                throw Unclear{
                    "this is the commander-in-chief's order, and no formation's. Give it a sentence of its own."};
            }
            if (has.verb || has.past_tense || !has.places.empty() || has.has(Sense::enemy)) {
                throw Unclear{may_change_it(odd)};
            }
            replaces_ = replaces_ || is_in_place_of;
        }
        if (!odd_.empty()) {
            draft_.doubt_that(replaces_ ? "this corrects an order, so it is for the umpire to read."
                                        : may_change_it({odd_.front().begin(), odd_.back().end()}));
        }
    }

    void make_calls(const std::vector<HouseOrder>& orders) {
        if (!side_) {
            const Side& first = view_.theatre->sides.front();
            throw Unclear{fmt::format(R"(which side is this for? Begin with its name, as in "{}: {}".)", first.name,
                                      house_order_text(orders.front(), view_, &Map::name))};
        }
        const auto call = [&](const HouseOrder& order, bool cancels) {
            draft_.side_calls.push_back({.what = {*side_, view_.audience.player, order}, .cancels = cancels});
        };
        if (replaces_ && (orders.front().place || orders.front().formation)) {
            call({.name = orders.front().name}, true);
        }
        for (const HouseOrder& order : orders) {
            call(order, cancels_);
        }
        draft_.clauses = 1;
    }

    Cursor cursor_;
    const Scene& scene_;
    const View& view_;
    std::optional<SideKey> side_;
    Draft draft_;
    bool cancels_ = false;
    /// "Instead"
    bool replaces_ = false;
    /// The phrases that are neither a part of the order nor harmless.
    std::vector<Tokens> odd_;
};

} // namespace

Draft read_side_order(Tokens words, const Scene& scene) {
    return SideOrderReader(words, scene).read();
}

} // namespace vedette::orders
