#include "pipeline/formats/orders/house_clauses.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/house_wording.hpp"
#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/verbs.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

using house::OwnOrder;
using house::Takes;

constexpr int largest_amount = 999'999'999;
constexpr Phrases before_a_target = "at|in|on|upon|to|into|for|of|against|with|:|-";

/// No guess is made that would leave the order out.
[[noreturn]] void ask_for_target(const OwnOrder& order, const Map& map) {
    const std::string question =
        order.takes == Takes::place    ? fmt::format("where? Name a town or a {}.", map.geometry->noun())
        : order.takes == Takes::amount ? "how much? Give a whole number, in figures."
                                       : "whom? Name a formation of your side, or one that has been seen.";
    throw Unclear{order.name + ' ' + question, Unclear::Kind::hedge};
}

HouseMatch take_house_words(Cursor& cursor, Draft& draft, const Scene& scene) {
    const Token& token = cursor.rest().front();
    cursor.skip();
    const HouseMatch match = scene.house_words().match(token.inner).value();
    if (match.is_misspelt || !token.meanings.front().is_sure) {
        draft.doubt_that(fmt::format(R"(does "{}" mean the order "{}"?)", token.typed, match.order->name));
    }
    return match;
}

std::optional<int> amount_in(Tokens words) {
    std::string figures;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& text = words[index].text;
        if (index % 2 == 1 ? text != "," : index > 0 && text.size() != 3) {
            return std::nullopt;
        }
        figures += index % 2 == 0 ? text : "";
    }
    if (words.size() % 2 == 0 || (words.size() > 1 && words.front().text.size() > 3)) {
        return std::nullopt;
    }
    const std::optional<int> amount = figures.front() > '9' ? number_in(figures) : parse_int(figures);
    return amount <= largest_amount ? amount : std::nullopt;
}

/// "500 men", "100 gold"
int read_amount(const HouseMatch& match, Cursor& cursor, const Scene& scene) {
    const std::optional<int> amount = amount_in(match.amount);
    if (!amount) {
        ask_for_target(*match.order, scene.view().map());
    }
    const house::Number* number =
        cursor.done() ? nullptr : house::rules_in(scene.view().settings).number(cursor.rest().front().text);
    if (!cursor.take("men|points|point") && number != nullptr && number->known_to != house::KnownTo::umpire) {
        cursor.skip();
    }
    return *amount;
}

/// Of his own side's formations and those that he knows of, the one whose name takes the most words.
PieceKey read_formation(const OwnOrder& order, Cursor& cursor, const Scene& scene) {
    cursor.take_all(before_a_target);
    std::multimap<std::size_t, const Identity*> by_words_left;
    const auto look = [&](const auto& take) {
        try {
            Cursor name = cursor;
            if (const Identity* found = take(name)) {
                by_words_left.emplace(name.rest().size(), found);
            }
        } catch (const Unclear&) {
            return; // The name may be on another roll.
        }
    };
    look([&](Cursor& name) { return scene.take_friend(name); });
    if (const auto& side = scene.view().audience.side) {
        for (const Relation relation : {Relation::war, Relation::peace, Relation::alliance}) {
            look([&](Cursor& name) { return scene.take_foreigner(name, *side, relation); });
        }
    }
    if (by_words_left.empty()) {
        ask_for_target(order, scene.view().map());
    }
    const auto [words_left, found] = *by_words_left.begin();
    if (by_words_left.count(words_left) > 1) {
        throw Unclear{fmt::format(R"(more than one side has a formation of that name. Say whose, as in "{} {}".)",
                                  scene.view().theatre->side(found->side).name, found->name),
                      Unclear::Kind::hedge};
    }
    cursor.skip(cursor.rest().size() - words_left);
    return found->key;
}

std::optional<Place> take_site(Cursor& cursor, bool is_wanted, Draft& draft, const Scene& scene) {
    Cursor place = cursor;
    if (!cursor.sees_any({Sense::later, Sense::past})) {
        place.take_all(is_wanted ? before_a_target : "at|in|:");
    }
    const bool is_pointed_to = is_wanted || !place.since(cursor).empty();
    if (!scene.places().sees_place(place) && !(is_pointed_to && scene.places().sees_name(place))) {
        return std::nullopt;
    }
    cursor = place;
    try {
        return scene.places().expect(cursor, "where?", draft.notes).place;
    } catch (const Unclear& unclear) {
        throw Unclear{unclear.cause, Unclear::Kind::hedge};
    }
}

/// With all that it takes but a place.
HouseOrder read_target(const HouseMatch& match, Cursor& cursor, const Scene& scene) {
    HouseOrder order{.name = match.order->name};
    if (match.order->takes == Takes::amount) {
        order.amount = read_amount(match, cursor, scene);
    } else if (match.order->takes == Takes::formation) {
        order.formation = read_formation(*match.order, cursor, scene);
    }
    return order;
}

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
        cursor_.take_all("(|ps|p . s .");
        while (!cursor_.sees(Sense::side_order)) {
            cancels_ = cursor_.take("cancel|cancels|scrap|forget|revoke|call off") || cancels_;
            if (!cursor_.sees(Sense::side_order) && !(cancels_ && cursor_.take("my order to|the order to|order to"))) {
                pass_a_word();
            }
        }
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
        cursor_.take(match.has_prompt ? "yes" : "");
        const std::vector<HouseOrder> orders = read_targets(match);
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
        constexpr std::size_t longest_name = 5;
        for (std::size_t size = std::min(longest_name, cursor_.rest().size()); size > 0; --size) {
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

void read_house_order(Cursor& cursor, Draft& draft, const Scene& scene) {
    const Token& token = cursor.rest().front();
    const HouseMatch match = take_house_words(cursor, draft, scene);
    if (token.inner.front().text.ends_with("ing") && draft.verbs > 0 &&
        !draft.wants_place()) { // "Cover the men foraging"
        draft.doubt_that(fmt::format(R"(is "{}" part of the order?)", token.typed));
    }
    const OwnOrder& own = *match.order;
    if (own.by == Level::side) {
        throw Unclear{
            fmt::format(R"("{}" is the commander-in-chief's order, and no formation's. Give it a sentence of its own.)",
                        own.name),
            Unclear::Kind::hedge};
    }
    Order& order = draft.order;
    const HouseOrder given = read_target(match, cursor, scene);
    const bool goes_with_it = order.verb == Verb::move || order.verb == Verb::hold || order.verb == Verb::halt;
    if (!goes_with_it || order.house.value_or(given) != given) {
        throw Unclear{fmt::format("this says both {} and {}. Give one order for the day.",
                                  order.house ? order.house->name : std::string(name_of(order.verb)), own.name),
                      Unclear::Kind::hedge};
    }
    order.house = given;
    ++draft.verbs;
    const bool wants_place = own.takes == Takes::place;
    std::optional<Place> site = take_site(cursor, wants_place, draft, scene);
    if (!site && order.goal) {
        cursor.take("it|there|the town|the place|on arrival");
    } else if (!site && wants_place && draft.subject.pieces.size() == 1 &&
               cursor.take("here|where it is|where it stands|where you are|where we are|where they are")) {
        site = draft.subject.pieces.front()->at;
    }
    if (site) {
        set_goal(draft, *site);
    }
}

void check_house_order(const Draft& draft, const Piece& piece, const View& view) {
    const OwnOrder* own = draft.order.house ? house::rules_in(view.settings).order(draft.order.house->name) : nullptr;
    if (own == nullptr) {
        return;
    }
    if (!piece.is_corps()) {
        throw Unclear{fmt::format(R"("{}" is for a formation that marches and fights, and {} is not one.)", own->name,
                                  piece.name)};
    }
    if (own->takes == Takes::place && !draft.order.goal) {
        ask_for_target(*own, view.map());
    }
}

Draft read_side_order(Tokens words, const Scene& scene) {
    return SideOrderReader(words, scene).read();
}

} // namespace vedette::orders
