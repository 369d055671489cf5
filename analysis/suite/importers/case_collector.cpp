#include "analysis/suite/importers/case_collector.hpp"

#include <algorithm>
#include <filesystem>

#include "analysis/suite/importers/line_text.hpp"
#include "engine/core/text.hpp"
#include "engine/perft/statistics.hpp"
#include "legwork/perft.hpp"
#include "variants/text_file.hpp"

namespace legwork {
namespace {

int read_depth(std::string_view depth) {
    const Count plies = read_typed_count(depth, "depth");
    if (plies > max_perft_depth) {
        throw InputError("depth " + legwork::to_string(plies) + " is above the limit of " +
                         std::to_string(max_perft_depth));
    }
    return static_cast<int>(plies);
}

/// Returns whether one board is the other with the colours swapped, or with left and right swapped.
bool are_mirror_images(const std::string& fen, const std::string& other) {
    const auto ranks_of = [](const std::string& text) {
        return split(lower_case(text.substr(0, text.find_first_of(" ["))), '/');
    };
    const std::vector<std::string> wanted = ranks_of(other);
    std::vector<std::string> ranks = ranks_of(fen);
    std::ranges::reverse(ranks);
    if (ranks == wanted) return true;
    for (std::string& rank : ranks) std::ranges::reverse(rank);
    return ranks == wanted ||
           std::ranges::equal(ranks.rbegin(), ranks.rend(), wanted.begin(), wanted.end());
}

}  // namespace

CaseCollector::CaseCollector(const std::string& path, FaultList& faults)
    : suite_{.name = file_path(path).stem().string(), .path = path},
      faults_(faults),
      here_{path},
      defaults_{.source = file_path(path).filename().string()} {}

Case& CaseCollector::open(std::string_view fen) {
    close();
    is_open_ = true;
    is_spoilt_ = false;
    Case& test = suite_.cases.emplace_back(defaults_);
    test.where = test.fen_where = here_;
    const std::vector<std::string> fields = words(with_plain_spaces(fen));
    const auto moves = std::ranges::find(fields, "moves");
    test.fen = joined({fields.begin(), moves}, " ");
    if (moves != fields.end()) test.after = {moves + 1, fields.end()};
    if (test.fen.empty()) throw InputError("the FEN is empty");
    if (lower_case(test.fen) == "startpos") test.fen.clear();
    return test;
}

void CaseCollector::close() {
    Case* const test = current();
    if (test == nullptr) return;
    is_open_ = false;
    if (test->perft.empty() && !counts_above_.perft.empty()) {
        test->perft = counts_above_.perft;
        are_counts_above_used_ = true;
    }
    settle_previous_case();
    is_previous_countless_ = test->perft.empty() && !is_spoilt_;
    give_unique_name(*test);
}

/// A position and its mirror image may stand above one table.
void CaseCollector::settle_previous_case() {
    if (!is_previous_countless_) return;
    const Case& test = suite_.cases.back();
    Case& previous = suite_.cases[suite_.cases.size() - 2];
    const bool has_table = !test.perft.empty() && test.perft.front().where.line > test.where.line;
    if (!has_table || !are_mirror_images(previous.fen, test.fen)) return refuse_countless(previous);
    previous.perft = test.perft;
    previous.statistics = test.statistics;
}

void CaseCollector::refuse_countless(const Case& test) {
    faults_.add(test.where,
                "this position has no counts; label them, as in 'FEN ;D1 20 ;D2 400', or "
                "separate them by commas, as in 'FEN,20,400'");
}

void CaseCollector::give_unique_name(Case& test) {
    // An ordinal, unlike a line number, stays when comments or a title are added.
    if (test.name.empty()) test.name = "position " + std::to_string(suite_.cases.size());
    const std::string given = test.name;
    int& uses = name_uses_[given];
    if (++uses == 1) return;
    while (
        !name_uses_.try_emplace(test.name = given + " (" + std::to_string(uses) + ")", 1).second) {
        ++uses;
    }
}

void CaseCollector::add_count(std::string_view depth, std::string_view nodes) {
    if (suite_.cases.empty() && !first_count_above_) first_count_above_ = here_;
    Case* test = current();
    if (first_count_above_ && (test == nullptr || test->where.line != here_.line)) {
        end_paragraph();
        are_counts_above_used_ = false;
        test = &counts_above_;
        if (test->perft.empty()) test->where = here_;
    }
    if (test == nullptr) throw InputError("a count without a position before it");
    const int plies = read_depth(depth);
    const Count count = read_typed_count(nodes, "count");
    const auto place = std::ranges::lower_bound(test->perft, plies, {}, &ExpectedCount::depth);
    if (place != test->perft.end() && place->depth == plies) {
        throw InputError("depth " + std::to_string(plies) +
                         " is given twice for the position of line " +
                         std::to_string(test->where.line));
    }
    test->perft.insert(place, {plies, count, here_});
    ++counts_;
    sum_of_counts_ += count;
}

void CaseCollector::add_counts_from_first_depth(std::span<const std::string> counts) {
    constexpr Count most_moves = 5000;
    if (typed_count_or_zero(counts.front()) > most_moves) {
        throw InputError(in_quotes(counts.front()) +
                         " is too large for depth 1; give each count its depth, as under the "
                         "header row 'fen,depth,nodes'");
    }
    if (counts.front() == "1" && counts.size() > 1) {
        lists_from_one_.push_back(here_);
    } else {
        has_other_lists_ = true;
    }
    for (std::size_t at = 0; at < counts.size(); ++at) {
        if (!is_blank_cell(counts[at])) add_count(std::to_string(at + 1), counts[at]);
    }
}

void CaseCollector::add_statistic(std::string_view depth, std::size_t column,
                                  std::string_view value) {
    const int plies = read_depth(depth);
    const Count count =
        read_typed_count(value, "number of " + PerftStatistics::column_names[column]);
    if (plies == 0) return;  // no move has been made, so there is nothing to classify
    if (current() == nullptr) throw InputError("a count without a position before it");
    std::vector<ExpectedStatistics>& rows = current()->statistics;
    auto row = std::ranges::lower_bound(rows, plies, {}, &ExpectedStatistics::depth);
    if (row == rows.end() || row->depth != plies) row = rows.insert(row, {plies, {}, here_});
    if (!row->columns.emplace(column, count).second)
        throw InputError("two columns give the " + PerftStatistics::column_names[column]);
}

void CaseCollector::end_paragraph() {
    if (!first_count_above_ || current() == nullptr) return;
    close();
    if (are_counts_above_used_) counts_above_ = {};
}

bool CaseCollector::is_sum_of_counts(std::string_view number) const {
    return counts_ > 1 && sum_of_counts_ != 0 && typed_count_or_zero(number) == sum_of_counts_;
}

void CaseCollector::pass_over(const std::string& message) {
    if (passed_over_.insert(message).second) suite_.warnings.push_back({here_, message});
}

void CaseCollector::pass_over_field(const std::string& label) {
    pass_over("the field " + in_quotes(label) + " is not used");
}

Suite CaseCollector::finish() {
    close();
    if (is_previous_countless_) refuse_countless(suite_.cases.back());
    if (!are_counts_above_used_)
        faults_.add(*first_count_above_, "a count without a position before it");
    if (lists_from_one_.size() > 1 && !has_other_lists_) {
        faults_.add(lists_from_one_.front(),
                    "every list of counts starts with 1, so it is ambiguous whether that is depth "
                    "0; give each count its depth");
    }
    std::erase_if(suite_.cases, [](const Case& test) { return test.perft.empty(); });
    return std::move(suite_);
}

}  // namespace legwork
