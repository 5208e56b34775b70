#include "pipeline/server/guards.hpp"

#include <gmock/gmock.h>

namespace vedette::server {
namespace {

/// Of a thousand that are made at that moment.
int requests_allowed(RateLimit& rate, const std::string& asker, std::chrono::milliseconds since_start) {
    int allowed = 0;
    for (int each = 0; each < 1000; ++each) {
        allowed += rate.allows(asker, RateLimit::Time{} + since_start) ? 1 : 0;
    }
    return allowed;
}

TEST(RateLimit, AllowsAHundredAtOnceAndThenTenASecond) {
    using namespace std::chrono_literals;
    RateLimit rate;
    EXPECT_EQ(requests_allowed(rate, "Ney", 0ms), 100);
    EXPECT_EQ(requests_allowed(rate, "Ney", 99ms), 0);
    EXPECT_EQ(requests_allowed(rate, "Ney", 100ms), 1);
    EXPECT_EQ(requests_allowed(rate, "Ney", 1100ms), 10);
    EXPECT_EQ(requests_allowed(rate, "Soult", 1100ms), 100) << "each has his own allowance";
    EXPECT_EQ(requests_allowed(rate, "Ney", 24h), 100) << "a rest earns no more than the first allowance";
}

} // namespace
} // namespace vedette::server
