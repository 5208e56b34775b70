#include "tests/system/safety/repeater.hpp"

#include "pipeline/support/text.hpp"
#include "tests/system/safety/faults/request.hpp"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace vedette::safety {

Repeater::Repeater(const Umpire& umpire, const Words& command) : name_(join(command, " ")) {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw Failure("cannot make a pair of sockets");
    }
    socket_ = ends[0];
    auto environment = with_fault(umpire, "", 0);
    environment["FAULT_REPEAT"] = printed_.text();
    process_ = start(umpire, command, environment, ends[1]);
    ::close(ends[1]);
}

Repeater::~Repeater() {
    ::close(socket_);
    ::waitpid(process_, nullptr, 0);
}

kit::Ran Repeater::run(const std::string& fault, std::size_t at) {
    Request request{.at = static_cast<long>(at)};
    fault.copy(request.fault.data(), request.fault.size() - 1);
    int status = 0;
    if (::send(socket_, &request, sizeof request, MSG_NOSIGNAL) != sizeof request ||
        ::recv(socket_, &status, sizeof status, 0) != sizeof status) {
        throw Failure("cannot run " + name_);
    }
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), printed_.read("out"),
            printed_.read("err")};
}

std::string Repeater::expect(int status) {
    const kit::Ran ran = run();
    EXPECT_EQ(ran.status, status) << name_ << '\n' << ran.out << ran.err;
    return ran.out + ran.err;
}

} // namespace vedette::safety
