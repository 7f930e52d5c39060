// Makes the mistake that its argument names. Only a sanitizer stops it from ending with status 0.
#include <limits>
#include <memory>
#include <string_view>

int main(int count, char** arguments) {
    const std::string_view mistake = count > 1 ? arguments[1] : "";
    volatile int number = std::numeric_limits<int>::max();
    if (mistake == "signed integer overflow") {
        number = number + 1;
    } else if (mistake == "heap-use-after-free") {
        auto owner = std::make_unique<int>();
        const int* volatile dangling = owner.get();
        owner.reset();
        number = *dangling;
    }
    return 0;
}
