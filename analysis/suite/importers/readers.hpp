#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/suite/importers/case_collector.hpp"

namespace legwork::inline analysis {

/// Positions, each followed by depths and counts, with text around them. Each line is told by its
/// own shape, so files can be joined end to end.
void read_position_lines(std::span<const std::string_view> lines, CaseCollector& collector);

/// A JSON list of positions, an object that holds such a list, or one position a line.
void read_json_list(std::span<const std::string_view> lines, CaseCollector& collector);

/// Reads `FEN ;D1 20 ;D2 400` or `FEN ;1 20 ;2 400`. False, with nothing done, if no count on the
/// line comes with its depth.
bool read_epd_line(std::string_view line, CaseCollector& collector);

/// Reads `fen="FEN" depth=3 nodes=8902`, with `=` or `:`. False, with nothing done, unless the line
/// consists of such pairs, and they give a position, a depth and a count.
bool read_key_values(std::string_view line, CaseCollector& collector);

/// Reads a script's call, such as `expect perft.exp makruk startpos 3 12012`. False, with nothing
/// done, if the line is none.
bool read_script_call(std::string_view line, CaseCollector& collector);

/// The lines below a position that start with a depth's label: `perft 3 8902`, `depth: 3 nodes:
/// 8902 time: 2ms`, or `go perft 3` and later `Nodes searched: 8902`.
class CountLines {
public:
    explicit CountLines(CaseCollector& collector) : collector_(collector) {}

    /// False, with nothing done, if the line is none of them.
    bool read(std::string_view line);
    /// Throws InputError if a depth still waits for its count.
    void finish();
    [[nodiscard]] bool awaits_count() const { return !pending_depth_.empty(); }

private:
    void read_after_label(const std::vector<std::string>& words);
    void read_after_count(const std::string& label, std::span<const std::string> rest);

    CaseCollector& collector_;
    std::string pending_depth_;
    int pending_line_ = 0;
};

}  // namespace legwork::inline analysis
