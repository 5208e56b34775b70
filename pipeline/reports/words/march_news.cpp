#include "pipeline/reports/words/formation_names.hpp"
#include "pipeline/reports/words/news.hpp"
#include "pipeline/reports/words/piece_day.hpp"
#include "pipeline/reports/words/wording.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

struct Column {
    const Identity* piece = nullptr;
    Marched march;
};

std::vector<std::string> names_of_columns(const std::vector<Column>& columns) {
    std::vector<std::string> names;
    for (const Column& column : columns) {
        if (!contains(names, in_prose(*column.piece))) {
            names.push_back(in_prose(*column.piece));
        }
    }
    return names;
}

/// One side's marching, which is told only once: a corps that crossed a river is not also said to have advanced.
class SideMarches {
public:
    SideMarches(const View& view, const Side& side, std::vector<News>& news)
        : view_(view), map_(view.map()), nation_(nation_called(side.name)),
          turn_(view.clock.day + static_cast<int>(&side - view.theatre->sides.data())), news_(news) {
        for (const Identity* piece : known_pieces(view)) {
            if (piece->side != side.key || piece->kind != PieceKind::corps) {
                continue;
            }
            const PieceDay piece_day = day_of_piece(view, piece->key);
            for (const Marched& march : piece_day.marches) {
                const bool marched_to_battle = march.kind == MarchKind::march && !piece_day.battles.empty();
                if (march.kind != MarchKind::retreat &&
                    (!marched_to_battle || !rivers_crossed(map_, march.path).empty())) {
                    untold_.push_back({piece, march});
                }
            }
            note_jam(*piece, piece_day);
        }
    }

    void tell() {
        tell_withdrawals();
        for (const River& river : map_.rivers) {
            tell_crossings(river.name);
        }
        tell_entries();
        // A march that was only glimpsed belongs with the sightings.
        take([&](const Column& column) { return view_.piece(column.piece->key) == nullptr; });
        tell_arrivals();
        tell_the_rest();
        if (!jam_.told.empty()) {
            news_.push_back(jam_);
        }
    }

private:
    std::vector<Column> take(const auto& wanted) {
        std::vector<Column> taken;
        std::ranges::copy_if(untold_, std::back_inserter(taken), wanted);
        std::erase_if(untold_, wanted);
        return taken;
    }

    void note_jam(const Identity& piece, const PieceDay& piece_day) {
        for (const Delayed* delay : piece_day.delays) {
            const Identity* other = view_.identity(delay->by);
            if (jam_.told.empty() && other != nullptr && !view_.at_war(other->side, piece.side)) {
                const std::string where = locality(map_, delay->wanted);
                const std::string_view way = one_of("", turn_,
                                                    {"There was confusion {}, where {} had to wait for {}.",
                                                     "The road was choked {}, and {} lost hours behind {}."});
                jam_ = {Weight::traffic, "columns tangle " + where,
                        fmt::format(fmt::runtime(way), where, in_prose(piece), named_in_prose(view_, other->key))};
            }
        }
    }

    void tell_withdrawals() {
        const auto columns = take([](const Column& column) { return column.march.kind == MarchKind::withdrawal; });
        if (!columns.empty()) {
            const std::string where = locality(map_, columns[0].march.path.front());
            news_.push_back(
                {Weight::withdrawal, nation_.says("give", "gives") + " ground " + where,
                 sentence(some_of(names_of_columns(columns)) + " declined battle " + where + " and drew off")});
        }
    }

    /// Those who crossed in opposite directions are told apart.
    void tell_crossings(const std::string& river) {
        std::map<std::string_view, std::vector<Column>> by_bank;
        for (const Column& column :
             take([&](const Column& each) { return contains(rivers_crossed(map_, each.march.path), river); })) {
            const auto [from, to] = bridge_of(column, river);
            by_bank[map_.bearing(from, to)].push_back(column);
        }
        for (const auto& [bank, columns] : by_bank) {
            const std::vector<std::string> names = names_of_columns(columns);
            const auto [from, to] = bridge_of(columns[0], river);
            const std::string where =
                names.size() > 1 ? "" : ' ' + locality(map_, map_.town_at(from) != nullptr ? from : to);
            news_.push_back(
                {Weight::crossing, fmt::format("{} the {}{}", nation_.says("cross", "crosses"), river, where),
                 sentence(fmt::format("{} crossed to the {} bank of the {}{}", some_of(names), bank, river, where))});
        }
    }

    /// The step by which it crossed.
    std::pair<Place, Place> bridge_of(const Column& column, const std::string& river) const {
        const std::vector<Place>& path = column.march.path;
        std::size_t step = 1;
        while (!contains(rivers_crossed(map_, {path.at(step - 1), path.at(step)}), river)) {
            ++step;
        }
        return {path[step - 1], path[step]};
    }

    void tell_entries() {
        const auto columns = take([](const Column& column) { return column.march.kind == MarchKind::entry; });
        if (columns.empty()) {
            return;
        }
        const Column& furthest = longest(columns);
        const std::vector<std::string> names = names_of_columns(columns);
        const std::string where = locality(map_, furthest.march.path.back());
        if (names.size() == 1) {
            news_.push_back({Weight::entry, names[0] + " takes the field",
                             sentence(fmt::format("{} took the field, and halted {}", names[0], where))});
            return;
        }
        const std::string_view way =
            one_of("", turn_,
                   {"{0} came on {1} formations strong, and by nightfall {2} was {3}",
                    "{0} took the field with {1} formations, of which {2} got furthest, halting {3}"});
        news_.push_back({Weight::entry, nation_.says("take", "takes") + " the field",
                         sentence(fmt::format(fmt::runtime(way), nation_.name, in_words(std::ssize(names)),
                                              in_prose(*furthest.piece), where))});
    }

    void tell_arrivals() {
        auto columns = take([&](const Column& column) { return map_.town_at(column.march.path.back()) != nullptr; });
        const auto town_of = [&](const Column& column) { return map_.town_at(column.march.path.back()); };
        std::ranges::stable_sort(columns, std::greater{}, [&](const Column& column) { return town_of(column)->size; });
        std::vector<std::string> arrivals;
        for (std::size_t index = 0; index < std::min<std::size_t>(columns.size(), 3); ++index) {
            arrivals.push_back(
                fmt::format("{} {} {}", in_prose(*columns[index].piece),
                            one_of("", turn_ + static_cast<int>(index), {"reached", "entered", "marched into"}),
                            town_of(columns[index])->name));
        }
        if (!arrivals.empty()) {
            news_.push_back(
                {Weight::town_reached, nation_.says("reach ", "reaches ") + town_of(columns[0])->name,
                 sentence(fmt::format("{} {}", one_of("", turn_, {"before nightfall", "in the course of the day"}),
                                      list_of(arrivals)))});
        }
    }

    void tell_the_rest() {
        std::erase_if(untold_,
                      [](const Column& column) { return column.march.path.front() == column.march.path.back(); });
        if (untold_.empty()) {
            return;
        }
        const auto heading = [&](const Column& column) {
            return map_.bearing(column.march.path.front(), column.march.path.back());
        };
        const std::string_view way = heading(longest(untold_));
        const bool together = std::ranges::all_of(untold_, [&](const Column& each) { return heading(each) == way; });
        const std::vector<std::string> names = names_of_columns(untold_);
        const std::string who = some_of(names, 3);
        const Column& furthest = longest(untold_);
        const std::string where = locality(map_, furthest.march.path.back());
        const std::string halt = names.size() == 1
                                     ? " and halted " + where
                                     : fmt::format(", and {} halted {}", in_prose(*furthest.piece), where);
        if (!together) {
            news_.push_back({Weight::march, nation_.says("are", "is") + " on the march",
                             sentence(who + (names.size() == 1 ? " was" : " were") + " on the march" + halt)});
            return;
        }
        news_.push_back(
            {Weight::march, nation_.says("march ", "marches ") + std::string(way),
             sentence(fmt::format("{} {} {}{}", who, one_of("", turn_, {"moved", "marched", "pushed"}), way, halt))});
    }

    static const Column& longest(const std::vector<Column>& columns) {
        return *std::ranges::max_element(columns, {}, [](const Column& column) { return column.march.path.size(); });
    }

    const View& view_;
    const Map& map_;
    Nation nation_;
    /// Differs between sides, so that their sentences do.
    int turn_;
    std::vector<News>& news_;
    std::vector<Column> untold_;
    News jam_;
};

} // namespace

std::vector<News> march_news(const View& view) {
    std::vector<News> news;
    for (const Side& side : view.theatre->sides) {
        SideMarches(view, side, news).tell();
    }
    return news;
}

} // namespace vedette
