#include "pipeline/reports/dispatch/warnings.hpp"
#include "pipeline/reports/site/digest.hpp"
#include "pipeline/support/text.hpp"
#include "tests/unit/reports/scene.hpp"

#include <gmock/gmock.h>

namespace vedette::articles {
namespace {

using testing::HasSubstr;

TEST(AFormationThatTakesAnArticle, HasItInTheDaysNewsTheWarningsAndTheTownsHistory) {
    testing_reports::Scene scene;
    Piece& army = scene.corps("4 French Corps", "Seehausen");
    army.name = "Army of Estremadura";
    army.supplies = 1;
    scene.march("4 French Corps", "C5", "Seehausen");
    const Digest digest = digest_of(scene.view);
    EXPECT_THAT(join(digest.summary, " "), HasSubstr(" the Army of Estremadura "));
    EXPECT_EQ(digest.towns.at("E5"), "The Army of Estremadura marched in.");
    EXPECT_THAT(warnings_of(scene.view),
                testing::Contains(testing::StartsWith("The Army of Estremadura has food for one more day.")));
}

} // namespace
} // namespace vedette::articles
