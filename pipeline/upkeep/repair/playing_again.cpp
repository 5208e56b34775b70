#include "pipeline/upkeep/repair/playing_again.hpp"

#include "pipeline/journal/codec.hpp"
#include "pipeline/stages/play/play.hpp"
#include "pipeline/support/lists.hpp"

namespace vedette::repair {
namespace {

/// The ways to play a long gap are too many to try them all.
constexpr int tries_for_a_day = 40;

using Way = std::function<void(Transaction&)>;

/// The inputs come first in a stage's file, so they often outlast the rest.
std::optional<xml::Node> legible_inputs(std::string_view remains) {
    constexpr std::string_view closing = "</inputs>";
    remains.remove_prefix(std::min(remains.find("<inputs"), remains.size()));
    const std::size_t end = remains.find(closing);
    Diagnostics illegible;
    return xml::parse(remains.substr(0, end != std::string::npos ? end + closing.size() : remains.find('\n')), "",
                      illegible);
}

Way with_inputs(const xml::Node& inputs, bool at_dawn) {
    return [inputs, at_dawn](Transaction& transaction) {
        if (Diagnostics ignored; at_dawn) {
            transaction.take_up(transaction.pending(ignored).snapshot.value());
        }
        transaction.play(decode_inputs(inputs, transaction.campaign().map()));
    };
}

class Search {
public:
    Search(const Path& folder, const Gap& gap, int first_day)
        : folder_(folder), gap_(gap), tries_left_(tries_for_a_day * (gap.before.day - first_day + 1)) {}

    /// Whether the seal was reached. The stages that lead to it are then in `found`, last first.
    bool go_on_from(const records::Replay& from) {
        for (const PlayedStage& played : stages_that_could_follow(from)) {
            for (const Release& release : gap_.releases) {
                records::Stage stage = records::stage_after(from, played, release);
                const records::Mark& mark = stage.after.mark;
                if (Slot{mark.day, mark.entries} < gap_.before &&
                    (mark.seal == gap_.seal || (--tries_left_ > 0 && go_on_from(stage.after)))) {
                    found.push_back(std::move(stage));
                    return true;
                }
            }
        }
        return false;
    }

    std::vector<records::Stage> found;

private:
    std::vector<Way> ways_on(const records::Mark& mark, const Clock& clock) const {
        std::vector<Way> ways;
        for (const Slot slot : {Slot{mark.day, mark.entries + 1}, Slot{mark.day + 1, 1}}) {
            const std::string* remains = find_in(gap_.remains, slot);
            if (const auto inputs = remains != nullptr ? legible_inputs(*remains) : std::nullopt) {
                ways.push_back(with_inputs(*inputs, slot.number == 1));
            }
        }
        if (clock.next == Stage::night) {
            ways.emplace_back([](Transaction& transaction) { transaction.play({.kind = EntryKind::night}); });
            return ways;
        }
        for (const bool flag : {false, true}) {
            ways.emplace_back([flag, next = clock.next](Transaction& transaction) {
                Diagnostics warnings;
                if (next == Stage::move) {
                    play_move(transaction, {.unreadable = Unreadable::skip, .one_turn = flag}, warnings);
                } else {
                    play_fight(transaction, {.all_by_computer = flag}, warnings);
                }
            });
        }
        if (clock.next == Stage::fight && clock.open) {
            ways.emplace_back([](Transaction& transaction) { transaction.play({.kind = EntryKind::leave_open}); });
        }
        return ways;
    }

    std::vector<PlayedStage> stages_that_could_follow(const records::Replay& from) const {
        std::vector<PlayedStage> stages;
        if (from.mark.entries == 0) {
            for (const Version& version : gap_.versions) {
                stages.push_back({version, {.kind = EntryKind::start}, opening_of(*version.campaign)});
            }
            return stages;
        }
        const Version* current = find_by(gap_.versions, &Version::name, from.mark.version);
        if (current == nullptr) {
            return stages;
        }
        const Snapshot snapshot{*current, records::position_of(from, *current, "journal")};
        for (const Version& version : snapshot.position.clock.open ? std::vector{*current} : gap_.versions) {
            for (const Way& way : ways_on(from.mark, snapshot.position.clock)) {
                Transaction transaction(folder_, snapshot, version);
                try {
                    way(transaction);
                } catch (const std::exception&) {
                    continue; // It cannot have been played in that way.
                }
                std::ranges::copy(transaction.uncommitted(), std::back_inserter(stages));
            }
        }
        return stages;
    }

    const Path& folder_;
    const Gap& gap_;
    int tries_left_;
};

} // namespace

std::optional<std::vector<records::Stage>> play_gap_again(const Path& folder, const records::Replay& from,
                                                          const Gap& gap) {
    Search search(folder, gap, from.mark.day);
    if (!search.go_on_from(from)) {
        return std::nullopt;
    }
    std::ranges::reverse(search.found);
    return std::move(search.found);
}

} // namespace vedette::repair
