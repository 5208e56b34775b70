#pragma once

#include "pipeline/stages/orders/appointments.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>

#include <algorithm>

/// An open plain with one road, to try a stand-in on.
namespace vedette::plain {

inline std::string corps(const std::string& name, const std::string& at, int brigades, const std::string& more = {}) {
    std::string xml = fmt::format(R"(<formation name="{}" at="{}" {}>)", name, at, more);
    for (int number = 1; number <= brigades; ++number) {
        xml += fmt::format(R"(<infantry name="{} Brigade {}" strength="4000"/>)", name, number);
    }
    return xml + "</formation>";
}

struct Plain {
    std::string french;
    std::string prussian = corps("Far", "X9", 1);
    std::string settings = R"(<set name="supply.carried" value="99"/>)";
    std::string depots;
    Temperament temperament = Temperament::steady;
    std::string objective = "Burg";
    std::string victory;
};

/// The French are a stand-in's, and the Prussians stay where they are.
class Field : public kit::Sandbox {
public:
    explicit Field(const Plain& plain)
        : Sandbox(fmt::format(R"(<campaign format="1" name="The Plain" start="1813-05-01" seed="plain">
<rules base="1813">{}</rules>
<map grid="square" columns="24" rows="9">
  <town name="Home" at="B5"/><town name="Burg" at="M5"/><town name="Fort" at="H5" walled="yes"/><road class="main" path="A5 X5"/>
</map>
<side name="French" entry="A1-A9">{}<army name="French Army">{}</army></side>
<side name="Prussian" entry="X1-X9"><army name="Prussian Army">{}</army></side>
{}</campaign>)",
                              plain.settings, plain.depots, plain.french, plain.prussian, plain.victory)),
          stand_in_{.side = french(), .temperament = plain.temperament, .objective = map().find(plain.objective)} {}

    const SideKey& french() const { return campaign().theatre->sides.front().key; }
    const Piece& named(const std::string& name) const {
        return std::ranges::find(position().pieces, name, [](const auto& each) { return each.second.name; })->second;
    }
    int apart(const std::string& name, Place from) const {
        return map().geometry->distance(named(name).at.value(), from);
    }

    DayOrders his_orders() const {
        return with_orders_of({{stand_in_, Audience::of(french())}}, {}, campaign(), position(),
                              Network(campaign().theatre->map));
    }

    Order order_for(const std::string& name) const {
        for (const Instruction& each : his_orders().instructions) {
            if (each.piece == named(name).key) {
                return each.order;
            }
        }
        throw Failure("no order for " + name);
    }

    void play_days(int days) {
        for (; days > 0; --days) {
            order(his_orders());
            day();
        }
    }

private:
    StandIn stand_in_;
};

} // namespace vedette::plain
