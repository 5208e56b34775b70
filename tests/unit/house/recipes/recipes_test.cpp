#include "pipeline/support/text.hpp"
#include "tests/unit/house/recipes/recipe_book.hpp"

#include <gmock/gmock.h>

#include <cctype>

namespace vedette::recipes {

std::ostream& operator<<(std::ostream& out, const Case& recipe) {
    return out << recipe.where;
}

namespace {

class Recipe : public testing::TestWithParam<Case> {};

TEST_P(Recipe, ComesOutAsWritten) {
    EXPECT_EQ(join(disappointments_of(GetParam()), "\n"), "");
}

std::string name_of_recipe(const testing::TestParamInfo<Case>& each) {
    std::string name = each.param.where.substr(0, each.param.where.find('.')) + ' ' + each.param.name;
    std::ranges::replace_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Book, Recipe, testing::ValuesIn(all_cases()), name_of_recipe);

TEST(TheRecipeBook, ReportsWhatIsNotAsExpected) {
    const std::vector<Case> cases = cases_in(R"(<cases>
<campaign name="Test" start="1813-05-01" seed="test">
  <rules><number name="gold" for="side"/><rule name="Tax" when="night" for="side"><add number="gold" amount="d6"/></rule></rules>
  <map columns="5" rows="5"/><side name="Red"/><side name="Blue"/>
</campaign>
<case><with die="3"/>
  <with die="4"/>
  <dice for="Tax">[die]</dice><day/>
  <expect of="Red" gold="3"/></case>
<case><day/></case>
<case><expect of="Red" silver="0"/></case>
<case><dawn/></case>
</cases>)",
                                             "test.xml");
    using testing::ElementsAre;
    EXPECT_THAT(disappointments_of(cases.at(0)), ElementsAre(R"(line 9, with line 7: gold is "4", not "3")"));
    EXPECT_THAT(disappointments_of(cases.at(1)), ElementsAre("line 10: nothing is expected"));
    EXPECT_THAT(disappointments_of(cases.at(2)), ElementsAre(testing::HasSubstr("there is no such number: silver")));
    EXPECT_THAT(disappointments_of(cases.at(3)), ElementsAre(testing::HasSubstr("there is no step <dawn>")));
}

} // namespace
} // namespace vedette::recipes
