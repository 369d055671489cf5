#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "legwork/rules.hpp"

/// Journals store these values, so they must never change.
namespace legwork::harness {

/// FNV-1a. It guards against accidents, not against forgery.
[[nodiscard]] std::uint64_t checksum(std::string_view text);
/// The same as 16 hexadecimal digits.
[[nodiscard]] std::string checksum_text(std::string_view text);

/// Stands for the whole definition, whatever its name and the order of its keys, and for which
/// pieces count each path of a move.
[[nodiscard]] std::string rules_fingerprint(const Rules& rules);

}  // namespace legwork::harness
