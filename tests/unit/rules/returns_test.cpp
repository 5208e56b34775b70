#include "pipeline/rules/movement/columns.hpp"
#include "pipeline/rules/night/returns.hpp"

#include <gtest/gtest.h>

namespace vedette {
namespace {

ByArm three_arms(int foot, int horse, int guns) {
    return {{Arm::infantry, foot}, {Arm::cavalry, horse}, {Arm::artillery, guns}};
}

TEST(HalfByArm, GivesTheWorkedExamples) {
    EXPECT_EQ(half_of_each_arm(three_arms(9, 3, 3), Arm::cavalry), three_arms(5, 2, 1));
    EXPECT_EQ(half_of_each_arm(three_arms(9, 3, 3), Arm::artillery), three_arms(5, 1, 2));
    EXPECT_EQ(half_of_each_arm(three_arms(9, 4, 3), Arm::artillery), three_arms(5, 2, 1));
    EXPECT_EQ(half_of_each_arm(three_arms(1, 1, 1), Arm::artillery), three_arms(1, 0, 1));
    EXPECT_EQ(half_of_each_arm(three_arms(2, 1, 1), Arm::cavalry), three_arms(1, 1, 0));
    EXPECT_EQ(half_of_each_arm(three_arms(3, 0, 0), {}), three_arms(2, 0, 0));
}

TEST(HalfByArm, WithoutAChoiceFavoursTheArmThatLostMoreAndThenCavalry) {
    EXPECT_EQ(half_of_each_arm(three_arms(0, 1, 3), {}), three_arms(0, 0, 2));
    EXPECT_EQ(half_of_each_arm(three_arms(0, 3, 3), {}), three_arms(0, 2, 1));
}

TEST(HalfShared, BreaksTiesForInfantryAndTransport) {
    EXPECT_EQ(half_of_the_whole({{Arm::infantry, 5}, {Arm::cavalry, 3}, {Arm::artillery, 1}, {Arm::transport, 1}}),
              (ByArm{{Arm::infantry, 3}, {Arm::cavalry, 1}, {Arm::artillery, 0}, {Arm::transport, 1}}));
}

TEST(HalfShared, RestoresCommandsFirstAndWholly) {
    EXPECT_EQ(half_of_the_whole({{Arm::command, 6}, {Arm::infantry, 2}}),
              (ByArm{{Arm::command, 6}, {Arm::infantry, 0}}));
    EXPECT_EQ(half_of_the_whole({{Arm::command, 2}, {Arm::infantry, 9}, {Arm::cavalry, 3}}),
              (ByArm{{Arm::command, 2}, {Arm::infantry, 4}, {Arm::cavalry, 1}}));
}

TEST(Tail, TakesOneOfEachArmAndThenFromTheLargest) {
    const auto corps = [](int foot, int horse, int guns) {
        return std::vector<Unit>{{.arm = Arm::infantry, .full = foot, .steps = foot},
                                 {.arm = Arm::cavalry, .full = horse, .steps = horse},
                                 {.arm = Arm::artillery, .full = guns, .steps = guns}};
    };
    EXPECT_EQ(figures_in_tail(corps(5, 1, 2), 8), (std::vector{0, 0, 0}));
    EXPECT_EQ(figures_in_tail(corps(5, 3, 2), 8), (std::vector{1, 1, 1}));
    EXPECT_EQ(figures_in_tail(corps(6, 4, 4), 8), (std::vector{4, 1, 1}));
    EXPECT_EQ(figures_in_tail(corps(2, 9, 2), 8), (std::vector{1, 3, 1}));
}

} // namespace
} // namespace vedette
