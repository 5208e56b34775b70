#include "pipeline/house/table_odds.hpp"

#include "pipeline/house/field_hands.hpp"
#include "pipeline/house/odometer.hpp"

#include <deque>
#include <utility>

namespace vedette::house {
namespace {

/// The rules without all that cannot change a battle's result, whose dice would only multiply the ways to follow.
class Essentials {
public:
    Essentials(const Table& table, const Rules& all, const Inquiry& inquiry) : all_(all), inquiry_(inquiry) {
        rules.numbers = all.numbers;
        first = take(table);
    }

    bool asks(Fact fact) const {
        const auto is_in = [&](const std::optional<Formula>& formula) {
            return formula && any_part(formula->expression,
                                       [&](const Expression& part) { return part.query && part.query->fact == fact; });
        };
        const auto is_in_row = [&](const Row& row) {
            return std::ranges::any_of(row.effects,
                                       [&](const Effect& each) { return is_in(each.condition) || is_in(each.amount); });
        };
        return std::ranges::any_of(rules.tables, [&](const Table& each) {
            return is_in(each.thrown) || std::ranges::any_of(each.rows, is_in_row);
        });
    }

    Rules rules;
    /// The battle's own table, in `rules`. Nothing if it has no bearing on the result.
    std::optional<std::size_t> first;

private:
    std::optional<std::size_t> take(const Table& table) {
        const auto [taken, is_new] = taken_.try_emplace(&table);
        if (!is_new || (table.is_secret && !inquiry_.knows_secrets)) {
            return taken->second;
        }
        Table kept = table;
        bool bears = false;
        for (Row& row : kept.rows) {
            for (Effect& effect : row.effects) {
                if (effect.act == Act::throw_on && effect.index) {
                    effect.index = take(all_.tables.at(*effect.index));
                }
                bears = bears || has_bearing(effect);
            }
            std::erase_if(row.effects,
                          [&](const Effect& each) { return each.act != Act::again && !has_bearing(each); });
        }
        if (bears) {
            taken->second = rules.tables.size();
            rules.tables.push_back(std::move(kept));
        }
        return taken->second;
    }

    bool has_bearing(const Effect& effect) const {
        return effect.act == Act::win || (effect.act == Act::lose && inquiry_.wants_losses) ||
               (effect.act == Act::throw_on && effect.index);
    }

    const Rules& all_;
    const Inquiry& inquiry_;
    std::map<const Table*, std::optional<std::size_t>> taken_;
};

/// One battle on the table, with whatever dice it is given.
class TrialFight {
public:
    TrialFight(const Battle& battle, const Board& board, Thrower& thrower)
        : battle_(battle), reckoner_(board, thrower), hands_(battle), agent_(board, reckoner_, hands_, allowance_),
          scene_(scene_to_settle(battle)) {}

    void throw_on(const Table* table) {
        if (table != nullptr) {
            agent_.throw_on(*table, scene_);
        }
    }

    void count_in(TableOdds& odds, double chance) const {
        std::array<int, 2> lost{};
        for (const Combatant& each : battle_.combatants) {
            for (const Unit& unit : each.units) {
                lost.at(index_of(each.camp())) += unit.strength() - hands_.left_of(unit).strength();
            }
        }
        (scene_.winner ? odds.wins.at(index_of(*scene_.winner)) : odds.draw) += chance;
        odds.losses[0][lost[0]] += chance;
        odds.losses[1][lost[1]] += chance;
    }

    /// Which effect or throw is being worked out. It is never the same twice in one fight.
    using Step = std::vector<std::tuple<const Table*, int, const Effect*>>;
    Step step() const {
        Step now(agent_.open_tables().size());
        std::ranges::transform(agent_.open_tables(), now.begin(),
                               [](const OpenTable& open) { return std::tuple(open.table, open.repeats, open.effect); });
        return now;
    }

    /// Two fights that begin a step in the same state go on alike, whatever dice brought them there.
    using TableState = std::tuple<Fraction, Fraction, bool, std::optional<SideKey>, std::optional<PieceKey>,
                                  std::optional<SideKey>, std::optional<Place>, Level, bool>;
    using State = std::tuple<Step, std::vector<TableState>, std::vector<std::pair<int, int>>>;
    State state(bool throw_matters) const {
        State now{step(), {}, {}};
        for (const OpenTable& open : agent_.open_tables()) {
            const Subject& subject = open.scene->subject;
            std::get<1>(now).emplace_back(open.plus, throw_matters ? open.scene->thrown : 0, open.is_asked_again,
                                          open.scene->winner, subject.piece, subject.side, subject.place, subject.level,
                                          subject.is_camp);
        }
        for (const Combatant& each : battle_.combatants) {
            for (const Unit& unit : each.units) {
                std::get<2>(now).emplace_back(hands_.left_of(unit).casualties, hands_.left_of(unit).strength());
            }
        }
        return now;
    }

private:
    std::size_t index_of(const SideKey& camp) const { return camp == battle_.attacking_side() ? 0 : 1; }

    const Battle& battle_;
    Reckoner reckoner_;
    FieldHands hands_;
    Allowance allowance_;
    Agent agent_;
    Scene scene_;
};

/// Follows every way that the dice can fall, a step at a time. Each fight is played from its start, with the sums that
/// led to a step and then each fall of that step's dice, and is broken off when a later step wants a die. Those that
/// are then in the same state go on as one, so ties that are thrown again twenty times cost little.
class EveryWay final : public Thrower {
public:
    EveryWay(const Battle& battle, const Board& board, const Table* table, bool throw_matters, const Inquiry& inquiry)
        : battle_(battle), board_(board), table_(table), throw_matters_(throw_matters), inquiry_(inquiry) {}

    /// Nothing if there are too many.
    std::optional<TableOdds> odds() {
        TableOdds odds;
        for (std::deque<Way> ways{{{}, 1}}; !ways.empty(); ways = std::exchange(later_, {})) {
            for (const Way& way : ways) {
                if (!follow(way, odds)) {
                    return std::nullopt;
                }
            }
            later_by_state_.clear();
            if (std::exchange(unfinished_, 0) < inquiry_.negligible) {
                break;
            }
        }
        return odds;
    }

    int throw_dice(int count, int faces, std::vector<int>& thrown) override {
        ++work_;
        if (sums_.size() < way_->sums.size()) {
            return sums_.emplace_back(way_->sums[sums_.size()]);
        }
        if (sums_.size() == way_->sums.size()) {
            step_ = fight_->step();
        } else if (step_ != fight_->step()) {
            put_off();
            throw BrokenOff();
        }
        return sums_.emplace_back(falls_.throw_dice(count, faces, thrown));
    }

private:
    struct BrokenOff : std::exception {};
    struct Way {
        std::vector<int> sums;
        double chance = 0;
    };

    bool follow(const Way& way, TableOdds& odds) {
        way_ = &way;
        for (bool has_more = true; has_more; has_more = falls_.turn()) {
            inquiry_.job.stop_if_asked();
            if (work_ > inquiry_.most_work) {
                return false;
            }
            sums_.clear();
            try {
                fight_.emplace(battle_, board_, *this).throw_on(table_);
                fight_->count_in(odds, chance());
            } catch (const BrokenOff&) {
                work_ += cost_of_breaking_off;
            }
        }
        return true;
    }

    double chance() const { return way_->chance * falls_.chance(); }

    void put_off() {
        const auto [same, is_new] = later_by_state_.try_emplace(fight_->state(throw_matters_), later_.size());
        (is_new ? later_.emplace_back(Way{sums_}) : later_[same->second]).chance += chance();
        unfinished_ += chance();
    }

    static constexpr long cost_of_breaking_off = 5;

    const Battle& battle_;
    const Board& board_;
    const Table* table_;
    bool throw_matters_;
    const Inquiry& inquiry_;
    long work_ = 0;
    /// In the order in which they were found, so that chances are added up alike on every run.
    std::deque<Way> later_;
    std::map<TrialFight::State, std::size_t> later_by_state_;
    double unfinished_ = 0;

    const Way* way_ = nullptr;
    /// Of the step that is being followed.
    Odometer falls_;
    std::optional<TrialFight> fight_;
    TrialFight::Step step_;
    std::vector<int> sums_;
};

TableOdds sampled_odds(const Battle& battle, const Board& board, const Table* table, const Inquiry& inquiry,
                       Dice& dice) {
    TableOdds odds{.games = inquiry.games};
    StreamThrower thrower([&] { return dice; });
    for (int game = 0; game < inquiry.games; ++game) {
        inquiry.job.stop_if_asked();
        TrialFight fight(battle, board, thrower);
        fight.throw_on(table);
        fight.count_in(odds, 1.0 / inquiry.games);
    }
    return odds;
}

} // namespace

std::optional<TableOdds> odds_by_table(const Battle& battle, const Board& board, const Inquiry& inquiry, Dice& dice) {
    const Table* whole = board.rules.table(battle.results_table);
    if (whole == nullptr || (whole->is_secret && !inquiry.knows_secrets)) {
        return std::nullopt;
    }
    const Essentials essentials(*whole, board.rules, inquiry);
    const Table* table = essentials.first ? &essentials.rules.tables.at(*essentials.first) : nullptr;
    const Board plain{board.theatre, essentials.rules, board.relations,  board.holdings,  board.numbers,
                      board.day,     board.piece,      board.each_piece, board.yesterday, board.has_line_home};
    if (auto exact = EveryWay(battle, plain, table, essentials.asks(Fact::thrown), inquiry).odds()) {
        return exact;
    }
    return sampled_odds(battle, plain, table, inquiry, dice);
}

bool bears_on_result(Fact fact, const Table& table, const Rules& rules) {
    const Inquiry of_everything{.knows_secrets = true};
    return Essentials(table, rules, of_everything).asks(fact);
}

} // namespace vedette::house
