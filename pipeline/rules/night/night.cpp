#include "pipeline/rules/night/night.hpp"

#include "pipeline/rules/night/regroup.hpp"
#include "pipeline/rules/night/supply.hpp"
#include "pipeline/rules/parts.hpp"

namespace vedette {

void pass_night(const Game& game) {
    for (const NightPart part : game.settings.get(setting::night)) {
        switch (part) {
        case NightPart::eat: eat(game); break;
        case NightPart::collect: collect(game); break;
        case NightPart::draw: draw(game); break;
        case NightPart::regroup: regroup(game); break;
        }
    }
}

} // namespace vedette
