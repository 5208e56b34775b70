#include "pipeline/house/table_checks.hpp"

#include "limits/limits.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::house {
namespace {

std::optional<Span> span_in(const std::string& item) {
    const auto number = [](std::string_view text) {
        const auto value = parse_int(trim(text));
        return value && std::abs(long{*value}) <= limit::house_number ? value : std::nullopt;
    };
    for (const auto& [ending, is_upward] :
         {std::pair(std::string_view("+"), true), {"or more", true}, {"or less", false}, {"or fewer", false}}) {
        if (const auto end =
                item.ends_with(ending) ? number(item.substr(0, item.size() - ending.size())) : std::nullopt) {
            return is_upward ? Span{*end, limit::house_number} : Span{-limit::house_number, *end};
        }
    }
    const std::size_t word = item.find("to");
    const std::size_t cut = word != std::string::npos ? word : item.find('-', 1);
    const auto low = number(item.substr(0, cut));
    const auto high = cut == std::string::npos ? low : number(item.substr(cut + (word != std::string::npos ? 2 : 1)));
    return low && high ? std::optional(Span{std::min(*low, *high), std::max(*low, *high)}) : std::nullopt;
}

std::string from_to(long low, long high) {
    return low == high ? std::to_string(low) : fmt::format("{} to {}", low, high);
}

void check_rows(const Table& table, Diagnostics& diagnostics) {
    std::vector<std::pair<Span, const Row*>> spans;
    for (const Row& row : table.rows) {
        for (const Span& span : row.spans) {
            spans.emplace_back(span, &row);
        }
    }
    std::ranges::stable_sort(spans, {}, [](const auto& each) { return each.first.low; });
    for (std::size_t reaching = 0, index = 1; index < spans.size(); ++index) {
        const auto& [before, earlier] = spans[reaching];
        const auto& [span, row] = spans[index];
        if (span.low <= before.high) {
            diagnostics.error(
                row->where,
                fmt::format("the table {} has two rows for {}: this, and the one on line {}. Give it to one.",
                            table.name, from_to(span.low, std::min(span.high, before.high)), earlier->where.line));
        } else if (span.low > before.high + 1 && !table.is_deck) {
            diagnostics.error(
                row->where,
                fmt::format("the table {0} has no row for {1}. If nothing happens then, add <row on=\"{1}\"/>.",
                            table.name, from_to(before.high + 1, span.low - 1)));
        }
        reaching = span.high > before.high ? index : reaching;
    }
    if (table.rows.empty()) {
        diagnostics.error(table.where,
                          fmt::format("the table {} has no rows. Add some, as in <row on=\"1-6\"/>.", table.name));
    }
    if (table.is_deck && table.cards().size() > limit::table_rows) {
        diagnostics.error(table.where, fmt::format("this deck has over {} cards, which is the limit.",
                                                   with_commas(limit::table_rows)));
    }
}

/// Follows each table's throws on others.
class Chains {
public:
    Chains(const Rules& rules, Diagnostics& diagnostics) : rules_(rules), diagnostics_(diagnostics) {}

    bool is_sound() const { return is_sound_; }

    /// The most tables in a chain that begins with this one.
    std::size_t length_from(const Table& table) {
        if (const std::size_t* known = find_in(lengths_, &table)) {
            return *known;
        }
        std::size_t longest = 0;
        open_.push_back(table.name);
        for (const Row& row : table.rows) {
            for (const Effect& effect : row.effects) {
                if (effect.act == Act::throw_on && effect.index) {
                    longest = std::max(longest, follow(effect));
                }
            }
        }
        open_.pop_back();
        if (longest == limit::table_depth) {
            diagnostics_.error(table.where,
                               fmt::format("tables throw on each other over {} deep from here, which is the limit.",
                                           limit::table_depth));
            is_sound_ = false;
        }
        return lengths_[&table] = longest + 1;
    }

private:
    std::size_t follow(const Effect& effect) {
        const Table& next = rules_.tables.at(effect.index.value());
        const std::vector<std::string> ring(std::ranges::find(open_, next.name), open_.end());
        if (ring.empty()) {
            return length_from(next);
        }
        diagnostics_.error(
            effect.where,
            ring.size() == 1
                ? fmt::format("the table {} throws on itself. Write <again/> for that.", next.name)
                : fmt::format("the tables {} throw on each other in a ring. Take out one <throw>.", list_of(ring)));
        is_sound_ = false;
        return 0;
    }

    const Rules& rules_;
    Diagnostics& diagnostics_;
    std::vector<std::string> open_;
    std::map<const Table*, std::size_t> lengths_;
    bool is_sound_ = true;
};

} // namespace

std::vector<Span> spans_in(std::string_view typed) {
    std::vector<Span> spans;
    for (const std::string& item : split(replace_all(fold(typed), "−", "-"), ",;")) {
        const auto span = span_in(item);
        if (!span) {
            return {};
        }
        spans.push_back(*span);
    }
    return spans;
}

bool check_tables(const Rules& rules, Diagnostics& diagnostics) {
    Chains chains(rules, diagnostics);
    for (const Table& table : rules.tables) {
        check_rows(table, diagnostics);
        chains.length_from(table);
    }
    return chains.is_sound();
}

} // namespace vedette::house
