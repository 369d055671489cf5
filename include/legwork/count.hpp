#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#ifdef LEGWORK_ABSEIL_COUNT
#include <absl/numeric/int128.h>
#endif

namespace legwork {

/// A number of move sequences. With a hash, 64 bits overflow within seconds.
#ifdef LEGWORK_ABSEIL_COUNT  // for a compiler without a 128-bit integer
using Count = absl::uint128;
#else
__extension__ using Count = unsigned __int128;
#endif

[[nodiscard]] std::string to_string(Count count);

/// Reads decimal digits; nothing for any other text, or for a number that does not fit.
[[nodiscard]] std::optional<Count> parse_count(std::string_view digits);

/// These throw InputError where the result would wrap round.
[[nodiscard]] Count checked_sum(Count left, Count right);
[[nodiscard]] Count checked_product(Count left, Count right);

/// How `perft` counts the last plies of a variant, from the slowest method to the fastest.
enum class CountingMethod : std::uint8_t {
    move_lists,         // every move of the last ply is listed
    partial_bitboards,  // as `bitboards`, but captures whose side effects may matter are played
    bitboards,          // the last ply is counted by popcounts, one position at a time
    bit_slicing,        // the last three plies are counted in up to 256 positions at once
    stones,             // no piece captures, and the last plies are played on three bitboards
};

/// Returns "move lists", "partial bitboards", "bitboards", "bit-slicing" or "stones".
[[nodiscard]] const char* to_string(CountingMethod method);

struct CountingChoice {
    CountingMethod method = CountingMethod::move_lists;
    /// What rules out the faster methods, such as "the rule 'walls'". It is empty for the last two.
    std::string reason;
};

}  // namespace legwork
