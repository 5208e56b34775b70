#include "pipeline/formats/orders/conditions.hpp"

#include "pipeline/formats/orders/clauses.hpp"
#include "pipeline/formats/orders/waits.hpp"

namespace vedette::orders {
namespace {

constexpr Phrases supposing = "if|when|whenever|should|in case|in the event|in the event that|as soon as|if and when";
constexpr Phrases the_formation = "it|he|they|you|u|we|i|the corps|the division|my corps|our corps|my men|our men";
constexpr Phrases being = "is|are|am|be|get|gets|should|ever|come|comes|being|find yourself|finds itself|finds himself|"
                          "find themselves|find ourselves";
constexpr Phrases resolving = "is to|are to|am to|will|shall|should|must|please|then|just|both|each";
constexpr Phrases greater = "superior|larger|greater|stronger|bigger|more numerous|numerically superior";
constexpr Phrases troops = "numbers|number|force|forces|strength|troops|army|corps|formation";
constexpr Phrases falling_back =
    "fall back|falls back|falling back|fallback|retreat|retreats|retreating|retire|retires|retiring|withdraw|withdraws|"
    "withdrawing|pull back|pulls back|pulling back|drop back|drops back|give way|gives way|give ground|gives ground";
constexpr Phrases standing_firm =
    "stand and fight|stands and fights|stand firm|stands firm|stand fast|stands fast|stand|stands|fight|fights|hold|"
    "holds|hold your ground|hold its ground|hold their ground|stand your ground|stand its ground|stand their ground|"
    "defend yourself|defend itself|do not fall back|dont fall back|do not retreat|dont retreat|do not withdraw|"
    "no longer fall back|no longer retreat|no longer withdraw|no longer retire|do not retire";
constexpr Phrases promptly = "at once|immediately|please|straight away|forthwith|in good order|without delay|quickly";

enum class Trigger { attacked, outnumbered, enemy_seen };
enum class Response { fall_back, stand, hold, halt, attack, march_on };

Proviso lifting(ProvisoKind kind) {
    return {.kind = kind, .lifted = true};
}

std::optional<Proviso> proviso_for(Trigger trigger, Response response, std::optional<Place> place) {
    if (trigger == Trigger::enemy_seen) {
        switch (response) {
        case Response::hold:
        case Response::halt: return Proviso{ProvisoKind::halt_if_enemy_seen};
        case Response::attack: return Proviso{ProvisoKind::attack_if_enemy_seen};
        case Response::march_on: return lifting(ProvisoKind::halt_if_enemy_seen);
        case Response::fall_back:
        case Response::stand: break;
        }
        return std::nullopt;
    }
    if (response == Response::fall_back) {
        return Proviso{trigger == Trigger::attacked ? ProvisoKind::fall_back_if_attacked
                                                    : ProvisoKind::fall_back_if_outnumbered,
                       place};
    }
    const bool stays = response == Response::stand || response == Response::hold;
    return stays ? std::optional(lifting(ProvisoKind::fall_back_if_attacked)) : std::nullopt;
}

/// "a larger force", "superior numbers"
bool take_greater_force(Cursor& cursor) {
    Cursor ahead = cursor;
    ahead.take("a|an|the|any");
    const bool is_greater = ahead.take(greater);
    const bool is_enemy = ahead.take("enemy");
    const bool is_force = ahead.take(troops) || is_enemy;
    cursor = is_greater && is_force ? ahead : cursor;
    return is_greater && is_force;
}

/// Reads one shape of instruction. Each way of trying needs a fresh one.
class ConditionReader {
public:
    ConditionReader(Cursor cursor, const Scene& scene) : cursor_(cursor), scene_(scene) {}

    Cursor end() const { return cursor_; }
    const Standing& standing() const { return standing_; }

    /// "If attacked, fall back"
    bool read_condition_first() {
        const bool is_exception = cursor_.take("unless");
        const auto trigger = is_exception ? take_event() : take_condition();
        cursor_.take_all(",|-|:");
        if (!trigger || (is_exception && !cursor_.take("in which case|then|when"))) {
            return false;
        }
        cursor_.take("then");
        take_doer();
        cursor_.take_all(resolving);
        standing_.ends_with_response = true;
        return settle(trigger, take_response());
    }

    /// "Fall back if attacked"
    bool read_response_first() {
        const auto response = take_response();
        if (!response || cursor_.done() || cursor_.rest().front().typed == ";") {
            return false;
        }
        const bool has_pause = cursor_.take(",");
        const bool stays = response == Response::stand || response == Response::hold;
        cursor_.take(stays ? "even" : "only");
        return settle(take_condition(), response) && standing_.subject.empty() &&
               !may_govern_what_follows(has_pause, stays);
    }

    /// "Attack on sight", "attack any enemy that you meet"
    bool read_on_sight() {
        const auto response = take_response();
        const bool is_any = response == Response::attack && names_any_enemy_;
        if (is_any) {
            cursor_.take_all("that|which|whom|is|are");
            cursor_.take(the_formation);
        }
        return (cursor_.take("on sight") ||
                (is_any && cursor_.take("seen|sighted|met|encountered|see|sees|meet|meets"))) &&
               settle(Trigger::enemy_seen, response);
    }

private:
    /// Of a condition that has just been read as ending its instruction: "Hold, if attacked, fall back".
    bool may_govern_what_follows(bool follows_pause, bool follows_stay) const {
        Cursor next = cursor_;
        if (next.done() || next.rest().front().typed == ";" || !next.take(",|-|:")) {
            return false;
        }
        // One whose own condition comes straight after it is another instruction.
        if (ConditionReader other(next, scene_); other.take_response() && other.take_condition()) {
            return false;
        }
        next.take_all(the_formation);
        next.take_all(resolving);
        return (follows_pause && (sees_verb(next) || next.sees(standing_firm))) ||
               (follows_stay && next.sees(falling_back));
    }

    bool settle(std::optional<Trigger> trigger, std::optional<Response> response) {
        standing_.proviso = trigger && response ? proviso_for(*trigger, *response, place_) : std::nullopt;
        return standing_.proviso.has_value();
    }

    /// A nation stands for the enemy only where there is no other.
    bool take_enemy() {
        Cursor ahead = cursor_;
        ahead.take("the|an|any");
        const View& view = scene_.view();
        const auto is_foe = [&](const Side& side) {
            return view.audience.side && view.at_war(side.key, *view.audience.side);
        };
        if (!ahead.take("enemy|enemies|foe") &&
            (std::ranges::count_if(view.theatre->sides, is_foe) != 1 || !ahead.take(Sense::enemy))) {
            return false;
        }
        ahead.take("force|forces|troops");
        cursor_ = ahead;
        return true;
    }

    Tokens take_formation() {
        const Cursor start = cursor_;
        Cursor name = cursor_;
        name.take("the|my");
        const auto pieces = scene_.take_proper_name(name);
        cursor_ = pieces && !pieces->empty() ? name : start;
        return cursor_.since(start);
    }

    void take_doer() {
        const Tokens named = standing_.subject;
        const bool is_pronoun = cursor_.take("it|he|they");
        const Tokens again = is_pronoun || cursor_.take(the_formation) ? Tokens() : take_formation();
        if (!again.empty() && !named.empty() && terms_of(again) != terms_of(named)) {
            standing_.fault = "a standing instruction can hang only on what happens to the formation itself, so this "
                              "is for the umpire to read.";
        }
        standing_.subject = again.empty() ? named : again;
        standing_.is_subject_inferred = !named.empty() && again.empty() && !is_pronoun;
    }

    std::optional<Trigger> take_condition() {
        if (cursor_.take("in case of|in the event of")) {
            return cursor_.take("attack|an attack") ? std::optional(attack_as_qualified()) : std::nullopt;
        }
        if (cursor_.take("on|upon")) {
            const bool sees = cursor_.take("seeing|sighting|meeting|sight of|first sight of") && take_enemy();
            return sees ? std::optional(Trigger::enemy_seen) : std::nullopt;
        }
        return cursor_.take(supposing) ? take_event() : std::nullopt;
    }

    std::optional<Trigger> take_event() {
        if (take_greater_force(cursor_)) {
            return take_attacking() ? std::optional(Trigger::outnumbered) : std::nullopt;
        }
        if (take_enemy()) {
            return take_deed_of_enemy();
        }
        standing_.subject = cursor_.take(the_formation) ? Tokens() : take_formation();
        cursor_.take_all(being);
        if (cursor_.take("attacked|assaulted|under attack")) {
            return attack_as_qualified();
        }
        if (cursor_.take("pressed|hard pressed|hard - pressed")) {
            return only_guessed(Trigger::attacked);
        }
        if (cursor_.take("outnumbered|out - numbered") ||
            (cursor_.take("faced by|faced with|facing|confronted by") && take_greater_force(cursor_))) {
            return Trigger::outnumbered;
        }
        const bool sees =
            cursor_.take("see|sees|sight|sights|spot|spots|meet|meets|encounter|encounters") && take_enemy();
        return sees ? std::optional(Trigger::enemy_seen) : std::nullopt;
    }

    bool take_attacking() {
        cursor_.take("should");
        const bool attacks = cursor_.take("attacks|attack");
        cursor_.take("it|him|them|you|us|me");
        return attacks;
    }

    std::optional<Trigger> take_deed_of_enemy() {
        if (cursor_.sees("attacks|attack|should attack") && take_attacking()) {
            return attack_as_qualified();
        }
        if (cursor_.take("outnumbers|outnumber")) {
            return cursor_.take("it|him|them|you|us|me") ? std::optional(Trigger::outnumbered) : std::nullopt;
        }
        cursor_.take_all("is|are|be|should");
        const bool is_seen = cursor_.take("seen|sighted|spotted|met|encountered|in sight|appears|appear|shows up|"
                                          "comes in sight|come in sight|comes into sight|comes into view");
        return is_seen ? std::optional(Trigger::enemy_seen) : std::nullopt;
    }

    /// After "attacked".
    Trigger attack_as_qualified() {
        const Cursor start = cursor_;
        if (cursor_.take("by") && !take_enemy()) {
            cursor_ = start;
        }
        if (Cursor odds = cursor_;
            odds.take("and outnumbered") || (odds.take("by|in|with") && take_greater_force(odds))) {
            cursor_ = odds;
            return Trigger::outnumbered;
        }
        return cursor_.take("in force|in strength") ? only_guessed(Trigger::outnumbered) : Trigger::attacked;
    }

    Trigger only_guessed(Trigger trigger) {
        standing_.doubt = R"(the rules know only "if attacked" and "if attacked by superior numbers". Which is meant?)";
        return trigger;
    }

    std::optional<Response> take_response() {
        cursor_.take(promptly);
        std::optional<Response> response;
        if (cursor_.take(falling_back)) {
            take_refuge();
            response = Response::fall_back;
        } else if (Cursor alone = cursor_, longest = cursor_; longest.take(standing_firm)) {
            alone.take("hold|holds|stand fast|stands fast");
            response = alone.rest().size() == longest.rest().size() ? Response::hold : Response::stand;
            cursor_ = longest;
        } else if (cursor_.take("halt|halts|halting|stop|stops|stopping")) {
            cursor_.take("and report|and reports");
            response = Response::halt;
        } else if (cursor_.take("attack|attacks|attacking|engage|engages")) {
            const bool says_any = cursor_.sees("any");
            names_any_enemy_ = !cursor_.take("him|them|it") && take_enemy() && says_any;
            response = Response::attack;
        } else if (cursor_.take("march on|marches on|carry on|carries on|keep going|keep marching|press on|"
                                "do not halt|dont halt|do not stop|dont stop")) {
            response = Response::march_on;
        }
        cursor_.take(promptly);
        return response;
    }

    void take_refuge() {
        cursor_.take(promptly);
        Cursor place = cursor_;
        if (!place.take("to|towards|toward|on|upon|onto|on to") || !scene_.places().sees_name(place)) {
            return;
        }
        try {
            if (Cursor exact = place; scene_.places().take_exact(exact) || !scene_.sees_subject(place)) {
                place_ = scene_.places().expect(place, "where to?", standing_.notes).place;
                cursor_ = place;
            }
        } catch (const Unclear& unclear) {
            standing_.fault = unclear.cause;
            while (!cursor_.done() && !cursor_.sees(".|!|,|if")) {
                cursor_.skip();
            }
        }
    }

    Cursor cursor_;
    const Scene& scene_;
    Standing standing_;
    std::optional<Place> place_;
    bool names_any_enemy_ = false;
};

} // namespace

std::optional<Standing> take_standing(Cursor& cursor, const Scene& scene) {
    for (const auto shape : {&ConditionReader::read_condition_first, &ConditionReader::read_response_first,
                             &ConditionReader::read_on_sight}) {
        if (ConditionReader reader(cursor, scene); (reader.*shape)()) {
            cursor = reader.end();
            return reader.standing();
        }
    }
    return take_wait_or_lifting(cursor, scene);
}

bool may_have_standing(Tokens tokens) {
    return Cursor(tokens).finds(
        "if|when|whenever|should|case|event|soon|unless|seeing|sighting|meeting|sight|until|till|til|untill|before|"
        "wait|waits|waiting|await|awaits|guns|gunfire|sound|standing|orders for|order for|"
        "days|for one day|for 1 day|any|once|turns|weeks|months|seasons|years|rounds|for one month|for one turn");
}

} // namespace vedette::orders
