#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace legwork::inline analysis {

/// The words between two semicolons, as EPD calls them.
using Operation = std::vector<std::string>;

struct ScannedLine {
    std::vector<Operation> operations;
    std::string_view comment;
};

/// Cuts a line into operations. A spreadsheet may have put quotes round them, and commas or bars
/// between them.
[[nodiscard]] ScannedLine scan_operations(std::string_view text);

/// Whether the operation's operand is free text, as that of `id` is.
[[nodiscard]] bool takes_text(std::string_view opcode);

}  // namespace legwork::inline analysis
