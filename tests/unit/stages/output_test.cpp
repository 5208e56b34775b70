#include "pipeline/stages/render/output.hpp"
#include "tests/kit/kit.hpp"

#include <gtest/gtest.h>

namespace vedette::testing_render {
namespace {

TEST(Output, GoesOnFromARenderThatWasCutShort) {
    const kit::Folder folder;
    {
        Output finished(folder.path());
        finished.write("public/a.html", "one", "first", "old");
        finished.finish();
    }
    {
        Output cut_short(folder.path());
        cut_short.write("public/a.html", "two", "second", "new");
        cut_short.write("public/b/b.html", "two", "second", "new");
    }
    Output output(folder.path());
    EXPECT_FALSE(output.keep_batch("old"));
    EXPECT_FALSE(output.keep_batch("new"));
    EXPECT_FALSE(output.keep("public/a.html", "first", "old"));
    EXPECT_TRUE(output.keep("public/a.html", "second", "new"));
    output.finish();
    EXPECT_EQ(folder.read("public/a.html"), "two");
    EXPECT_FALSE(folder.has("public/b"));
}

} // namespace
} // namespace vedette::testing_render
