#pragma once

#include "pipeline/stages/orders/submissions.hpp"
#include "pipeline/view/audience.hpp"

namespace vedette {

/// One sender's orders for a day, as he last sent them from his page or the desk. It is an ordinary text among the
/// day's orders, which each sending replaces whole, so that he can take back an order or a letter.
class OrderSheet {
public:
    /// `sender` is a player or the umpire.
    OrderSheet(Path campaign_folder, int day, Audience sender);

    /// From the campaign's folder: "orders/4/french-cinc.page.txt".
    const std::string& file() const { return file_; }
    static bool is_file_of_one(std::string_view name);

    struct Sent {
        /// Empty if he has sent none.
        std::string text;
        std::optional<Instant> when;
    };
    /// Throws BadInput if somebody has put another kind of file in its place.
    Sent read() const;
    /// On disk when this returns. A blank text takes the sheet away.
    void write(std::string_view text, Instant now) const;

    /// What `write` would put among the day's orders.
    Submission as_submission(std::string_view text, Instant now) const;
    /// The line of his text, from 1, that a place in that submission stands for. 0 if it is in no line of it.
    int line_of(const Location& where) const;

private:
    std::string headers(Instant now) const;

    Path folder_;
    Audience sender_;
    std::string file_;
};

} // namespace vedette
