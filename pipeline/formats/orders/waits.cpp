#include "pipeline/formats/orders/waits.hpp"

#include "pipeline/formats/orders/days.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

constexpr Phrases staying = "hold|holds|wait|waits|stay|stays|remain|remains|stand fast|stands fast|sit tight|"
                            "sits tight|halt|halts|rest|rests|stand by|stands by";
constexpr Phrases not_starting = "move|march|set out|set off|start|stir|advance";
constexpr Phrases refusing = "do not|dont|does not|doesnt|never|must not|not to|will not|shall not";
constexpr Phrases the_guns = "the guns|guns|the sound of the guns|the sound of guns|the sound of gunfire|gunfire|"
                             "the sound of battle|the sound of the cannon";
constexpr Phrases arriving =
    "arrives|arrive|has arrived|have arrived|comes|comes up|come up|has come up|has come|is up|"
    "catches up|has caught up|gets here|is here|arrives here|turns up|joins|joins it|joins you|"
    "joins us|joins me|joins him|joins them|has joined|reaches it|reaches you|reaches us";
constexpr Phrases calling_off = "cancel|cancels|lift|lifts|drop|drops|clear|forget|scrap|ignore|end|revoke|delete";

/// Reads one shape of instruction. Each way of trying needs a fresh one.
class WaitReader {
public:
    WaitReader(Cursor cursor, const Scene& scene) : cursor_(cursor), scene_(scene) {}

    Cursor end() const { return cursor_; }
    const Standing& standing() const { return standing_; }

    /// "When 5 Corps arrives", which may as well mean at the goal.
    bool read_arrival() {
        standing_.says_when = true;
        standing_.doubt =
            R"(is it to wait where it is now? If so, write "wait until ... arrives, then" and its order.)";
        return cursor_.take("when|once|as soon as") && take_awaited() && cursor_.take(arriving);
    }

    /// "Hold until day 3", "do not set out before 5 Corps arrives", "wait for 5 Corps to arrive"
    bool read_wait() {
        Cursor after_verb = cursor_;
        after_verb.skip();
        if (!take_number_of_days(after_verb, *scene_.view().theatre) &&
            cursor_.take("wait for|waits for|await|awaits")) {
            const bool is_arrival = cursor_.take("the arrival of");
            return take_awaited() && (is_arrival || cursor_.take("to arrive|to come up|to catch up") ||
                                      cursor_.done() || cursor_.sees(".|!|, then|then|and then"));
        }
        const bool is_forbidden = cursor_.take(refusing);
        if (is_forbidden ? !cursor_.take(not_starting) : !take_stay()) {
            return false;
        }
        if (const auto days = take_number_of_days(cursor_, *scene_.view().theatre)) {
            standing_.proviso = {.kind = ProvisoKind::wait_for_day, .day = scene_.view().clock.day_to_play() + *days};
            standing_.is_for_some_days = true;
            return true;
        }
        if (!cursor_.take("until|till|til|untill") && !(is_forbidden && cursor_.take("before"))) {
            return false;
        }
        if (const auto day = take_day(cursor_, scene_.view())) {
            standing_.proviso = {.kind = ProvisoKind::wait_for_day, .day = *day};
            note_if_past(*day, scene_.view().clock.day_to_play());
            return true;
        }
        const bool is_arrival = cursor_.take("the arrival of|joined by");
        return take_awaited() && (is_arrival || cursor_.take(arriving));
    }

    /// "Do not march to the guns"
    bool read_guns() {
        const bool ignores = cursor_.take("ignore|ignores");
        const bool is_forbidden = ignores || cursor_.take(refusing);
        standing_.proviso = {.kind = ProvisoKind::ignore_guns, .lifted = !is_forbidden};
        cursor_.take(is_forbidden ? "" : "may|may now|may again|is free to|are free to");
        const bool is_whole =
            (ignores || (cursor_.take("march|marches|move|moves|ride|rides") && cursor_.take("to|towards|on"))) &&
            cursor_.take(the_guns);
        cursor_.take("again|any more|any longer");
        return is_whole;
    }

    /// "Cancel standing instructions", "wait no longer", "cancel the orders for day 3"
    bool read_cancelling() {
        if (cursor_.take("wait no longer|waits no longer|stop waiting|stops waiting|do not wait any longer")) {
            standing_.proviso = {.kind = ProvisoKind::wait_for_day, .lifted = true};
            return true;
        }
        if (!cursor_.take(calling_off)) {
            return false;
        }
        cursor_.take_all("all|any|the|its|his|their|your|my|our");
        if (cursor_.take("standing instructions|standing instruction")) {
            return true;
        }
        if (cursor_.take("standing orders|standing order")) {
            standing_.doubt = R"(does this mean its standing instructions? To stop its march, write "hold".)";
            return true;
        }
        const auto day = cursor_.take("orders for|order for") ? take_day(cursor_, scene_.view()) : std::nullopt;
        standing_.cancelled_day = day;
        return day > scene_.view().clock.day_to_play() - 1;
    }

private:
    void note_if_past(int day, int today) {
        if (day < today) {
            standing_.fault = fmt::format("that day has gone by, and orders are wanted for day {}.", today);
        }
    }

    /// "Hold", "wait here", "stay at Brook"
    bool take_stay() {
        if (!cursor_.take(staying)) {
            return false;
        }
        cursor_.take("and wait");
        while (!cursor_.sees("until|till|til")) {
            if (const auto named = scene_.places().take_exact(cursor_)) {
                const bool is_another = standing_.waits_at.value_or(named->place) != named->place;
                standing_.waits_at = named->place;
                if (is_another) {
                    return false;
                }
            } else if (!cursor_.take(Sense::in_place) && !cursor_.take("at|in|(|)|your|its|their|his|our|my")) {
                break;
            }
        }
        return true;
    }

    bool take_awaited() {
        try {
            const Identity* awaited = scene_.take_friend_or_ally(cursor_);
            if (awaited != nullptr) {
                standing_.proviso = {.kind = ProvisoKind::wait_for_friend, .awaited = awaited->key};
            }
            return awaited != nullptr;
        } catch (const Unclear&) {
            return false;
        }
    }

    Cursor cursor_;
    const Scene& scene_;
    Standing standing_;
};

} // namespace

std::optional<Standing> take_wait_or_lifting(Cursor& cursor, const Scene& scene) {
    for (const auto shape :
         {&WaitReader::read_arrival, &WaitReader::read_wait, &WaitReader::read_guns, &WaitReader::read_cancelling}) {
        if (WaitReader reader(cursor, scene); (reader.*shape)()) {
            cursor = reader.end();
            return reader.standing();
        }
    }
    return std::nullopt;
}

} // namespace vedette::orders
