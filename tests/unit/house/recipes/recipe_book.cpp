#include "tests/unit/house/recipes/recipe_book.hpp"

#include "pipeline/formats/xml/attribute.hpp"
#include "pipeline/house/binding.hpp"
#include "pipeline/support/lists.hpp"
#include "tests/kit/sandbox/sandbox.hpp"

#include <fmt/core.h>

namespace vedette::recipes {
namespace {

using xml::attribute_of;

std::string filled_in(std::string text, const xml::Node& row) {
    for (const xml::Attribute& column : row.attributes) {
        text = replace_all(std::move(text), '[' + column.name + ']', column.value);
    }
    return text;
}

void fill_in(xml::Node& node, const xml::Node& row) {
    node.text = filled_in(node.text, row);
    for (xml::Attribute& attribute : node.attributes) {
        attribute.value = filled_in(attribute.value, row);
    }
    for (xml::Node& child : node.children) {
        fill_in(child, row);
    }
}

void amend(xml::Node& node, const xml::Node& changes) {
    for (const xml::Attribute& attribute : changes.attributes) {
        node.set(attribute.name, attribute.value);
    }
    for (const xml::Node& change : changes.children) {
        const auto same = std::ranges::find_if(node.children, [&](const xml::Node& child) {
            return child.name == change.name && attribute_of(child, "name") == attribute_of(change, "name") &&
                   (change.find("name") != nullptr || change.name == "rules" || change.name == "map");
        });
        if (same != node.children.end()) {
            amend(*same, change);
        } else {
            node.children.push_back(change);
        }
    }
}

std::string listed_or_none(const std::vector<std::string>& items, std::string_view between) {
    return items.empty() ? "none" : join(items, between);
}

std::string news_in(const View& view) {
    std::vector<std::string> texts;
    std::ranges::transform(events_of<NewsTold>(view.events), std::back_inserter(texts), &NewsTold::text);
    return listed_or_none(texts, " ");
}

std::string side_or_none(const SideKey* side) {
    return side != nullptr ? side->text : "none";
}

std::optional<std::string> fact_of_campaign(const kit::Sandbox& game, const std::string& fact) {
    const Position& position = game.position();
    if (fact == "verdict") {
        return position.verdict ? position.verdict->winner.value_or(SideKey{"draw"}).text : "none";
    }
    if (fact == "news" || fact == "public-news") {
        return news_in(game.view(fact == "news" ? Audience::umpire() : Audience::the_public()));
    }
    if (fact == "battles") {
        return std::to_string(position.battles.size());
    }
    if (fact == "winner") {
        return position.battles.at(0).result.value().winner.value_or(SideKey{"draw"}).text;
    }
    if (fact == "date") {
        const Date date = game.view().date();
        return fmt::format("{}-{:02}-{:02}", date.year, date.month, date.day);
    }
    return std::nullopt;
}

std::optional<std::string> fact_of_side(const kit::Sandbox& game, const SideKey& side, const std::string& fact) {
    const View view = game.view(Audience::of(side));
    std::vector<std::string> items;
    if (fact == "news") {
        return news_in(view);
    }
    if (fact == "out") {
        return contains(view.defeated, side) ? "yes" : "no";
    }
    if (fact == "sees") {
        std::ranges::transform(view.sightings, std::back_inserter(items), &Sighting::name);
    } else if (fact == "formations") {
        for (const auto& [key, piece] : game.position().pieces) {
            items.insert(items.end(), piece.side == side && piece.at ? 1 : 0, piece.name);
        }
    } else if (fact == "excuses") {
        std::ranges::transform(events_of<HouseOrderEnded>(view.events), std::back_inserter(items),
                               &HouseOrderEnded::excuse);
        std::erase(items, "");
    } else {
        return std::nullopt;
    }
    return listed_or_none(items, ", ");
}

std::optional<std::string> fact_of_piece(const kit::Sandbox& game, const Piece& piece, const std::string& fact) {
    if (fact == "at") {
        const Town* town = piece.at ? game.map().town_at(*piece.at) : nullptr;
        return town != nullptr ? town->name : piece.at ? game.map().reference(*piece.at) : "none";
    }
    if (fact == "strength" || fact == "supplies") {
        return std::to_string(fact == "strength" ? piece.strength() : piece.supplies);
    }
    if (fact == "dice") {
        const Battle& battle = game.position().battles.at(0);
        return std::to_string(battle.pools.at(piece.key == battle.attacker ? 0 : 1).dice());
    }
    return std::nullopt;
}

std::string fact_of(const kit::Sandbox& game, const std::string& whose, const std::string& fact) {
    const std::vector<Piece> pieces = game.view().pieces;
    const auto owner = whose.empty() ? Owner{} : house::Names{*game.campaign().theatre, pieces}.find(whose);
    if (!owner) {
        return "not there";
    }
    std::optional<std::string> answer;
    if (owner->piece) {
        answer = fact_of_piece(game, game.piece(owner->piece->text), fact);
    } else if (owner->side) {
        answer = fact_of_side(game, *owner->side, fact);
    } else if (!owner->place) {
        answer = fact_of_campaign(game, fact);
    } else if (fact == "holder") {
        answer = side_or_none(find_in(game.position().holdings, *owner->place));
    }
    if (answer) {
        return *answer;
    }
    const int value = game.number(fact, whose);
    const house::Number* number = game.campaign().rules.house->number(fact);
    return number->words.empty() ? std::to_string(value) : number->spelt(value);
}

void take_step(kit::Sandbox& game, const xml::Node& step) {
    if (step.name == "order") {
        game.order(step.text);
    } else if (step.name == "ruling") {
        game.rule(step.text);
    } else if (step.name == "result") {
        game.give_result(replace_all(step.text, " / ", "\n"));
    } else if (step.name == "dice") {
        std::vector<int> dice;
        std::ranges::transform(split(step.text, " "), std::back_inserter(dice),
                               [](const std::string& face) { return parse_int(face).value(); });
        const std::string subject = attribute_of(step, "of");
        const auto place = subject.empty() ? std::nullopt : game.map().find(subject);
        game.give_dice(attribute_of(step, "for"), dice, place ? game.map().geometry->key(*place) : subject);
    } else if (step.name == "day") {
        for (int left = parse_int(attribute_of(step, "times")).value_or(1); left > 0; --left) {
            game.day();
        }
    } else if (step.name == "move") {
        game.move();
    } else if (step.name == "fight") {
        game.fight_by_computer();
    } else if (step.name == "night") {
        game.night();
    } else {
        throw Failure("there is no step <" + step.name + ">");
    }
}

void play_row(const Case& recipe, const xml::Node& row, std::vector<std::string>& found) {
    xml::Node campaign = recipe.campaign;
    xml::Node script = recipe.script;
    if (const xml::Node* changes = script.child("campaign")) {
        amend(campaign, *changes);
    }
    fill_in(campaign, row);
    fill_in(script, row);
    std::erase_if(script.children,
                  [](const xml::Node& step) { return step.name == "with" || step.name == "campaign"; });
    int line = script.line;
    const auto report = [&](const std::string& what) {
        found.push_back(
            fmt::format("line {}{}: {}", line, row.line == 0 ? "" : fmt::format(", with line {}", row.line), what));
    };
    try {
        kit::Sandbox game(xml::write(campaign));
        int checks = 0;
        for (const xml::Node& step : script.children) {
            line = step.line;
            if (step.name != "expect") {
                take_step(game, step);
                continue;
            }
            for (const xml::Attribute& wanted : step.attributes) {
                if (wanted.name == "of") {
                    continue;
                }
                ++checks;
                if (const std::string got = fact_of(game, attribute_of(step, "of"), wanted.name); got != wanted.value) {
                    report(fmt::format(R"({} is "{}", not "{}")", wanted.name, got, wanted.value));
                }
            }
        }
        if (checks == 0) {
            report("nothing is expected");
        }
    } catch (const std::exception& trouble) {
        report(trouble.what());
    }
}

} // namespace

std::vector<Case> cases_in(std::string_view text, const std::string& file) {
    Diagnostics found;
    const auto root = xml::parse(text, file, found);
    found.stop_on_errors();
    const std::vector<xml::Node>& children = root.value().children;
    std::vector<Case> cases;
    for (const xml::Node& child : children) {
        if (&child == &children.front() ? child.name != "campaign" : child.name != "case") {
            throw BadInput({file, child.line}, "a file of recipes has a <campaign>, and then each <case>.");
        }
        if (child.name == "case") {
            cases.push_back(
                {fmt::format("{}:{}", file, child.line), attribute_of(child, "name"), children.front(), child});
        }
    }
    return cases;
}

std::vector<Case> all_cases() {
    const Path top = data_folder() / "tests/cases/recipes";
    std::vector<Case> cases;
    for (const Path folder : {"facts", "outside", "ready"}) {
        for (const std::string& name : names_in(top / folder)) {
            std::ranges::move(cases_in(read_file(top / folder / name), (folder / name).string()),
                              std::back_inserter(cases));
        }
    }
    return cases;
}

std::vector<std::string> disappointments_of(const Case& recipe) {
    std::vector<std::string> found;
    for (const xml::Node& row : recipe.script.children) {
        if (row.name == "with") {
            play_row(recipe, row, found);
        }
    }
    if (recipe.script.child("with") == nullptr) {
        play_row(recipe, {}, found);
    }
    return found;
}

} // namespace vedette::recipes
