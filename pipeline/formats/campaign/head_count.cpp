#include "pipeline/formats/campaign/head_count.hpp"

#include "limits/limits.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

struct CountedKind {
    std::string_view things;
    std::size_t most = 0;
    std::vector<std::string_view> elements;
};

std::size_t count_beneath(const xml::Node& parent, const CountedKind& counted) {
    std::size_t count = 0;
    for (const xml::Node& child : parent.children) {
        count += (contains(counted.elements, child.name) ? 1 : 0) + count_beneath(child, counted);
    }
    return count;
}

} // namespace

bool check_head_count(const xml::Node& campaign, Diagnostics& diagnostics) {
    const std::vector<CountedKind> all{
        {"sides", limit::sides, {"side"}},
        {"players", limit::players, {"player"}},
        {"formations, headquarters and detachments",
         limit::pieces,
         {"formation", "headquarters", "garrison", "militia", "guerrillas"}},
        {"units", limit::units, {"infantry", "cavalry", "artillery", "machine-guns", "transport"}},
        {"numbers, formulas, rules, tables, orders and patterns",
         limit::house_things,
         {"number", "formula", "rule", "table", "order", "pattern"}},
    };
    bool is_within_limits = true;
    for (const CountedKind& counted : all) {
        if (const std::size_t count = count_beneath(campaign, counted); count > counted.most) {
            diagnostics.error({campaign.file}, fmt::format("the campaign has {} {}, and the limit is {}.",
                                                           with_commas(static_cast<long>(count)), counted.things,
                                                           with_commas(static_cast<long>(counted.most))));
            is_within_limits = false;
        }
    }
    return is_within_limits;
}

} // namespace vedette
