#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "analysis/suite/suite.hpp"

namespace legwork {

/// Builds the suite of an imported file, whatever its layout. Functions throw InputError.
class CaseCollector {
public:
    CaseCollector(const std::string& path, FaultList& faults);

    /// Runs a step that reads from that line, and lists its fault if it has one.
    template <class Step>
    void at_line(int line, Step&& step) {
        here_.line = line;
        if (!faults_.attempt(here_, step)) is_spoilt_ = true;
    }

    /// Starts a case. `fen` may be "startpos", and may end in "moves" and the moves to play.
    Case& open(std::string_view fen);
    /// Ends the open case, if there is one.
    void close();
    /// Returns the open case, or null between cases.
    [[nodiscard]] Case* current() { return is_open_ ? &suite_.cases.back() : nullptr; }
    /// Returns the variant, Chess960 flag and source with which the next cases start.
    [[nodiscard]] Case& defaults() { return defaults_; }

    /// Adds a count to the open case. But if a file's first count stands above its first position,
    /// each count on a line of its own is for the paragraph of positions below it.
    void add_count(std::string_view depth, std::string_view nodes);
    /// Adds counts that come without depths. A blank count leaves out its depth.
    void add_counts_from_first_depth(std::span<const std::string> counts);
    /// `column` is a `PerftStatistics::Column`.
    void add_statistic(std::string_view depth, std::size_t column, std::string_view value);
    /// Is called for a blank line or a comment.
    void end_paragraph();
    /// Returns whether the number is the sum of the counts so far, of which there are several.
    [[nodiscard]] bool is_sum_of_counts(std::string_view number) const;

    /// Warns that a part of the file is ignored. The same message is given only once.
    void pass_over(const std::string& message);
    void pass_over_field(const std::string& label);

    [[nodiscard]] bool has_cases() const { return !suite_.cases.empty(); }
    [[nodiscard]] const SourceLocation& here() const { return here_; }
    [[nodiscard]] Suite finish();

private:
    void refuse_countless(const Case& test);
    void settle_previous_case();
    void give_unique_name(Case& test);

    Suite suite_;
    FaultList& faults_;
    SourceLocation here_;
    Case defaults_;
    Case counts_above_;                                // for the positions below them
    std::optional<SourceLocation> first_count_above_;  // unless counts follow their positions
    bool are_counts_above_used_ = true;
    bool is_previous_countless_ = false;  // so the open case may be its mirror image
    std::size_t counts_ = 0;
    Count sum_of_counts_ = 0;
    std::vector<SourceLocation> lists_from_one_;  // where counts without depths start with 1
    bool has_other_lists_ = false;
    bool is_open_ = false;
    bool is_spoilt_ = false;  // a fault of the open case is listed already
    std::unordered_map<std::string, int> name_uses_;
    std::unordered_set<std::string> passed_over_;
};

}  // namespace legwork
