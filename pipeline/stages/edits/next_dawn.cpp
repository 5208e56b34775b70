#include "pipeline/house/rules.hpp"
#include "pipeline/rules/clock.hpp"
#include "pipeline/rules/footing.hpp"
#include "pipeline/rules/muster.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/rules/stacking.hpp"
#include "pipeline/rules/treaties.hpp"
#include "pipeline/stages/edits/objections.hpp"
#include "pipeline/support/english.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace vedette {
namespace {

const Location campaign_xml{"campaign.xml"};

bool bars_its_place(const Piece& piece) {
    return piece.is_corps() || piece.kind == PieceKind::tail || piece.kind == PieceKind::garrison;
}

/// With the units that they will then have, since guns that gain a brigade take up a place of their own.
std::vector<Piece> pieces_at_dawn(const Position& position, const Campaign& campaign) {
    const Listing listing(campaign);
    std::set<UnitKey> in_play;
    std::vector<Piece> pieces;
    for (const auto& [key, piece] : position.pieces) {
        for (Unit& unit : pieces.emplace_back(piece).units) {
            in_play.insert(unit.key);
            const Unit* listed = listing.unit(unit.key);
            unit.arm = listed != nullptr ? listed->arm : unit.arm;
        }
    }
    for (Piece& piece : pieces) {
        if (const Piece* listed = listing.piece(piece.key)) {
            std::ranges::copy_if(listed->units, std::back_inserter(piece.units),
                                 [&](const Unit& unit) { return !in_play.contains(unit.key); });
        }
    }
    return pieces;
}

/// What the next dawn would make of the position, under the campaign as it now is.
class DawnCheck {
public:
    DawnCheck(const Snapshot& next, const Settings& last_played, Diagnostics& found)
        : campaign_(*next.version.campaign), position_(next.position), day_(position_.clock.day + 1),
          settings_(campaign_.rules.on_day(day_)), last_played_(last_played), relations_(position_.relations),
          pieces_(pieces_at_dawn(position_, campaign_)), found_(found) {}

    void check() {
        check_treaties();
        check_those_in_play();
        check_newcomers();
        check_results_tables();
        if (settings_.get(setting::contact) != last_played_.get(setting::contact)) {
            for (const Battle* battle : open_battles(position_)) {
                found_.error(campaign_xml,
                             fmt::format("contact cannot change on day {} while the battle of {} is open. First "
                                         "give its result or cancel it, or put off the change.",
                                         day_, battle->name));
            }
        }
    }

private:
    void check_results_tables() {
        for (const Battle* battle : open_battles(position_)) {
            if (battle->part == CombatPart::results_table &&
                house::rules_in(settings_).table(battle->results_table) == nullptr) {
                found_.error(campaign_xml, fmt::format("the table {} is no longer here, but the battle of {} is open "
                                                       "and is to be settled by it. Put the table back, or first give "
                                                       "the battle its result or cancel it.",
                                                       battle->results_table, battle->name));
            }
        }
    }

    void check_treaties() {
        const Theatre& theatre = *campaign_.theatre;
        for (const Treaty& treaty : treaties_due(position_, campaign_.relations, theatre)) {
            if (const auto obstacle = obstacle_to(treaty, position_, campaign_.map())) {
                found_.error(campaign_xml, fmt::format("how the {} and {} sides stand cannot change on day {}: {}",
                                                       theatre.side(treaty.one).name, theatre.side(treaty.other).name,
                                                       day_, *obstacle));
            }
            relations_.set(treaty.one, treaty.other, treaty.relation);
        }
    }

    /// A stack may outgrow its limit, and stay when that is lowered. But guns that lose their right to share a place
    /// must first be moved.
    bool must_part(const Piece& one, const Piece& other) const {
        const Relations& relations = position_.relations;
        if ((!bars_its_place(one) && !bars_its_place(other)) || may_share(one, other, relations, settings_)) {
            return false;
        }
        return relations.at_war(one.side, other.side) ||
               (settings_.get(setting::stack_most) == 0 && last_played_.get(setting::stack_most) == 0 &&
                may_share(position_.pieces.at(one.key), position_.pieces.at(other.key), relations, last_played_));
    }

    void check_those_in_play() {
        for (const Piece& piece : pieces_) {
            if (!piece.at) {
                continue;
            }
            std::vector<const Piece*>& there = standing_[*piece.at];
            const auto other = std::ranges::find_if(there, [&](const Piece* each) { return must_part(piece, *each); });
            if (other != there.end()) {
                const bool is_by_rule =
                    !position_.at_war(piece.side, (*other)->side) && (piece.is_support() || (*other)->is_support());
                found_.error(
                    campaign_xml,
                    fmt::format("{} and {} would both be at {} on day {}, which {}. First move one of them by a "
                                "ruling, or put off the change.",
                                (*other)->name, piece.name, campaign_.map().full_name(*piece.at), day_,
                                is_by_rule ? "stacking.supports does not then allow" : "no rule allows"));
            }
            there.push_back(&piece);
        }
    }

    void check_newcomers() {
        for (const Piece& listed : campaign_.pieces) {
            const auto at = position_.pieces.contains(listed.key) ? std::nullopt : place_of_newcomer(listed, position_);
            if (!at) {
                continue;
            }
            const Location& where = campaign_.listed_at.at(listed.key);
            const Piece* other = crowded_out_by(listed, standing_[*at], relations_, settings_);
            if (const int most = settings_.get(setting::stack_most);
                other != nullptr && most > 0 && position_.pieces.empty() &&
                campaign_.relations.are_friends(listed.side, other->side)) {
                // A stack may outgrow its limit in play, and the next phase then begins with it.
                found_.warn(where,
                            fmt::format("{} starts at {} with {}, in a stack of more than the {} of "
                                        "stacking.most. Nobody else can enter until there is room.",
                                        listed.name, campaign_.map().full_name(*at), other->name, with_commas(most)));
            } else if (other != nullptr) {
                found_.error(where, fmt::format("{} cannot start at {}, where {} {}. Choose another place.",
                                                listed.name, campaign_.map().full_name(*at), other->name,
                                                position_.pieces.contains(other->key) ? "now stands" : "starts"));
            }
            if (const auto why = why_no_footing(listed, *at, campaign_.map(), settings_); why && !listed.order.target) {
                found_.error(where, *why + ". Start it somewhere else, or draw a road there.");
            }
            standing_[*at].push_back(&listed);
        }
    }

    const Campaign& campaign_;
    const Position& position_;
    int day_;
    Settings settings_;
    const Settings& last_played_;
    Relations relations_;
    std::vector<Piece> pieces_;
    Diagnostics& found_;
    std::map<Place, std::vector<const Piece*>> standing_;
};

} // namespace

void check_next_dawn(const Snapshot& next, const Settings& last_played, Diagnostics& diagnostics) {
    Diagnostics found;
    DawnCheck(next, last_played, found).check();
    for (Diagnostic objection : found.all()) {
        objection.severity = next.position.clock.open ? Severity::warning : objection.severity;
        diagnostics.add(std::move(objection));
    }
}

} // namespace vedette
