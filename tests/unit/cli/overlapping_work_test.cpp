#include "pipeline/cli/interruption.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <latch>
#include <memory>
#include <thread>

namespace vedette {
namespace {

bool terminate_is_caught() {
    struct sigaction now{};
    sigaction(SIGTERM, nullptr, &now);
    return now.sa_handler != SIG_DFL;
}

TEST(LongWork, OnOneThreadMayOutlastWorkThatAnotherBeganFirst) {
    std::latch second_begun(1);
    std::latch first_ended(1);
    auto first = std::make_unique<LongWork>(terminal_job(), "First", 1);
    std::thread other([&] {
        LongWork second(terminal_job(), "Second", 1);
        second_begun.count_down();
        first_ended.wait();
        second.step();
        EXPECT_TRUE(terminate_is_caught());
    });
    second_begun.wait();
    first.reset();
    first_ended.count_down();
    other.join();
    EXPECT_FALSE(terminate_is_caught());
}

} // namespace
} // namespace vedette
