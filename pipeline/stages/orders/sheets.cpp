#include "pipeline/stages/orders/sheets.hpp"

#include "pipeline/formats/mail/page_links.hpp"
#include "pipeline/support/file_names.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/chrono.h>

#include <algorithm>

namespace vedette {
namespace {

/// No other file is given such a name, since a slug has no full stop.
constexpr std::string_view players_ending = ".page.txt";
constexpr std::string_view umpires_name = "umpire.desk.txt";

} // namespace

OrderSheet::OrderSheet(Path campaign_folder, int day, Audience sender)
    : folder_(std::move(campaign_folder)), sender_(std::move(sender)),
      file_(sender_.player
                ? fmt::format("orders/{}/{}{}", day, portable_name(slug(sender_.player->text)), players_ending)
                : fmt::format("orders/{}/{}", day, umpires_name)) {}

bool OrderSheet::is_file_of_one(std::string_view name) {
    return name.ends_with(players_ending) || name.ends_with(umpires_name);
}

/// A player's is dated, so that it takes its turn among his mails.
std::string OrderSheet::headers(Instant now) const {
    if (!sender_.player) {
        return fmt::format("{}\n\n", sheet_header);
    }
    return fmt::format("From: {}\nDate: {:%d %b %Y %H:%M:%S} +0000\n{}\n\n", sender_.player->text,
                       fmt::gmtime(static_cast<std::time_t>(now.seconds)), sheet_header);
}

OrderSheet::Sent OrderSheet::read() const {
    if (!std::filesystem::exists(folder_ / file_)) {
        return {};
    }
    const std::vector<Submission> found = submissions_in(file_, read_file(folder_ / file_));
    const std::string whose(sender_.player ? trim(sender_.player->text) : "");
    if (found.size() != 1 || !found.front().is_sheet || found.front().mail.from != whose) {
        throw BadInput({file_, 1}, "the desk keeps this name for the orders that are written at it, and its first "
                                   "lines are not as the desk left them. Give the file another name.");
    }
    return {std::string(trim(found.front().mail.body)), found.front().mail.written};
}

void OrderSheet::write(std::string_view text, Instant now) const {
    if (!trim(text).empty()) {
        write_durably(folder_ / file_, with_page_keys_blanked(as_submission(text, now).bytes));
    } else if (std::filesystem::exists(folder_ / file_)) {
        move_durably(folder_ / file_, folder_ / "post/replaced" / file_);
    }
}

Submission OrderSheet::as_submission(std::string_view text, Instant now) const {
    return submissions_in(file_, fmt::format("{}{}\n", headers(now), text)).at(0);
}

int OrderSheet::line_of(const Location& where) const {
    const auto above = static_cast<int>(std::ranges::count(headers({}), '\n'));
    return where.file == file_ ? std::max(0, where.line - above) : 0;
}

} // namespace vedette
