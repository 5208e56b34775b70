#include "pipeline/reports/words/field_news.hpp"

#include "pipeline/reports/words/agreement.hpp"
#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

News news_of_treaty(const View& view, const Treaty& treaty) {
    const std::string both = nation_of(view, treaty.one).name + " and " + nation_of(view, treaty.other).name;
    switch (treaty.relation) {
    case Relation::war: return {Weight::battle, both + " go to war", sentence(both + " went to war with each other")};
    case Relation::peace:
        return {Weight::battle, both + " are at peace", sentence(both + " agreed to be neutral towards each other")};
    case Relation::alliance: break;
    }
    return {Weight::battle, both + " become allies", sentence(both + " became allies")};
}

bool is_a_return(const View& view, const Merged& merged) {
    const Piece* piece = view.piece(merged.piece);
    return piece != nullptr && piece->parent == merged.into;
}

/// Whether it joined as a whole formation, and not as a remnant that was broken up.
bool is_a_junction(const View& view, const Merged& merged) {
    const auto was_detached = [&](const PieceKey& key) {
        return view.piece(key) != nullptr && view.piece(key)->parent;
    };
    return was_detached(merged.piece) || was_detached(merged.into) || !night_has(view.settings, NightPart::merge);
}

std::string was_or_were(const View& view, const PieceKey& piece) {
    return is_plural_name(view.name_of(piece)) ? "were" : "was";
}

News news_of_merging(const View& view, const Merged& merged) {
    const std::string piece = named_in_prose(view, merged.piece);
    const std::string into = named_in_prose(view, merged.into);
    if (!is_a_junction(view, merged)) {
        return {Weight::entry, piece + " is broken up",
                fmt::format("What was left of {} was taken into {}.", piece, into)};
    }
    const std::string_view again = is_a_return(view, merged) ? "re" : "";
    return {Weight::town_reached, fmt::format("{} {}joins {}", piece, again, into),
            sentence(fmt::format("{} {}joined {}", piece, again, into)), true};
}

} // namespace

std::vector<News> field_news(const View& view) {
    std::vector<News> news;
    for (const TreatyMade* made : events_of<TreatyMade>(view.events)) {
        news.push_back(news_of_treaty(view, made->treaty));
    }
    for (const Detached* detached : events_of<Detached>(view.events)) {
        const std::string piece = named_in_prose(view, detached->piece);
        const std::string from = named_in_prose(view, detached->from);
        news.push_back({Weight::entry, fmt::format("{} detaches {}", from, piece),
                        sentence(fmt::format("{} detached {} {}", from, piece, locality(view.map(), detached->at)))});
    }
    for (const Merged* merged : events_of<Merged>(view.events)) {
        news.push_back(news_of_merging(view, *merged));
    }
    return news;
}

std::vector<std::string> parting_clauses(const View& view, const PieceKey& piece) {
    std::vector<std::string> clauses;
    std::vector<std::string> sent;
    for (const Detached* detached : events_of<Detached>(view.events)) {
        if (detached->piece == piece) {
            clauses.push_back(was_or_were(view, piece) + " detached from " + named_in_prose(view, detached->from));
        } else if (detached->from == piece) {
            sent.push_back(named_in_prose(view, detached->piece));
        }
    }
    if (!sent.empty()) {
        clauses.push_back("detached " + list_of(sent));
    }
    return clauses;
}

std::vector<std::string> joining_clauses(const View& view, const PieceKey& piece) {
    std::vector<std::string> clauses;
    for (const Merged* merged : events_of<Merged>(view.events)) {
        if (merged->piece == piece) {
            clauses.push_back((is_a_return(view, *merged) ? "rejoined " : was_or_were(view, piece) + " taken into ") +
                              named_in_prose(view, merged->into));
        } else if (merged->into == piece && is_a_junction(view, *merged)) {
            clauses.push_back(was_or_were(view, piece) +
                              (is_a_return(view, *merged) ? " rejoined by " : " joined by ") +
                              named_in_prose(view, merged->piece));
        }
    }
    return clauses;
}

std::string field_cry(const View& view, const Happening& what) {
    const Overloaded cry{
        [&](const Detached& detached) {
            return fmt::format("{} detaches {} at {}", view.name_of(detached.from), view.name_of(detached.piece),
                               view.map().name(detached.at));
        },
        [&](const Merged& merged) {
            return fmt::format("{} {} {}", view.name_of(merged.piece),
                               is_a_return(view, merged) ? "rejoins" : "is taken into", view.name_of(merged.into));
        },
        [&](const TreatyMade& made) { return capitalised(news_of_treaty(view, made.treaty).headline); }};
    return visit_among<FieldCryEvents, std::string>(cry, what);
}

std::vector<std::string> reminders_of(const View& view) {
    std::vector<std::string> lines;
    if (view.audience.kind != AudienceKind::umpire) {
        return lines;
    }
    for (const Reminder& reminder : view.reminders) {
        const Player* player = reminder.from ? view.player(*reminder.from) : nullptr;
        const std::string sender = player != nullptr ? player->name : reminder.from.value_or(PlayerKey{}).text;
        lines.push_back(fmt::format("Reminder {}, {} {}: {}", reminder.number,
                                    sender.empty() ? "since" : "from " + sender + " on",
                                    short_date(view.theatre->date_of(reminder.day)), reminder.text));
    }
    return lines;
}

} // namespace vedette
