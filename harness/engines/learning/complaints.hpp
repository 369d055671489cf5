#pragma once

#include <span>
#include <string>
#include <string_view>

/// Guesses from an engine's English. They only save learning from waiting for an answer that will
/// not come. Known answers settle a dialect, and no verdict depends on these words.
namespace legwork::harness {

[[nodiscard]] bool looks_like_complaint(std::string_view line);
/// Whether one of the lines seems to turn down that command.
[[nodiscard]] bool seems_to_reject(std::string_view command, std::span<const std::string> lines);

}  // namespace legwork::harness
