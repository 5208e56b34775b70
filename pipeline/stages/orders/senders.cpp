#include "pipeline/stages/orders/senders.hpp"

#include "pipeline/stages/orders/opening.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette {

std::vector<Player> candidates_for(const Submission& submission, const OrderPhase& phase) {
    return submission.carrier == Carrier::umpire ? std::vector<Player>{} : players_behind(submission, phase);
}

void name_sender(InboxItem& item, const std::vector<Player>& candidates, const std::string& as,
                 const OrderPhase& phase) {
    const std::vector<Player> players = as.empty() ? std::vector<Player>{} : phase.players();
    const Player* player = find_by(players, &Player::key, PlayerKey{as});
    player = player == nullptr && candidates.size() == 1 ? candidates.data() : player;
    const bool his_own = item.submission.carrier == Carrier::signed_text && !item.submission.is_sheet &&
                         player == nullptr &&
                         contains(std::array{"umpire", "the-umpire"}, slug(item.submission.mail.from));
    if (item.submission.carrier == Carrier::umpire || as == the_umpire || his_own) {
        item.sender = Audience::umpire();
        item.sender_name = "the umpire";
    } else if (player != nullptr) {
        item.sender = Audience::of(*player);
        item.sender_name = player->name;
    } else {
        item.sender_name = item.submission.mail.from.empty() ? "an unknown sender" : item.submission.mail.from;
    }
}

std::string who_is_it(const Submission& submission, const std::vector<Player>& candidates, const OrderPhase& phase) {
    std::vector<std::string> names;
    std::ranges::transform(candidates.empty() ? phase.players() : candidates, std::back_inserter(names), &Player::name);
    const std::string from = submission.mail.from.empty() ? "its sender" : submission.mail.from;
    if (!candidates.empty()) {
        return fmt::format("{} could be {}, so no order is taken from it.", from, list_of(names, "or"));
    }
    const std::string cause = fmt::format("{} is no player, so no order is taken from it.", from);
    return submission.carrier == Carrier::mail ? cause : cause + " " + suggest(from, names);
}

} // namespace vedette
