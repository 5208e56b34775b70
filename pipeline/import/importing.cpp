#include "pipeline/import/importing.hpp"

#include "pipeline/formats/campaign/campaign_file.hpp"
#include "pipeline/formats/campaign/includes.hpp"
#include "pipeline/import/fitting.hpp"
#include "pipeline/import/house_frame.hpp"
#include "pipeline/import/readers/armies.hpp"
#include "pipeline/import/readers/grid_draft.hpp"
#include "pipeline/import/readers/squares_sheet.hpp"
#include "pipeline/import/readers/tiled.hpp"
#include "pipeline/rules/parts.hpp"
#include "pipeline/stages/play/founding.hpp"
#include "pipeline/support/cures.hpp"
#include "pipeline/support/lists.hpp"
#include "pipeline/support/text.hpp"

#include <fmt/core.h>

namespace vedette::intake {
namespace {

/// Two sides with no troops, to stand until the armies are imported.
std::vector<xml::Node> empty_sides() {
    std::vector<xml::Node> sides(2, {.name = "side"});
    sides[0].set("name", "Blue").set("colour", "blue");
    sides[1].set("name", "Red").set("colour", "red");
    return sides;
}

std::string first_campaign_file(const Path& folder, const ImportChoices& choices) {
    const std::string name = choices.name.empty()
                                 ? std::filesystem::weakly_canonical(std::filesystem::absolute(folder) / "x")
                                       .parent_path()
                                       .filename()
                                       .string()
                                 : choices.name;
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- The seed makes the dice. Keep it secret from the players, and leave it as it is. -->
<campaign format="1" name="{}" start="{}" seed="{}">

  <!-- `vedette rules` on this folder lists the settings. Change one here as in <set name="fog" value="side"/>. -->
  <rules base="{}">
  </rules>

  <include file="map.xml"/>
  <include file="armies.xml"/>

  <!-- Without terms like these, the campaign goes on until you end it.
  <victory last-day="10">
    <hold place="Magdeburg"/>
  </victory>
  -->
</campaign>
)",
                       xml::escaped(name), xml::escaped(choices.start), random_seed(), xml::escaped(choices.rules));
}

class Importer {
public:
    Importer(const Path& folder, const ImportChoices& choices, Diagnostics& diagnostics)
        : folder_(folder), choices_(choices), diagnostics_(diagnostics),
          is_new_(!std::filesystem::exists(folder / "campaign.xml")) {}

    Imported run(const std::vector<Path>& files) {
        open_campaign();
        Sources sources = read_sources(files, numbers_of(frame_, empty_sides(), folder_), diagnostics_);
        if (sources.has_tables_alone() && !is_new_) {
            return run_for_tables(sources.tables);
        }
        offer_tables(sources.tables);
        make_map(sources);
        if (!map_ && (is_new_ || frame_.child("map") == nullptr)) {
            std::vector<Diagnostic> mistakes = diagnostics_.all();
            mistakes.push_back({.message = "There is no map yet. Import one with these files, or give a blank grid's "
                                           "columns and rows.",
                                .remedy = {Cure::give_size}});
            throw BadInput(std::move(mistakes));
        }
        const auto bare = tried(empty_sides(), false);
        if (sources.picture) {
            picture_ = fitted_picture(*sources.picture, choices_.pins, map_ ? *map_ : *frame_.child("map"), bare->map(),
                                      diagnostics_);
            keep_picture(*sources.picture);
        }
        make_sides(sources, bare->rules.on_day(1));
        tried(sides_.empty() ? empty_sides() : sides_, !sides_.empty());
        gather_files();
        return write_files();
    }

private:
    /// They are checked with the whole campaign, so they may name anything in it.
    Imported run_for_tables(const std::vector<TableSheet>& tables) {
        diagnostics_.stop_on_errors();
        offer_tables(tables);
        Diagnostics found;
        campaign_from_element(std::move(whole_), folder_, found);
        for (const Diagnostic& each : found.all()) {
            if (each.severity == Severity::error) {
                diagnostics_.add(each);
            }
        }
        diagnostics_.stop_on_errors();
        return write_files();
    }

    void offer_tables(const std::vector<TableSheet>& tables) {
        for (const TableSheet& sheet : tables) {
            const std::string file = file_for(sheet);
            files_[file] = xml::write({.name = "parts", .children = sheet.tables});
            put_among_rules(frame_, sheet);
            if (const auto old = put_among_rules(whole_, sheet)) {
                result_.to_do.push_back(
                    {fmt::format("Take out the table of the same name at {}:{}.", old->file, old->line)});
            }
            if (included_.contains(file)) {
                continue;
            }
            result_.to_do.push_back({fmt::format(R"(Put <include file="{}"/> inside <rules> in campaign.xml.)", file)});
            result_.to_do.push_back({fmt::format(
                sheet.is_by_odds
                    ? fmt::runtime(
                          R"(To settle battles by it, add <set name="combat" value="results-table"/> and <set name="combat.table" value="{}"/>.)")
                    : fmt::runtime(R"(A rule or an order can then use it, by <throw table="{}"/>.)"),
                xml::escaped(sheet.name))});
        }
    }

    /// Leaves its rules, and its map if no other is made.
    void open_campaign() {
        Diagnostics found;
        if (is_new_) {
            files_["campaign.xml"] = first_campaign_file(folder_, choices_);
        }
        auto root = is_new_ ? xml::parse(files_["campaign.xml"], "campaign.xml", found)
                            : read_with_includes(folder_, "campaign.xml", found, {"map.xml", "armies.xml"});
        found.stop_on_errors();
        frame_ = whole_ = std::move(root).value();
        for (const xml::Node& part : frame_.children) {
            included_.insert(part.name == "include" ? *part.find("file") : part.file);
            for (const xml::Node& inner : part.children) {
                included_.insert(inner.file);
            }
        }
        std::erase_if(frame_.children,
                      [](const xml::Node& part) { return part.name != "rules" && part.name != "map"; });
        keep_what_names_nobody(frame_, folder_);
    }

    void make_map(Sources& sources) {
        if (int{sources.has_atlas()} + int{!sources.squares.empty()} + int{sources.tiled.has_value()} > 1) {
            throw BadInput({},
                           "A map comes from one of these: a spreadsheet of squares, a Tiled map, or towns and roads "
                           "by their positions. Give only one.");
        }
        const MapChoices& wanted = choices_.map;
        if (sources.has_atlas()) {
            diagnostics_.stop_on_errors();
            tidy(sources.atlas, wanted, diagnostics_);
            const bool gridded = wanted.grid ? wanted.grid != GridKind::none : sources.atlas.towns.empty();
            map_ = (gridded ? grid_map_of : town_map_of)(sources.atlas, wanted, diagnostics_);
        } else if (!sources.squares.empty()) {
            map_ = map_of_squares(sources.squares, wanted, diagnostics_);
        } else if (sources.tiled) {
            TiledMap tiled = read_tiled(sources.tiled->bytes, sources.tiled->path, wanted, diagnostics_);
            map_ = std::move(tiled.map);
            if (!tiled.png.empty() && !sources.picture) {
                picture_ = std::move(tiled.picture);
                keep_picture({sources.tiled->path.filename().replace_extension(".png"), std::move(tiled.png)});
            }
        } else if (wanted.size) {
            map_ = GridDraft(*wanted.size, wanted.hex_layout(), wanted.miles, {}).element(diagnostics_);
        }
    }

    /// A new picture never takes the name of an old one, which the days already played still show.
    void keep_picture(const SourceFile& source) {
        const auto is_free = [&](const Path& name) {
            return !std::filesystem::exists(folder_ / name) || read_file(folder_ / name) == source.bytes;
        };
        Path name = source.path.filename();
        for (int count = 2; !is_free(name); ++count) {
            name = fmt::format("{}-{}{}", source.path.stem().string(), count, source.path.extension().string());
        }
        picture_->set("file", name.string());
        files_[name.string()] = source.bytes;
    }

    void make_sides(const Sources& sources, const Settings& settings) {
        sides_ = sides_of(army_rows_of(sources.armies, diagnostics_),
                          {settings.get(setting::measure), settings.get(setting::unit_steps)}, diagnostics_);
        if (sides_.size() == 1) {
            diagnostics_.error({sides_.front().file},
                               fmt::format("{} is the only side. Import every side's order of battle together.",
                                           *sides_.front().find("name")));
        } else if (sides_.empty() && !sources.players.empty()) {
            diagnostics_.error({sources.players.front().where.file},
                               "players are listed with their armies. Import the order of battle with this file.");
        } else {
            seat_players(sources.players, sides_, diagnostics_);
        }
    }

    /// The campaign that these sides would make with the map. Only the last trial stops for earlier mistakes.
    std::shared_ptr<const Campaign> tried(std::vector<xml::Node> sides, bool tell_advice) {
        xml::Node root = frame_;
        if (map_) {
            std::erase_if(root.children, [](const xml::Node& part) { return part.name == "map"; });
            root.children.push_back(*map_);
        }
        if (picture_) {
            auto& features = find_by(root.children, &xml::Node::name, "map")->children;
            std::erase_if(features, [](const xml::Node& part) { return part.name == "picture"; });
            features.push_back(*picture_);
        }
        sides.resize(std::max(sides.size(), std::size_t{2}), empty_sides().back());
        std::ranges::move(sides, std::back_inserter(root.children));
        Diagnostics found;
        const auto version = campaign_from_element(std::move(root), folder_, found);
        if (!version || tell_advice) {
            diagnostics_.add(found);
        }
        if (!version) {
            diagnostics_.stop_on_errors();
        }
        return version.value().campaign;
    }

    void offer(const std::string& file, const xml::Node& root, std::string_view where) {
        files_[file] = xml::write(root);
        if (!is_new_ && !included_.contains(file)) {
            result_.to_do.push_back({fmt::format("Put <include file=\"{}\"/> {}.", file, where)});
        }
    }

    void gather_files() {
        diagnostics_.stop_on_errors();
        if (map_) {
            if (picture_) {
                map_->children.insert(map_->children.begin(), *picture_);
            } else if (frame_.child("map") != nullptr && frame_.child("map")->child("picture") != nullptr) {
                diagnostics_.warn({}, "the new map has no picture. To keep the old one's, import that with it.");
            }
            offer("map.xml", *map_, "in campaign.xml, in place of its <map>");
        } else if (picture_) {
            offer("picture.xml", *picture_, "just before </map>, in place of any <picture>");
        }
        const bool needs_armies = included_.contains("armies.xml") && !std::filesystem::exists(folder_ / "armies.xml");
        if (!sides_.empty() || is_new_ || needs_armies) {
            offer("armies.xml", {.name = "parts", .children = sides_.empty() ? empty_sides() : sides_},
                  "in campaign.xml, in place of each <side>");
        }
        if (sides_.empty() && files_.contains("armies.xml")) {
            result_.to_do.push_back({"There are no troops yet.", {Cure::import_armies_again}});
        }
        result_.has_map = map_ || picture_;
    }

    Imported write_files() {
        std::erase_if(files_, [&](const auto& file) {
            const bool same = std::filesystem::is_regular_file(folder_ / file.first) &&
                              read_file(folder_ / file.first) == file.second;
            if (same && file.first.ends_with(".xml")) {
                result_.news.push_back(fmt::format("{} needs no change.", (folder_ / file.first).string()));
            }
            return same;
        });
        for (const auto& [name, bytes] : files_) {
            if (std::filesystem::exists(folder_ / name) && !choices_.again) {
                throw Failure(fmt::format("{} is there already, so nothing was written.", (folder_ / name).string()),
                              {Cure::import_again});
            }
        }
        // Each file comes after those that it names, so an import that is cut short leaves nothing that is half made.
        std::vector<std::string> names;
        std::ranges::transform(files_, std::back_inserter(names), [](const auto& file) { return file.first; });
        std::ranges::stable_sort(names, {}, [](const std::string& name) {
            return std::pair(name.ends_with(".xml"), name == "campaign.xml");
        });
        if (is_new_) {
            std::filesystem::create_directories(folder_ / "orders/1");
        }
        for (const std::string& name : names) {
            set_aside(folder_ / name);
            write_durably(folder_ / name, files_.at(name));
            result_.news.push_back(fmt::format("Wrote {}.", (folder_ / name).string()));
        }
        return std::move(result_);
    }

    void set_aside(const Path& path) {
        for (int count = 1; std::filesystem::exists(path); ++count) {
            const Path older = Path(path).replace_extension(fmt::format(".old-{}.xml", count));
            if (!std::filesystem::exists(older)) {
                move_durably(path, older);
                result_.news.push_back(fmt::format("Kept the old {} as {}.", path.filename().string(), older.string()));
            }
        }
    }

    const Path& folder_;
    const ImportChoices& choices_;
    Diagnostics& diagnostics_;
    bool is_new_;
    xml::Node whole_;
    xml::Node frame_;
    std::set<std::string> included_;
    std::optional<xml::Node> map_;
    std::optional<xml::Node> picture_;
    std::vector<xml::Node> sides_;
    std::map<std::string, std::string> files_;
    Imported result_;
};

} // namespace

Imported import_files(const Path& folder, const std::vector<Path>& files, const ImportChoices& choices,
                      Diagnostics& warnings) {
    return Importer(folder, choices, warnings).run(files);
}

std::vector<std::string> write_blank_spreadsheets(const Path& folder) {
    const Path blanks = data_folder() / "templates/spreadsheets";
    std::vector<std::string> paths;
    for (const std::string& name : names_in(blanks)) {
        if (std::filesystem::exists(paths.emplace_back((folder / name).string()))) {
            throw Failure(fmt::format("{} is there already, and is left alone. Choose another folder.", paths.back()));
        }
    }
    for (const std::string& name : names_in(blanks)) {
        write_durably(folder / name, read_file(blanks / name));
    }
    return paths;
}

} // namespace vedette::intake
