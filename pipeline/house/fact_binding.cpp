#include "pipeline/house/fact_binding.hpp"

#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::house {
namespace {

using formula::Mistake;
using formula::Syntax;

/// Reads what is in one fact's brackets.
class Brackets {
public:
    Brackets(const Syntax& name, const FactDeclaration& declared, const Rules& rules, const Names& names)
        : name_(name), declared_(declared), rules_(rules), names_(names), left_(name.arguments) {}

    void read(Query& query) {
        switch (declared_.asks) {
        case Asks::nothing: break;
        case Asks::steps: next(); break;
        case Asks::name: read_name(query); break;
        case Asks::ground: query.word = one_of(names_among(names_.theatre.map->grounds), "ground"); break;
        case Asks::order: query.word = one_of(order_names(), "order"); break;
        case Asks::places: read_places(query); break;
        case Asks::side: query.side = side(); break;
        case Asks::any_side: query.side = left_.empty() ? std::nullopt : std::optional(side()); break;
        case Asks::side_and_places:
            query.side = left_.size() > 1 ? std::optional(side()) : std::nullopt;
            read_places(query);
            break;
        case Asks::side_and_number: read_side_and_number(query); break;
        }
        if (!left_.empty()) {
            throw misuse();
        }
    }

private:
    Mistake misuse() const {
        return {name_.at, fmt::format("{} is not written so. Write it as in {}.", declared_.name, declared_.example)};
    }

    const Syntax& next() {
        if (left_.empty()) {
            throw misuse();
        }
        return std::exchange(left_, left_.subspan(1)).front();
    }

    /// One word may go without its quotes.
    const Syntax& next_text() {
        const Syntax& text = next();
        if (text.kind != Syntax::Kind::text &&
            (text.kind != Syntax::Kind::name || !text.owner.empty() || !text.arguments.empty())) {
            throw misuse();
        }
        return text;
    }

    std::string one_of(const std::vector<std::string>& choices, std::string_view what) {
        const Syntax& text = next_text();
        if (std::ranges::none_of(choices, [&](const std::string& each) { return key_of(each) == key_of(text.text); })) {
            throw Mistake{text.at,
                          fmt::format("there is no {} '{}'. {}", what, text.text, suggest(text.text, choices))};
        }
        return key_of(text.text);
    }

    std::vector<std::string> order_names() const {
        std::vector<std::string> all = names_among(rules_.orders);
        std::ranges::move(all_names<Verb>(), std::back_inserter(all));
        return all;
    }

    SideKey side() {
        const Syntax& text = next_text();
        const Side* named = names_.theatre.side_named(text.text);
        if (named == nullptr) {
            throw Mistake{text.at, fmt::format("there is no side '{}'. {}", text.text,
                                               suggest(text.text, names_.theatre.side_names()))};
        }
        return named->key;
    }

    void read_name(Query& query) {
        const Syntax& text = next_text();
        query.word = fold(text.text);
        if (const Side* named = names_.theatre.side_named(text.text)) {
            query.side = named->key;
            return;
        }
        std::vector<std::string> all = names_.of_owners();
        for (std::vector<std::string> more : {all_names<Arm>(), all_names<PieceKind>(), names_among(rules_.patterns)}) {
            std::ranges::move(more, std::back_inserter(all));
        }
        for (const Piece& piece : names_.pieces) {
            all.insert(all.end(), {piece.key.text, piece.army, piece.group, piece.commander});
        }
        std::erase(all, "");
        if (const auto place = names_.theatre.map->find(text.text)) {
            query.places = {*place};
        } else if (std::ranges::none_of(all, [&](const std::string& each) { return fold(each) == query.word; })) {
            throw Mistake{text.at, fmt::format("nobody is called '{}'. {}", text.text, suggest(text.text, all))};
        }
    }

    void read_places(Query& query) {
        const Syntax& text = next_text();
        const Map& map = *names_.theatre.map;
        query.of_target = text.kind == Syntax::Kind::name && key_of(text.text) == "target";
        for (const std::string& item : split(query.of_target ? "" : text.text, ",;")) {
            const std::vector<std::string> corners = split(item, "-");
            if (const auto place = map.find(item)) {
                query.places.push_back(*place);
            } else if (corners.size() == 2 && map.find(corners[0]) && map.find(corners[1])) {
                std::ranges::copy(map.geometry->block(*map.find(corners[0]), *map.find(corners[1])),
                                  std::back_inserter(query.places));
            } else {
                throw Mistake{text.at, map.why_not(item)};
            }
        }
        if (query.places.empty() && !query.of_target) {
            throw misuse();
        }
        std::ranges::sort(query.places);
    }

    void read_side_and_number(Query& query) {
        if (left_.size() > 1 || (left_.size() == 1 && rules_.number(left_[0].text) == nullptr &&
                                 names_.theatre.side_named(left_[0].text) != nullptr)) {
            query.side = side();
        }
        if (!left_.empty()) {
            std::vector<std::string> of_places;
            for (const Number& number : rules_.numbers) {
                if (number.level == Level::place) {
                    of_places.push_back(number.name);
                }
            }
            query.number = static_cast<std::size_t>(rules_.number(one_of(of_places, "number of places called")) -
                                                    rules_.numbers.data());
        }
    }

    const Syntax& name_;
    const FactDeclaration& declared_;
    const Rules& rules_;
    const Names& names_;
    std::span<const Syntax> left_;
};

Mistake unknown_name(const Syntax& name, const Rules& rules) {
    std::vector<std::string> all;
    std::ranges::transform(rules.numbers, std::back_inserter(all), &Number::key);
    std::ranges::transform(rules.formulas, std::back_inserter(all),
                           [](const NamedFormula& each) { return key_of(each.name); });
    for (const FactDeclaration& each : declared_facts()) {
        all.emplace_back(each.name);
    }
    for (const FunctionDeclaration& each : declared_functions()) {
        all.emplace_back(each.name);
    }
    const auto best = nearest(name.text, all);
    return {name.at,
            fmt::format("there is nothing called \"{}\". {}", name.text,
                        best ? fmt::format("Did you mean \"{}\"?", *best)
                             : "If it is a number of your own, add a <number> for it. Text goes in single quotes.")};
}

std::string spelling_of(const Syntax& name, const Who& whose) {
    std::vector<std::string> arguments;
    arguments.reserve(name.arguments.size());
    for (const Syntax& each : name.arguments) {
        arguments.push_back(each.kind == Syntax::Kind::number ? each.number.text()
                            : each.kind == Syntax::Kind::text ? '\'' + each.text + '\''
                            : each.kind == Syntax::Kind::name ? each.text
                                                              : "…");
    }
    return (whose.typed.empty() ? "" : whose.typed + '.') + name.text +
           (arguments.empty() ? "" : '(' + join(arguments, ", ") + ')');
}

} // namespace

Query query_for(const Syntax& name, const Who& whose, const Rules& rules, const Names& names) {
    Query query{.whose = whose, .spelling = spelling_of(name, whose)};
    const auto facts = declared_facts();
    const FactDeclaration* declared = find_by(facts, &FactDeclaration::name, key_of(name.text));
    if (const Number* number = rules.number(name.text); number != nullptr && name.arguments.empty()) {
        query.number = static_cast<std::size_t>(number - rules.numbers.data());
    } else if (declared != nullptr) {
        query.fact = declared->fact;
        Brackets(name, *declared, rules, names).read(query);
    } else if (number != nullptr) {
        throw Mistake{
            name.at,
            fmt::format("{0} is a number, and takes no brackets. For somebody else's, write French.{0}.", name.text)};
    } else {
        throw unknown_name(name, rules);
    }
    return query;
}

std::vector<std::string> words_for(const Piece& piece) {
    std::vector<std::string> words{std::string(name_of(piece.kind)), std::string(name_of(leading_arm(piece.units)))};
    for (const std::string* word :
         {&piece.name, &piece.key.text, &piece.army, &piece.group, &piece.commander, &piece.pattern}) {
        if (!word->empty()) {
            words.push_back(fold(*word));
        }
    }
    return words;
}

} // namespace vedette::house
