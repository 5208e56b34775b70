// The menu is filled in as desk/orders/Composer.tsx does it, and given to the real reader.

#include "pipeline/app/order_pad.hpp"
#include "pipeline/app/playing.hpp"
#include "pipeline/formats/orders/menu.hpp"
#include "pipeline/house/rules.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"
#include "tests/unit/app/offer_filling.hpp"
#include "tests/unit/app/open_campaign.hpp"

#include <fmt/core.h>

namespace vedette::app {
namespace {

/// By its label, the gist of each of Vedette's own offers. An addition is to "halt".
const std::map<std::string, std::string>& meanings_of_labels() {
    static const std::map<std::string, std::string> meanings{
        {"March to a place", "move goal"},
        {"March to one place by way of another", "move goal via"},
        {"Force the march to a place", "move goal forced"},
        {"Come on to the map", "move enter goal"},
        {"Attack a place", "attack goal"},
        {"Attack one place by way of another", "attack goal via"},
        {"Attack an enemy, wherever he goes", "attack target"},
        {"Stay here, and accept battle", "hold"},
        {"Stay here, and decline battle", "halt"},
        {"March to a place, and hold it", "hold goal"},
        {"Follow a friend", "follow target"},
        {"Keep to its last order", ""},
        {"Scout towards a place", "scout goal"},
        {"Screen a friend", "screen target"},
        {"Merge with a friend", "merge target"},
        {"Bombard a place", "bombard goal"},
        {"Bombard an enemy", "bombard target"},
        {"Support a friend", "support target"},
        {"Dig in at a place", "dig-in goal"},
        {"Leave the map", "leave goal"},
        {"Besiege a town", "besiege goal"},
        {"Leave a garrison in a town", "move goal garrison"},
        {"Leave a chosen brigade in a town", "move goal garrison unit"},
        {"Pick up a garrison", "move goal pick-up"},
        {"Open a depot", "move goal depot"},
        {"Open a depot here", "hold depot"},
        {"Blow a bridge", "move goal blow-bridge across"},
        {"Mend a bridge", "move goal mend-bridge across"},
        {"March by day", "halt day"},
        {"March by night", "halt night"},
        {"March day and night", "halt day-and-night"},
        {"Have a priority for chits", "halt priority"},
        {"Accept battle", "halt willing"},
        {"Avoid battle", "halt unwilling"},
        {"Draw supplies", "halt resupply"},
        {"Choose its depot", "halt depot"},
        {"Pool its casualties", "halt pool"},
        {"Give its order of march", "halt order-of-march"},
        {"Say how it is to deploy", "halt deployment"},
        {"Follow up a victory", "halt follow-up"},
        {"Leave figures out of its fights", "halt left-out"},
        {"Dismount", "halt dismount"},
        {"Remount", "halt mount"},
        {"Get back cavalry first", "halt cavalry"},
        {"Get back guns first", "halt artillery"},
        {"If attacked, fall back", "fall-back-if-attacked place"},
        {"If attacked, fall back from the enemy", "fall-back-if-attacked"},
        {"If outnumbered, fall back", "fall-back-if-outnumbered place"},
        {"If outnumbered, fall back from the enemy", "fall-back-if-outnumbered"},
        {"If attacked, stand and fight", "lift fall-back-if-attacked"},
        {"If the enemy is seen, halt", "halt-if-enemy-seen"},
        {"If the enemy is seen, attack", "attack-if-enemy-seen"},
        {"If the enemy is seen, carry on", "lift halt-if-enemy-seen"},
        {"Wait for a day", "wait-for-day day"},
        {"Wait for a friend", "wait-for-friend friend"},
        {"Wait no longer", "lift wait-for-day"},
        {"Do not march to the guns", "ignore-guns"},
        {"March to the guns", "lift ignore-guns"},
        {"Cancel its standing instructions", "lift ignore-guns"},
        {"Cancel the orders for a later day", "cancel"},
        {"Detach a unit to a place", "detach move goal"},
        {"Detach a unit under a new name", "detach name hold"},
        {"Detach a unit for another player", "detach name player hold"},
        {"Detach cavalry to scout", "detach scout goal"},
        {"Write a letter", "letter text"},
        {"Send supplies to a formation", "convoy depot target"},
        {"Send supplies to a place", "convoy depot goal"},
        {"Send supplies by river to a formation", "barges depot target"},
        {"Send supplies by river", "barges depot goal"},
    };
    return meanings;
}

std::vector<std::string> campaigns_with_menus() {
    std::vector<std::string> folders{"tests/cases/house-orders", "tests/cases/house-everything",
                                     "tests/cases/house-news",   "tests/cases/house-rules",
                                     "tests/cases/everything",   "tests/cases/squares"};
    for (const std::string& name : names_in(data_folder() / "campaigns")) {
        folders.push_back("campaigns/" + name);
    }
    return folders;
}

/// One is given forced marches, which none of them has, and another is played until it has a convoy.
kit::Folder copy_for_menus(const std::string& campaign) {
    kit::Folder folder(campaign);
    if (campaign == "tests/cases/house-news") {
        folder.edit("campaign.xml", "</rules>", R"(<set name="march.forced" value="1"/></rules>)");
    } else if (campaign == "tests/cases/squares") {
        folder.write("orders/1/umpire.txt", "Send 2 days supplies from Helmstedt to Colbitz");
        Workspace workspace(folder.path());
        play_days(workspace, {});
    }
    return folder;
}

/// The umpire's is the first.
std::vector<View> views_of_senders(const Path& campaign) {
    Workspace workspace(campaign);
    const auto room = order_room(workspace);
    std::vector<View> views{room->phase.view(Audience::umpire())};
    for (const Player& player : room->players) {
        views.push_back(room->phase.view(Audience::of(player)));
    }
    return views;
}

std::vector<std::string> labels_in(const OrderMenu& menu) {
    std::vector<std::string> labels;
    std::ranges::transform(menu.offers, std::back_inserter(labels), &Offer::label);
    return labels;
}

bool is_for_a_corps(const std::vector<Offer>& offers) {
    return find_by(offers, &Offer::label, std::string("Attack a place")) != nullptr;
}

/// One sender, with his menu.
class Chooser {
public:
    explicit Chooser(const View& view) : menu(order_menu(view)), view_(view) {}

    void expect_as_labelled(const Offer& offer, const OrderMenu::Command& command, int for_day = 0) const {
        const std::vector<FilledOffer> fillings = fillings_of(offer, command, menu, view_);
        // Some places are on ground that it cannot enter.
        const auto taken = std::ranges::find_if(
            fillings, [&](const FilledOffer& each) { return read(offer, each, command, for_day).problems.empty(); });
        if (fillings.empty()) {
            return;
        }
        const FilledOffer& filled = taken != fillings.end() ? *taken : fillings.front();
        SCOPED_TRACE(view_.audience.folder() + ": " + text_of(offer, filled, command, for_day));
        const Reading reading = read(offer, filled, command, for_day);
        EXPECT_EQ(gist_of(reading, filled, view_), gist_wanted(offer, filled, command));
        EXPECT_EQ(reading.instructions.empty(), offer.kind == OfferKind::general);
        for (const Instruction& each : reading.instructions) {
            EXPECT_EQ(each.piece, piece_of(command).key);
            EXPECT_TRUE(each.cancels_day || each.for_day == for_day);
        }
    }

    void expect_refused(const Offer& offer, const OrderMenu::Command& command) const {
        if (const auto fillings = fillings_of(offer, command, menu, view_); !fillings.empty()) {
            EXPECT_NE(gist_of(read(offer, fillings.front(), command, 0), fillings.front(), view_),
                      meanings_of_labels().at(offer.label))
                << view_.audience.folder() << ": " << text_of(offer, fillings.front(), command, 0);
        }
    }

    OrderMenu menu;

private:
    const Piece& piece_of(const OrderMenu::Command& command) const {
        const std::vector<const Piece*> his = pieces_commanded(view_);
        return *his.at(static_cast<std::size_t>(std::ranges::find(his, command.name, &Piece::name) - his.begin()));
    }

    static std::string text_of(const Offer& offer, const FilledOffer& filled, const OrderMenu::Command& command,
                               int for_day) {
        if (offer.kind == OfferKind::general) {
            return filled.words;
        }
        return fmt::format("{}{}{}: {}", offer.kind == OfferKind::addition ? command.name + ": halt\n\n" : "",
                           command.name, for_day > 0 ? fmt::format(", for day {}", for_day) : "", filled.words);
    }

    Reading read(const Offer& offer, const FilledOffer& filled, const OrderMenu::Command& command, int for_day) const {
        return read_orders(text_of(offer, filled, command, for_day), view_);
    }

    std::string gist_wanted(const Offer& offer, const FilledOffer& filled, const OrderMenu::Command& command) const {
        if (offer.words == "carry on") {
            return gist_of({.instructions = {{.order = piece_of(command).order}}}, filled, view_);
        }
        for (const house::OwnOrder& order : house::rules_in(view_.settings).orders) {
            if (fold(offer.label).ends_with(fold(order.name))) {
                const std::string before = offer.label.substr(0, offer.label.size() - order.name.size());
                const std::string march = filled.places.empty() ? "hold " : "move goal ";
                return fmt::format(
                    "{}\"{}\"", order.by == Level::side ? replace_all(before, "Cancel", "cancel") : march, order.name);
            }
        }
        return meanings_of_labels().at(offer.label);
    }

    const View& view_;
};

/// One formation for each different list that a player has, and one for each that the umpire has.
void for_each_list(
    const std::string& campaign,
    const std::function<void(const Chooser&, const OrderMenu::Command&, const std::vector<Offer>&)>& test) {
    const kit::Folder folder = copy_for_menus(campaign);
    std::vector<std::pair<AudienceKind, std::vector<Offer>>> tried;
    for (const View& view : views_of_senders(folder.path())) {
        const Chooser chooser(view);
        for (const OrderMenu::Command& command : chooser.menu.commands) {
            std::vector<Offer> offers;
            std::ranges::transform(command.offers, std::back_inserter(offers),
                                   [&](std::size_t index) { return chooser.menu.offers.at(index); });
            const bool fights = is_for_a_corps(offers);
            std::ranges::copy_if(chooser.menu.offers, std::back_inserter(offers),
                                 [&](const Offer& offer) { return offer.kind == OfferKind::general && fights; });
            if (!contains(tried, std::pair(view.audience.kind, offers))) {
                test(chooser, command, tried.emplace_back(view.audience.kind, offers).second);
            }
            chooser.expect_as_labelled({OfferKind::order, "Stay here, and decline battle", "halt"}, command);
        }
    }
}

class TheMenuOf : public testing::TestWithParam<std::string> {};

TEST_P(TheMenuOf, IsReadAsItsLabelsSay) {
    for_each_list(GetParam(), [](const Chooser& chooser, const auto& command, const std::vector<Offer>& offers) {
        for (const Offer& offer : offers) {
            chooser.expect_as_labelled(offer, command);
            if (offer.kind == OfferKind::order && offer.words != "carry on") {
                chooser.expect_as_labelled(offer, command, 3);
            }
        }
    });
}

INSTANTIATE_TEST_SUITE_P(Campaign, TheMenuOf, testing::ValuesIn(campaigns_with_menus()),
                         [](const auto& each) { return replace_all(Path(each.param).filename().string(), "-", "_"); });

/// All that is offered to anybody, but for the umpire's own orders.
std::vector<Offer> usual_offers() {
    std::vector<Offer> all;
    for (const std::string& campaign : campaigns_with_menus()) {
        const kit::Folder folder = copy_for_menus(campaign);
        for (const View& view : views_of_senders(folder.path())) {
            for (const Offer& offer : order_menu(view).offers) {
                if (meanings_of_labels().contains(offer.label) && !contains(all, offer)) {
                    all.push_back(offer);
                }
            }
        }
    }
    return all;
}

TEST(TheMenu, HasEveryKindOfOrderSomewhere) {
    const std::vector<Offer> offers = usual_offers();
    std::vector<std::string> kinds;
    for (const auto& [label, meaning] : meanings_of_labels()) {
        EXPECT_NE(find_by(offers, &Offer::label, label), nullptr) << label;
        std::ranges::move(split(meaning, " "), std::back_inserter(kinds));
    }
    EXPECT_THAT(kinds, testing::IsSupersetOf(names_of(Verb{})));
    EXPECT_THAT(kinds, testing::IsSupersetOf(names_of(ProvisoKind{})));
    EXPECT_THAT(kinds, testing::IsSupersetOf(names_of(TaskKind{})));
    EXPECT_THAT(kinds, testing::IsSupersetOf(names_of(Hours{})));
}

TEST(TheMenu, LeavesOutOnlyWhatIsRefusedOrWouldDoNothing) {
    // The reader takes these even where there is no such rule, or no brigade, river or coming on to do them with.
    const std::set<std::string> taken_where_idle{"Come on to the map",
                                                 "Leave a garrison in a town",
                                                 "Open a depot",
                                                 "Open a depot here",
                                                 "Send supplies by river",
                                                 "Send supplies by river to a formation",
                                                 "Besiege a town",
                                                 "Draw supplies",
                                                 "Choose its depot",
                                                 "Pool its casualties",
                                                 "Give its order of march",
                                                 "Say how it is to deploy"};
    const std::vector<Offer> all = usual_offers();
    for (const char* campaign : {"tests/cases/house-orders", "campaigns/quatre-bras-1815", "campaigns/manoeuvres-1912",
                                 "campaigns/talavera-1809"}) {
        SCOPED_TRACE(campaign);
        for_each_list(campaign, [&](const Chooser& chooser, const auto& command, const std::vector<Offer>& offers) {
            for (const Offer& offer : all) {
                if (is_for_a_corps(offers) && !contains(offers, offer) && !taken_where_idle.contains(offer.label)) {
                    chooser.expect_refused(offer, command);
                }
            }
        });
    }
}

TEST(TheMenu, HasSecretOrdersOnlyForTheUmpire) {
    const kit::Folder secret("tests/cases/house-orders");
    secret.edit("campaign.xml", R"(name="poison the wells")", R"(name="poison the wells" words="merge with")");
    const kit::Folder plain("tests/cases/house-orders");
    plain.edit("campaign.xml",
               R"(<order name="poison the wells" secret="yes"><add number="gold" amount="-1"/></order>)", "");
    plain.edit("campaign.xml",
               R"(<order name="debase the coinage" by="side" secret="yes"><add number="gold" amount="50"/></order>)",
               "");
    const std::vector<View> with = views_of_senders(secret.path());
    const std::vector<View> without = views_of_senders(plain.path());
    EXPECT_THAT(labels_in(order_menu(with.at(0))),
                testing::IsSupersetOf({"Poison the wells", "Prussian: debase the coinage"}));
    for (const std::size_t player : {1U, 2U}) {
        EXPECT_EQ(order_menu(with.at(player)).offers, order_menu(without.at(player)).offers);
    }
}

TEST(TheMenu, WritesToAPlayerWhoseNameBeginsWithARank) {
    const kit::Folder campaign("tests/cases/house-orders");
    campaign.edit("campaign.xml", R"(name="Marshal")", R"(name="General Smith")");
    const View view = views_of_senders(campaign.path()).back();
    const Chooser king(view);
    ASSERT_THAT(king.menu.players, testing::ElementsAre("General Smith"));
    king.expect_as_labelled(*find_by(king.menu.offers, &Offer::label, std::string("Write a letter")),
                            king.menu.commands.at(0));
}

TEST(TheMenu, DropsAnOfferWhoseWordsTheUmpireHasTaken) {
    const kit::Folder campaign("tests/cases/house-orders");
    const auto kings_labels = [&] { return labels_in(order_menu(views_of_senders(campaign.path()).at(1))); };
    EXPECT_THAT(kings_labels(), testing::Contains("Merge with a friend"));
    campaign.edit("campaign.xml", R"(name="bribe")", R"(name="bribe" words="merge with")");
    EXPECT_THAT(kings_labels(), testing::Not(testing::Contains("Merge with a friend")));
}

} // namespace
} // namespace vedette::app
