#include "renderers/picture/picture.hpp"
#include "tests/unit/import/imported.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <libdeflate.h>

namespace vedette::intake {
namespace {

using testing::HasSubstr;

constexpr std::string_view three_by_two =
    R"(orientation="orthogonal" width="3" height="2" tilewidth="30" tileheight="20")";

std::string packed_data(const std::string& bytes, const std::string& packing) {
    std::string packed = bytes;
    if (!packing.empty()) {
        libdeflate_compressor* packer = libdeflate_alloc_compressor(1);
        packed.resize(bytes.size() + 100);
        packed.resize((packing == "gzip" ? libdeflate_gzip_compress : libdeflate_zlib_compress)(
            packer, bytes.data(), bytes.size(), packed.data(), packed.size()));
        libdeflate_free_compressor(packer);
    }
    const std::unique_ptr<gchar, decltype(&g_free)> text(
        g_base64_encode(reinterpret_cast<const guchar*>(packed.data()), packed.size()), g_free);
    return fmt::format(R"(<data encoding="base64" compression="{}">{}</data>)", packing, text.get());
}

ImportOutcome tiled_trial(std::string_view shape, const std::string& data, const ImportChoices& choices = {}) {
    return import_of(
        {{"a.tmx", fmt::format(R"(<map {}><tileset firstgid="1" source="linked/set.tsx"/><layer name="Ground">{}</layer>
            <objectgroup name="Towns"><object name="Burg" class="city" x="70" y="30"/></objectgroup></map>)",
                               shape, data)},
         {"linked/set.tsx",
          R"(<tileset tilewidth="30" tileheight="20"><image source="quarters.png"/><tile id="0" class="Forest"/>
            <tile id="1"><properties><property name="road" type="bool" value="true"/></properties></tile></tileset>)"},
         {"linked/quarters.png", read_file(data_folder() / "tests/cases/picture/quarters.png")}},
        choices);
}

const std::string six_tiles = "<data encoding=\"csv\">1,2147483649,3,\n2,2,2</data>";

TEST(Tiled, ReadsEveryWayOfSavingALayer) {
    const ImportOutcome plain = tiled_trial(three_by_two, six_tiles);
    EXPECT_THAT(plain.made("map.xml"), HasSubstr(R"(
  <town name="Burg" at="C2" size="city"/>
  <terrain kind="woods" at="A1 B1"/>
  <road path="A2 C2"/>
)"));
    EXPECT_THAT(plain.said, HasSubstr("count as open ground: 3 (as at C1)."));
    const std::string bytes("\1\0\0\0\1\0\0\x80\3\0\0\0\2\0\0\0\2\0\0\0\2\0\0\0", 24);
    for (const char* packing : {"", "zlib", "gzip"}) {
        EXPECT_EQ(tiled_trial(three_by_two, packed_data(bytes, packing)).made("map.xml"), plain.made("map.xml"))
            << packing;
    }
}

TEST(Tiled, TakesTheUmpiresWordForATile) {
    EXPECT_THAT(tiled_trial(three_by_two, six_tiles, {{.tiles = {{3, "marsh"}}}}).made("map.xml"),
                HasSubstr(R"(<terrain kind="marsh" at="C1"/>)"));
}

TEST(Tiled, LaysItsTilesAsTheMapsPicture) {
    const picture::Pixels pixels = picture::pixels_of(tiled_trial(three_by_two, six_tiles).made("a.png"), 90);
    const auto colour_at = [&](int x, int y) {
        const auto first = pixels.rgb.begin() + 3L * (y * pixels.width + x);
        return std::vector<int>(first, first + 3);
    };
    EXPECT_THAT(colour_at(15, 10), testing::ElementsAre(200, 30, 30));
    EXPECT_THAT(colour_at(75, 10), testing::ElementsAre(30, 30, 200));
    EXPECT_THAT(colour_at(45, 30), testing::ElementsAre(30, 160, 30));
}

TEST(Tiled, KeepsTheWayThatHexesAreStaggered) {
    const auto map_for = [](std::string_view stagger) {
        const std::string shape = replace_all(std::string(three_by_two), "orthogonal", "hexagonal");
        return tiled_trial(fmt::format(R"({} hexsidelength="10" {})", shape, stagger), six_tiles).made("map.xml");
    };
    EXPECT_THAT(map_for(R"(staggeraxis="x" staggerindex="odd")"),
                HasSubstr(R"(grid="hex" columns="3" rows="2" miles="5">)"));
    EXPECT_THAT(map_for(R"(staggeraxis="y" staggerindex="even")"),
                HasSubstr(R"(miles="5" hexes="pointy" shifted="odd">)"));
}

TEST(Tiled, UnpacksNoMoreThanTheMapHolds) {
    std::string zeros;
    zeros.resize(50'000'000);
    EXPECT_EQ(tiled_trial(three_by_two, packed_data(zeros, "zlib")).said,
              "a.tmx:1: this layer does not hold the map's 6 tiles. Save it again from Tiled.\n");
    EXPECT_THAT(tiled_trial(replace_all(std::string(three_by_two), "\"3\"", "\"50000\""), six_tiles).said,
                HasSubstr("the grid would be 50000 by 2"));
    EXPECT_THAT(tiled_trial(three_by_two, packed_data("abcd", "zstd")).said, HasSubstr("set Tile Layer Format to CSV"));
}

} // namespace
} // namespace vedette::intake
