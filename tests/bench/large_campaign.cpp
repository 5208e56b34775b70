#include "tests/bench/large_campaign.hpp"

#include "pipeline/model/grid.hpp"

#include <fmt/core.h>

namespace vedette::bench {
namespace {

constexpr int march_length = 9;
constexpr int lane_width = march_length + 2;
constexpr int road_spacing = 10;
constexpr int corps_in_army = 4;
constexpr int corps_of_player = 3;

class Layout {
public:
    explicit Layout(const LargeCampaign& campaign)
        : campaign_(campaign), grid_(make_squares({campaign.across, campaign.across})),
          lanes_(campaign.across / lane_width) {}

    std::string map() const {
        const int last = campaign_.across - 1;
        std::string xml = fmt::format("<map grid=\"square\" columns=\"{0}\" rows=\"{0}\">\n", campaign_.across);
        for (int line = road_spacing / 2; line <= last; line += road_spacing) {
            xml += fmt::format("<road class=\"main\" path=\"{} {}\"/><road path=\"{} {}\"/>\n", at(0, line),
                               at(last, line), at(line, 0), at(line, last));
            for (int row = road_spacing / 2; row + 3 <= last && line + 3 <= last; row += road_spacing) {
                xml += fmt::format("<town name=\"Burg {}-{}\" at=\"{}\"/><terrain kind=\"woods\" at=\"{}-{}\"/>\n",
                                   line, row, at(line, row), at(line + 2, row + 2), at(line + 3, row + 3));
            }
        }
        for (int bank = 3 * lane_width; bank <= last; bank += 3 * lane_width) {
            xml += "<river borders=\"";
            for (int row = 0; row <= last; ++row) {
                xml += fmt::format("{}|{} ", at(bank - 1, row), at(bank, row));
            }
            xml += "\"/>\n";
        }
        return xml + "</map>\n";
    }

    std::string side(bool is_french) const {
        const int half = campaign_.corps / 2;
        const int edge = is_french ? 0 : campaign_.across - 1;
        std::string xml = fmt::format("<side name=\"{}\" entry=\"{}-{}\">\n", is_french ? "French" : "Prussian",
                                      at(0, edge), at(campaign_.across - 1, edge));
        for (int player = is_french ? 0 : 1; player < campaign_.players; player += 2) {
            const int first = first_corps_of(player);
            xml += fmt::format("<player name=\"{}\" commands=\"{}, {}, {}\"/>\n", LargeCampaign::name_of_player(player),
                               name_of(first), name_of(first + 1), name_of(first + 2));
        }
        for (int first = is_french ? 0 : half, army = 0; army < half / corps_in_army; ++army, first += corps_in_army) {
            xml +=
                fmt::format("<depot at=\"{}\" supplies=\"4\"{}/>\n<army name=\"Army {}\"><headquarters "
                            "commander=\"General {}\" with=\"{}\"/>\n",
                            place_of(first, 1), army == 0 ? " main=\"yes\"" : "", first + 1, first + 1, name_of(first));
            for (int corps = first; corps < first + corps_in_army; ++corps) {
                xml += formation(corps);
            }
            xml += "</army>\n";
        }
        return xml + "</side>\n";
    }

    std::string orders(int day) const {
        std::string text;
        for (int corps = 0; corps < campaign_.corps; ++corps) {
            const int days_out = day - 1 + (campaign_.staggered ? corps % 3 : 0);
            if (day == 1 || days_out % 3 == 0) {
                text += fmt::format("{} move to {}\n", name_of(corps),
                                    place_of(corps, days_out / 3 % 2 == 0 ? march_length : 0));
            }
        }
        return text;
    }

    std::vector<LargeCampaign::March> long_marches(int player, int choice) const {
        std::vector<LargeCampaign::March> marches;
        const int last = campaign_.across - 1;
        for (int corps = first_corps_of(player); std::ssize(marches) < corps_of_player; ++corps) {
            const bool is_western = corps % (campaign_.corps / 2) % lanes_ < lanes_ / 2;
            const int inwards = (corps + choice) % march_length;
            const int back = (corps + (choice * 3)) % (campaign_.across / 4);
            marches.push_back(
                {name_of(corps), at(is_western ? last - inwards : inwards, player % 2 == 0 ? last - back : back)});
        }
        return marches;
    }

private:
    int first_corps_of(int player) const { return (player % 2 * campaign_.corps / 2) + (player / 2 * corps_of_player); }

    std::string at(int column, int row) const { return grid_->name({column * campaign_.across + row}); }

    std::string name_of(int corps) const {
        const int half = campaign_.corps / 2;
        return fmt::format("{} {} Corps", corps % half + 1, corps < half ? "French" : "Prussian");
    }

    /// Each side's ranks are spread evenly from its front rank to its own edge.
    std::string place_of(int corps, int east) const {
        const int half = campaign_.corps / 2;
        const int ranks = (half + lanes_ - 1) / lanes_;
        const int back = corps % half / lanes_ * (campaign_.across / 2 - 2) / ranks;
        return at(corps % half % lanes_ * lane_width + east,
                  corps < half ? campaign_.across / 2 - 2 - back : campaign_.across / 2 + 1 + back);
    }

    std::string formation(int corps) const {
        std::string xml = fmt::format("<formation name=\"{}\" at=\"{}\">", name_of(corps), place_of(corps, 0));
        for (int brigade = 1; brigade <= 4; ++brigade) {
            xml += fmt::format(R"(<infantry name="{} Infantry Brigade" strength="4000"/>)", 4 * corps + brigade);
        }
        return xml + fmt::format("<cavalry name=\"{0} Cavalry Brigade\" strength=\"1000\"/><artillery name=\"{0} Corps "
                                 "Artillery\" strength=\"1000\"/></formation>\n",
                                 corps + 1);
    }

    const LargeCampaign& campaign_;
    std::shared_ptr<const Geometry> grid_;
    int lanes_;
};

} // namespace

std::string LargeCampaign::name_of_player(int player) {
    return fmt::format("Player {}", player + 1);
}

std::vector<LargeCampaign::March> LargeCampaign::long_marches(int player, int choice) const {
    return Layout(*this).long_marches(player, choice);
}

void LargeCampaign::write(const kit::Folder& folder) const {
    const Layout layout(*this);
    // They never rest, so they must carry food for the whole campaign.
    folder.write("campaign.xml",
                 fmt::format(R"(<campaign format="1" name="The Great Parade" start="1813-05-01" seed="parade">
<rules base="1813"><set name="supply.carried" value="999"/>{}</rules>
{}{}{}</campaign>)",
                             house_rules, layout.map(), layout.side(true), layout.side(false)));
    for (int day = 1; day <= days; ++day) {
        folder.write(fmt::format("orders/{}/umpire.txt", day), layout.orders(day));
    }
}

} // namespace vedette::bench
