#pragma once

#include <optional>
#include <string_view>

#include "legwork/count.hpp"

/// Finds the moves and numbers in a line that an engine has printed.
namespace legwork {

/// Returns where the first square's name starts, such as the "e4" of "Ne4xd6".
[[nodiscard]] std::size_t find_square_name(std::string_view text);
/// Returns whether the word could be a move in any notation.
[[nodiscard]] bool looks_like_move(std::string_view word);

/// Returns how much of the start of `text` is a "move", "count", "spaced_count", "depth" or
/// "number", or 0 if it starts with none.
[[nodiscard]] std::size_t field_length(std::string_view name, std::string_view text);

/// Returns the value of digits that may be grouped.
[[nodiscard]] std::optional<Count> value_of_digits(std::string_view text);

/// Returns the length of the mark of en passant, such as ` e.p.`, that the text starts with, or 0.
[[nodiscard]] std::size_t en_passant_mark_length(std::string_view text);

}  // namespace legwork
