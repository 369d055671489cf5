#include "legwork/count.hpp"

#include <array>

#include "legwork/input_error.hpp"

namespace legwork {
namespace {

const Count largest_count = ~Count{0};

[[noreturn]] void refuse_overflow() {
    throw InputError("the count does not fit in 128 bits; choose a smaller depth");
}

}  // namespace

std::string to_string(Count count) {
    std::string digits;
    do {
        digits.insert(digits.begin(), static_cast<char>('0' + static_cast<int>(count % 10)));
        count /= 10;
    } while (count != 0);
    return digits;
}

const char* to_string(CountingMethod method) {
    constexpr std::array names{"move lists", "partial bitboards", "bitboards", "bit-slicing",
                               "stones"};
    return names.at(static_cast<std::size_t>(method));
}

std::optional<Count> parse_count(std::string_view digits) {
    if (digits.empty()) return std::nullopt;
    Count count = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9') return std::nullopt;
        const auto value = static_cast<Count>(digit - '0');
        if (count > (largest_count - value) / 10) return std::nullopt;
        count = count * 10 + value;
    }
    return count;
}

Count checked_sum(Count left, Count right) {
    if (left > largest_count - right) refuse_overflow();
    return left + right;
}

Count checked_product(Count left, Count right) {
    if (right != 0 && left > largest_count / right) refuse_overflow();
    return left * right;
}

}  // namespace legwork
