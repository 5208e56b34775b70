#include "pipeline/formats/orders/names.hpp"
#include "pipeline/support/english.hpp"
#include "pipeline/support/lists.hpp"

#include <fmt/core.h>

namespace vedette::orders {
namespace {

constexpr Phrases between_units = ",|-|/|.|and|then|followed by|to|:";

std::string unit_names(const std::vector<Unit>& units, std::string_view last) {
    std::vector<std::string> names;
    names.reserve(units.size());
    for (const Unit& unit : units) {
        names.push_back(unit.name);
    }
    return list_of(names, last);
}

/// A unit's whole name may have marks in it that would otherwise end it.
const Unit* take_whole_unit_name(Cursor& cursor, const Piece& piece, const std::vector<UnitKey>& named) {
    for (const Unit& unit : piece.units) {
        const std::vector<Token> name = tokenise(unit.name);
        Cursor after = cursor;
        after.skip(name.size());
        if (!contains(named, unit.key) &&
            std::ranges::equal(name, after.since(cursor), {}, &Token::text, &Token::text) && !name.empty() &&
            (after.done() || after.sees(between_units))) {
            cursor = after;
            return &unit;
        }
    }
    return nullptr;
}

/// One unit, or all that are left of an arm.
std::vector<Unit> units_called(Tokens words, const Piece& piece, const std::vector<UnitKey>& named) {
    Terms terms = terms_of(words);
    const bool the_rest = terms.erase("rest") + terms.erase("remaining") + terms.erase("other") > 0;
    std::vector<Unit> found;
    for (const Unit& unit : piece.units) {
        const Terms known = terms_of(fmt::format("{} {} {} {}", unit.name, name_of(unit.arm), name_of(unit.type),
                                                 unit.arm == Arm::cavalry ? "horse" : ""));
        if (std::ranges::includes(known, terms) && !contains(named, unit.key)) {
            found.push_back(unit);
        }
    }
    const bool whole_arm = terms.size() == 1 && enum_named<Arm>(*terms.begin());
    // "1 Brigade" is "1 Brigade (2 Division)", although "2 Brigade (1 Division)" has its words too.
    const auto is_other = [&](const Unit& unit) {
        return !unit.name.ends_with(')') || terms_of(unit.name.substr(0, unit.name.rfind(" ("))) != terms;
    };
    if (!whole_arm && !the_rest && !std::ranges::all_of(found, is_other)) {
        std::erase_if(found, is_other);
    }
    if (found.size() > 1 && !whole_arm && !the_rest) {
        throw Unclear{fmt::format("\"{}\" could be {}. Which is meant?", typed_text(words), unit_names(found, "or"))};
    }
    if (found.empty() && !the_rest) {
        throw Unclear{fmt::format("\"{}\" is not a unit of {}, or is named twice. Its units are {}.", typed_text(words),
                                  piece.name, piece.units.empty() ? "none" : unit_names(piece.units, "and"))};
    }
    return found;
}

} // namespace

std::vector<UnitKey> take_units(Cursor& cursor, const Piece& piece) {
    std::vector<UnitKey> named;
    for (cursor.take_all(between_units); !cursor.done(); cursor.take_all(between_units)) {
        if (const Unit* unit = take_whole_unit_name(cursor, piece, named)) {
            named.push_back(unit->key);
            continue;
        }
        const Cursor start = cursor;
        while (!cursor.done() && !cursor.sees(between_units)) {
            cursor.skip();
        }
        for (const Unit& unit : units_called(cursor.since(start), piece, named)) {
            named.push_back(unit.key);
        }
    }
    return named;
}

} // namespace vedette::orders
