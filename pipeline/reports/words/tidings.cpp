#include "pipeline/reports/words/tidings.hpp"

#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/territory.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

std::string on_one_line(const std::string& text) {
    return paragraph(paragraphs_of(text));
}

std::vector<Saying> told_to(const View& view, Hearers hearers) {
    Sayings sayings;
    for (const NewsTold* told : events_of<NewsTold>(view.events)) {
        if (told->to == hearers) {
            sayings.add(told->subject, on_one_line(told->text));
        }
    }
    return sayings.all();
}

/// Empty for the campaign, and for the reader's own side.
std::string subjects_in_words(const View& view, std::vector<Owner> owners, std::size_t most = 40) {
    std::erase_if(owners, [&](const Owner& owner) { return owner == Owner{} || owner == Owner{view.audience.side}; });
    return owners_in_words(view, owners, most);
}

std::string address_of_tiding(const View& view, Hearers hearers, const std::vector<Owner>& owners) {
    const std::string subjects = subjects_in_words(view, owners);
    if (!view.whole) {
        return capitalised(subjects);
    }
    if (hearers == Hearers::all) {
        return "To everyone";
    }
    if (subjects.empty()) {
        return "To nobody";
    }
    return (hearers == Hearers::enemy ? "To the enemies of "
            : owners.front().place    ? "To the holder of "
                                      : "To ") +
           subjects;
}

/// Each formation's line searches them, which a campaign with no house rules is spared.
std::span<const Event> events_to_search(const View& view) {
    return view.settings.house ? std::span(view.events) : std::span<const Event>();
}

const RuleFelt* felt_by(const View& view, const PieceKey& piece, Befalling what) {
    for (const Event& event : events_to_search(view)) {
        if (const auto* felt = std::get_if<RuleFelt>(&event.what);
            felt != nullptr && felt->piece == piece && felt->what == what) {
            return felt;
        }
    }
    return nullptr;
}

/// It may have marched or fallen since.
std::optional<Place> place_of_raising(const View& view, const PieceKey& piece) {
    for (const Marched* march : events_of<Marched>(view.events)) {
        if (march->piece == piece && !march->path.empty()) {
            return march->path.front();
        }
    }
    for (const Removed* removed : events_of<Removed>(view.events)) {
        if (removed->piece == piece) {
            return removed->at;
        }
    }
    return view.place_of(piece);
}

std::vector<News> raising_news(const View& view) {
    std::map<SideKey, std::vector<const RuleFelt*>> levies;
    for (const RuleFelt* felt : events_of<RuleFelt>(view.events)) {
        if (const Identity* piece = felt->what == Befalling::raised ? view.identity(felt->piece) : nullptr) {
            levies[piece->side].push_back(felt);
        }
    }
    std::vector<News> news;
    for (const auto& [side, raised] : levies) {
        std::vector<std::string> names;
        for (const RuleFelt* felt : raised) {
            const auto at = place_of_raising(view, felt->piece);
            names.push_back(in_prose(view, felt->piece) + (at ? ' ' + locality(view.map(), *at) : ""));
        }
        const Nation nation = nation_of(view, side);
        news.push_back({Weight::entry, nation.says("raise", "raises") + " fresh troops",
                        sentence(fmt::format("{} raised {}", nation.name, some_of(names)))});
    }
    return news;
}

/// `the order "raise militia" at Leipzig`
std::string house_order_told(const View& view, const HouseOrder& order) {
    const house::OwnOrder* own = house::rules_in(view.settings).order(order.name);
    std::string told = own != nullptr && own->is_secret && !view.whole ? "a special order"
                                                                       : fmt::format(R"(the order "{}")", order.name);
    if (order.place) {
        told += " at " + view.map().name(*order.place);
    } else if (order.formation) {
        told += ", for " + in_prose(view, *order.formation);
    } else if (own != nullptr && own->takes == house::Takes::amount) {
        told += ", for " + with_commas(order.amount);
    }
    return told;
}

} // namespace

std::vector<Tiding> tidings_of(const View& view) {
    std::vector<Tiding> tidings;
    for (const Hearers hearers : {Hearers::all, Hearers::own, Hearers::enemy}) {
        for (const Saying& saying : told_to(view, hearers)) {
            tidings.push_back({address_of_tiding(view, hearers, saying.owners), saying.text});
        }
    }
    return tidings;
}

std::vector<Tiding> tidings_for_umpire(const View& view, std::size_t most) {
    std::vector<Tiding> tidings;
    for (const Saying& saying :
         view.audience == Audience::umpire() ? told_to(view, Hearers::umpire) : std::vector<Saying>()) {
        tidings.push_back({capitalised(subjects_in_words(view, saying.owners, most)), saying.text});
    }
    return tidings;
}

std::vector<News> house_news(const View& view) {
    std::vector<News> news = raising_news(view);
    for (const SideDefeated* defeated : events_of<SideDefeated>(view.events)) {
        const Nation nation = nation_of(view, defeated->side);
        news.push_back(
            {Weight::battle, nation.says("are", "is") + " out of the campaign",
             sentence(nation.says("were", "was") + " put out of the campaign" + by_rule(view, defeated->rule))});
    }
    std::ranges::move(territory_news(view), std::back_inserter(news));
    return news;
}

bool was_disbanded(const View& view, const PieceKey& piece) {
    return felt_by(view, piece, Befalling::disbanded) != nullptr;
}

bool went_with_its_side(const View& view, const Removed& removed) {
    const Identity* piece = view.identity(removed.piece);
    const std::vector<const SideDefeated*> defeats = events_of<SideDefeated>(view.events);
    return removed.how == Presence::left && std::ranges::any_of(defeats, [&](const SideDefeated* defeated) {
               return piece == nullptr || piece->side == defeated->side;
           });
}

std::string raising_clause(const View& view, const Identity& piece) {
    const RuleFelt* felt = felt_by(view, piece.key, Befalling::raised);
    return felt != nullptr ? felt_clause(view, *felt) : "";
}

std::string felt_clause(const View& view, const RuleFelt& felt) {
    const auto strength = [&] { return strength_text(felt.amount, view.theatre->measure); };
    const std::string cause = by_rule(view, felt.rule);
    switch (felt.what) {
    case Befalling::lost: return "lost " + strength() + cause;
    case Befalling::recovered: return "got back " + strength() + cause;
    case Befalling::supplied: return (felt.amount < 0 ? "lost " : "gained ") + food_for(std::abs(felt.amount)) + cause;
    case Befalling::halted:
        return (felt.amount > view.clock.day ? "forfeited its next march" : "forfeited its march") + cause;
    case Befalling::retreated: return "had to give ground" + cause;
    case Befalling::disbanded: return "was disbanded" + cause;
    case Befalling::raised: break;
    }
    const auto at = place_of_raising(view, felt.piece);
    return fmt::format("was raised {}with {}{}", at ? whereabouts(view.map(), *at) + ' ' : "", strength(), cause);
}

std::vector<RuleFelt> summed(const std::vector<const RuleFelt*>& felt) {
    std::vector<RuleFelt> sums;
    for (const RuleFelt* each : felt) {
        const bool is_strength = each->what == Befalling::lost || each->what == Befalling::recovered;
        if (is_strength && !sums.empty() && sums.back().piece == each->piece && sums.back().what == each->what &&
            sums.back().rule == each->rule) {
            sums.back().amount += each->amount;
        } else {
            sums.push_back(*each);
        }
    }
    return sums;
}

std::vector<std::string> house_clauses(const View& view, const Identity& piece) {
    std::vector<const RuleFelt*> own;
    int untold = 0;
    for (const Event& event : events_to_search(view)) {
        const auto* felt = std::get_if<RuleFelt>(&event.what);
        const auto* changed = std::get_if<StrengthChanged>(&event.what);
        if (felt != nullptr && felt->piece == piece.key && felt->what != Befalling::raised) {
            own.push_back(felt);
        } else if (changed != nullptr && changed->piece == piece.key && changed->cause == StrengthCause::house_rule) {
            untold += changed->change;
        }
    }
    std::vector<std::string> clauses;
    std::ranges::transform(summed(own), std::back_inserter(clauses),
                           [&](const RuleFelt& felt) { return felt_clause(view, felt); });
    // Without fog, another side sees what a rule did but not which it was.
    if (clauses.empty() && untold != 0) {
        clauses.push_back(
            felt_clause(view, {piece.key, untold < 0 ? Befalling::lost : Befalling::recovered, std::abs(untold)}));
    }
    return clauses;
}

std::vector<std::string> house_orders_of(const View& view, std::size_t most) {
    Sayings sayings;
    std::map<std::pair<Owner, std::string>, int> counts;
    const auto add = [&](const Owner& by, const std::string& deed, const std::string& excuse) {
        const int count = ++counts[{by, deed}]; // A side may give one order several times.
        sayings.add(by,
                    paragraph({deed + (count > 1 ? fmt::format(", for the {} time.", ordinal(count)) : "."), excuse}));
    };
    for (const HouseOrderEnded* ended : events_of<HouseOrderEnded>(view.events)) {
        add(ended->by,
            (ended->is_done ? "carried out " : "could not carry out ") + house_order_told(view, ended->order),
            on_one_line(ended->excuse));
    }
    for (const SideOrder& waiting : view.side_orders) {
        add({waiting.side}, "will try tonight to carry out " + house_order_told(view, waiting.order), "");
    }
    std::vector<std::string> sentences;
    sentences.reserve(sayings.all().size());
    for (const Saying& saying : sayings.all()) {
        sentences.push_back(capitalised(owners_in_words(view, saying.owners, most)) + ' ' + saying.text);
    }
    return sentences;
}

std::string sides_out_in_words(const View& view) {
    std::vector<std::string> sentences;
    for (const SideKey& side : view.defeated) {
        const auto is_its = [&](const SideDefeated* defeated) { return defeated->side == side; };
        // On the day itself it is among the news.
        if (find_by(view.theatre->sides, &Side::key, side) != nullptr &&
            std::ranges::none_of(events_of<SideDefeated>(view.events), is_its)) {
            sentences.push_back(sentence(nation_of(view, side).says("are", "is") + " out of the campaign"));
        }
    }
    return paragraph(sentences);
}

} // namespace vedette
