#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/suite/importers/named_fields.hpp"

/// The readers of each layout. They throw InputError. A reader that returns false has done nothing,
/// because the line is not in its layout.
namespace legwork {

/// Reads positions, each followed by depths and counts, with text around them. Each line is
/// recognised by its own shape, so files can be joined end to end.
void read_position_lines(std::span<const std::string_view> lines, CaseCollector& collector);

/// Reads a JSON list of positions, an object that holds such a list, or one object on each line.
void read_json_list(std::span<const std::string_view> lines, CaseCollector& collector);

/// Reads `FEN ;D1 20 ;D2 400` or `FEN ;1 20 ;2 400`, in which counts come with their depths.
bool read_epd_line(std::string_view line, CaseCollector& collector);

/// Reads `fen="FEN" depth=3 nodes=8902`, with `=` or `:`. The whole line must consist of such
/// pairs, and they must give a position, a depth and a count.
bool read_key_values(std::string_view line, CaseCollector& collector);

struct CsvHeader {
    char delimiter = ',';  // ' ' for a table of depths and counts whose columns blanks separate
    std::vector<FieldRole> columns;
};

/// Returns the header if the line names columns of counts, or at least the column of positions.
[[nodiscard]] std::optional<CsvHeader> read_csv_header(std::string_view line);
/// Reads a row that has a position, and notes in the header which column that is.
bool read_csv_row(std::string_view line, CsvHeader& header, CaseCollector& collector);
/// Reads a row that has more counts for the position above it, such as `3 8902`.
bool read_table_row(std::string_view line, const std::optional<CsvHeader>& header,
                    CaseCollector& collector);

/// A bare row is a position and then numbers, with no label or header that says what they are. This
/// is what all rows of a file show together about numbers that are ambiguous in one row.
struct BareRowStyle {
    enum class TwoNumbers : std::uint8_t { counts, depth_and_count, ambiguous };

    TwoNumbers two_numbers = TwoNumbers::counts;
    /// Where only blanks follow a FEN, the first two numbers are its move counters.
    bool has_move_counters = false;
};

[[nodiscard]] BareRowStyle style_of_bare_rows(std::span<const std::string_view> lines);
/// Text before the FEN is the name, and text may follow the numbers.
void read_bare_row(std::string_view line, const BareRowStyle& style, CaseCollector& collector);

/// Reads the lines below a position that start with a depth's label: `perft 3 8902`, `depth: 3
/// nodes: 8902 time: 2ms`, or `go perft 3` and later `Nodes searched: 8902`.
class CountLines {
public:
    explicit CountLines(CaseCollector& collector) : collector_(collector) {}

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

}  // namespace legwork
