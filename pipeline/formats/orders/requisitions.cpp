#include "pipeline/formats/orders/requisitions.hpp"

#include "pipeline/formats/orders/mentions.hpp"
#include "pipeline/formats/orders/scene.hpp"
#include "pipeline/formats/orders/words.hpp"
#include "pipeline/rules/detachments/settings.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace vedette::orders {
namespace {

constexpr Phrases provisions = "supplies|supply|food|rations|provisions";
constexpr int largest_requisition = 999;

struct Load {
    std::optional<int> days;
    bool by_water = false;
};

/// Up to the end of what is sent. "Send convoy 2 to Halle" is an order for a convoy that there already is.
std::optional<Load> take_load(Cursor& cursor) {
    cursor.take_all(",|-|please|also|and|then|now");
    Load load{.by_water = cursor.sees("ship|barge|float")};
    if (!cursor.take("send|dispatch|despatch|forward|ship|barge|float|cart")) {
        return std::nullopt;
    }
    cursor.take("up");
    load.by_water = cursor.take("barges|a barge|a river convoy|a convoy of barges") || load.by_water;
    const bool is_convoy = cursor.take("a convoy|a supply convoy|another convoy|wagons") || load.by_water;
    cursor.take("of|with|carrying");
    if (cursor.take("a days|a day")) {
        load.days = 1;
    } else if (const auto number = cursor.done() ? std::nullopt : number_in(cursor.rest().front().text)) {
        load.days = number;
        cursor.skip();
    }
    const bool in_days = cursor.take("days|day");
    cursor.take("of|worth of");
    return cursor.take(provisions) || is_convoy || in_days ? std::optional(load) : std::nullopt;
}

class Storeman {
public:
    Storeman(const Scene& scene, std::vector<std::string>& notes) : scene_(scene), view_(scene.view()), notes_(notes) {}

    Requisition read(Cursor cursor) {
        const Load load = take_load(cursor).value();
        requisition_ = {.by_water = load.by_water, .from = view_.audience.player};
        while (!cursor.done()) {
            read_phrase(cursor);
        }
        if (!contains(view_.settings.get(setting::night), NightPart::convoys)) {
            throw Unclear{"this campaign's rules have no convoys."};
        }
        if (!requisition_.target && !requisition_.goal) {
            throw Unclear{"where to? Name a formation or a place."};
        }
        const Depot& depot = chosen_depot();
        requisition_.depot = depot.at;
        requisition_.days = load.days.value_or(
            view_.settings.get(requisition_.by_water ? setting::barge_load : setting::convoy_load, {depot.side.text}));
        check(depot);
        return requisition_;
    }

private:
    void read_phrase(Cursor& cursor) {
        if (cursor.take("by river|by water|by barge|by barges|by boat|in barges|down the river|up the "
                        "river|downstream|upstream")) {
            requisition_.by_water = true;
        } else if (cursor.take("from|out of")) {
            cursor.take_all("the|depot|at");
            source_ = scene_.places().expect(cursor, "from which depot?", notes_).place;
            cursor.take("depot");
        } else if (cursor.take("to|for")) {
            read_receiver(cursor);
        } else if (!cursor.take("by wagon|by convoy|today|tomorrow") && !cursor.take(words::pauses) &&
                   !cursor.take(Sense::manner)) {
            throw Unclear{fmt::format(
                R"("{}" is not understood. Write it as "send 3 days supplies from a depot to a formation", with "by river" for barges.)",
                cursor.rest().front().typed)};
        }
    }

    void read_receiver(Cursor& cursor) {
        if (requisition_.target || requisition_.goal) {
            throw Unclear{"a convoy goes to one formation or place. Give each its own."};
        }
        cursor.take_all("the|my|depot at");
        receiver_ = scene_.sees_subject(cursor) ? scene_.take_friend(cursor) : nullptr;
        if (receiver_ != nullptr) {
            requisition_.target = receiver_->key;
        } else {
            requisition_.goal = scene_.places().expect(cursor, "where to?", notes_).place;
            cursor.take("depot");
        }
    }

    /// The one that is named, or else the side's main depot.
    const Depot& chosen_depot() const {
        const auto side = receiver_ != nullptr ? std::optional(receiver_->side) : view_.audience.side;
        std::vector<std::string> names;
        for (const Depot& depot : view_.depots) {
            if (side.value_or(depot.side) != depot.side) {
                continue;
            }
            if (source_ ? depot.at == source_ : depot.main && side) {
                return depot;
            }
            names.push_back(view_.map().name(depot.at));
        }
        throw Unclear{
            fmt::format("{} {}",
                        source_ ? fmt::format("that side has no depot at {}.", view_.map().full_name(*source_))
                                : "from which depot?",
                        names.empty() ? "It has none at all." : fmt::format("Name {}.", list_of(names, "or")))};
    }

    void check(const Depot& depot) const {
        if (requisition_.days < 1 || requisition_.days > largest_requisition) {
            throw Unclear{fmt::format("how many days' supplies? Give a number from 1 to {}.", largest_requisition)};
        }
        if (requisition_.goal == depot.at) {
            throw Unclear{"that is where they are already. Where are they to go?"};
        }
        if (receiver_ != nullptr && !receiver_->is_corps() && receiver_->kind != PieceKind::garrison &&
            receiver_->kind != PieceKind::guerrillas) {
            throw Unclear{fmt::format("{} needs no supplies. Name a corps, a garrison or a place.", receiver_->name)};
        }
        const auto& sender = view_.audience.player;
        const auto is_his_army = [&](const Piece& piece) { return piece.command.chief == sender; };
        if (sender && std::ranges::none_of(view_.order_of_battle, is_his_army) &&
            (receiver_ == nullptr || !receiver_->command.includes(*sender))) {
            throw Unclear{
                "only a commander-in-chief sends supplies there. You may call for them for your own formation."};
        }
        if (requisition_.days > depot.supplies) {
            notes_.push_back(fmt::format("The depot at {} has supplies for only {}, and will send what it can.",
                                         view_.map().name(depot.at), count_of(depot.supplies, "day")));
        }
    }

    const Scene& scene_;
    const View& view_;
    std::vector<std::string>& notes_;
    Requisition requisition_;
    std::optional<Place> source_;
    const Piece* receiver_ = nullptr;
};

} // namespace

bool is_requisition(Tokens sentence) {
    Cursor cursor(sentence);
    return take_load(cursor).has_value();
}

void read_requisition(Tokens sentence, int line, const Scene& scene, Reading& reading) {
    std::vector<std::string> notes;
    try {
        reading.requisitions.push_back(Storeman(scene, notes).read(Cursor(sentence)));
        for (const std::string& note : notes) {
            reading.notes.push_back({line, note});
        }
    } catch (const Unclear& unclear) {
        const std::string hedge = mentions_in(sentence, scene).hedge();
        reading.problems.push_back({line, typed_text(sentence), hedge.empty() ? unclear.cause : hedge});
    }
}

} // namespace vedette::orders
