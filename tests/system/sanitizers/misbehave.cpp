#include <climits>
#include <cstring>
#include <thread>

/// Commits the fault that it is given the name of, for a sanitizer to report.
int main(int count, char** arguments) {
    const char* fault = arguments[count - 1];
    if (std::strcmp(fault, "signed-integer-overflow") == 0) {
        return INT_MAX - 1 + count;
    }
    if (std::strcmp(fault, "data-race") == 0) {
        std::thread other([&] { ++count; });
        ++count;
        other.join();
        return count;
    }
    // Several, since the address of the last may linger on the stack and so not count as lost.
    int* number = nullptr;
    for (int each = 0; each < 10; ++each) {
        number = new int(each);
    }
    if (std::strcmp(fault, "heap-use-after-free") == 0) {
        delete number;
    }
    return *number;
}
