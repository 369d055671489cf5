#pragma once

#include <span>
#include <string_view>

#include "harness/importers/case_collector.hpp"

namespace legwork::harness {

/// EPD, CSV and blocks. Each line is told by its own shape, so files can be joined end to end.
void read_position_lines(std::span<const std::string_view> lines, CaseCollector& collector);

/// A JSON list of positions, an object that holds such a list, or one position a line.
void read_json_list(std::span<const std::string_view> lines, CaseCollector& collector);

/// Reads `FEN ;D1 20 ;D2 400`. False, with nothing done, if the line has no labelled count.
bool read_epd_line(std::string_view line, CaseCollector& collector);

}  // namespace legwork::harness
