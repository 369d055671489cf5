#include "harness/engines/dialogue/line_pattern.hpp"

#include <algorithm>
#include <array>

#include "analysis/notation/line_fields.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/protocols/answers.hpp"
#include "legwork/input_error.hpp"

namespace legwork::harness {
namespace {

constexpr std::string_view any_text = "...";
/// No count is on a longer line, and matching one would take quadratic time.
constexpr std::size_t longest_matched_line = 2000;
constexpr std::array<std::string_view, 5> pattern_fields{"count", "spaced_count", "move", "depth",
                                                         "number"};

/// Matches the pattern's first element at `at` in the line, and advances both past the match.
bool match_element(std::string_view& pattern, std::string_view line, std::size_t& at,
                   LineFields& fields) {
    if (pattern.front() == ' ') {
        pattern.remove_prefix(1);
        at = std::min(line.find_first_not_of(" \t", at), line.size());
        return true;
    }
    const std::size_t close = pattern.front() == '{' ? pattern.find('}') : std::string_view::npos;
    const std::string_view name = pattern.substr(1, close - 1);
    if (close == std::string_view::npos || std::ranges::count(pattern_fields, name) == 0) {
        if (at == line.size() || line[at] != pattern.front()) return false;
        pattern.remove_prefix(1);
        ++at;
        return true;
    }
    const char before = at == 0 ? ' ' : line[at - 1];
    if (is_digit(before) || (name == "move" && is_letter(before))) return false;
    const std::string_view text = line.substr(at, field_length(name, line.substr(at)));
    if (text.empty()) return false;
    if (name == "move") fields.move = text;
    if (name == "depth") fields.depth = parse_int(text).value_or(-1);
    if (name.ends_with("count")) {
        const std::optional<Count> count = value_of_digits(text);
        if (!count) return false;
        fields.count = *count;
    }
    pattern.remove_prefix(close + 1);
    at += text.size();
    return true;
}

/// Returns whether the line starts with the label of the total's pattern, such as `Nodes:`.
bool has_label_of(std::string_view pattern, std::string_view line) {
    const std::string_view label = trimmed(pattern.substr(0, pattern.find('{')));
    return label.ends_with(':') && trimmed(line).starts_with(label) &&
           trimmed(pattern.substr(label.size())).starts_with("{count}");
}

}  // namespace

std::optional<LineFields> match_line(std::string_view pattern, std::string_view line) {
    line = trimmed(line);
    pattern = trimmed(pattern);
    if (line.size() > longest_matched_line || pattern.empty()) return std::nullopt;
    LineFields fields;
    // As in matching a glob, only the latest `...` ever has to take more.
    std::optional<std::string_view> after_gap;
    std::size_t gap_end = 0;
    for (std::size_t at = 0; !pattern.empty() || at != line.size();) {
        if (pattern.starts_with(any_text)) {
            pattern.remove_prefix(any_text.size());
            if (pattern.empty()) break;
            after_gap = pattern;
            gap_end = at;
        } else if (pattern.empty() || !match_element(pattern, line, at, fields)) {
            if (!after_gap || gap_end == line.size()) return std::nullopt;
            pattern = *after_gap;
            at = ++gap_end;
        }
    }
    return fields;
}

void check_pattern(std::string_view pattern) {
    for (std::size_t open = 0; (open = pattern.find('{', open)) != std::string_view::npos;) {
        const std::size_t end = pattern.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", ++open);
        if (end == std::string_view::npos || end == open || pattern[end] != '}') continue;
        const std::string_view name = pattern.substr(open, end - open);
        if (std::ranges::count(pattern_fields, name) == 0) {
            throw InputError("a pattern has no field " + in_quotes(name) +
                             "; expected {count}, {spaced_count}, {move}, {depth} or {number}");
        }
    }
}

std::string_view without_prompts(std::string_view line, std::string_view prompt) {
    while (!prompt.empty() && trimmed(line).starts_with(prompt))
        line = trimmed(line).substr(prompt.size());
    return line;
}

bool PatternReader::take(std::string_view line) {
    line = without_prompts(line, command_.prompt);
    if (match_line(command_.last_line, line)) return true;
    if (has_total_) return false;
    if (is_best_move(line)) refuse_answer_line(line, "not a count");
    if (const std::optional<LineFields> move = match_line(command_.move, line)) {
        answer_.moves.push_back({move->move, move->count});
        return false;
    }
    const std::string& pattern = depth_ == 1 && !command_.total_at_depth_1.empty()
                                     ? command_.total_at_depth_1
                                     : command_.total;
    const std::optional<LineFields> total = match_line(pattern, line);
    if (!total) {
        if (has_label_of(pattern, line)) refuse_answer_line(line, "which holds no count");
        keep_if_odd_move(line);
        return false;
    }
    ++totals_seen_;
    has_total_ = total->depth.value_or(command_.each_depth ? totals_seen_ : depth_) == depth_;
    answer_.total = total->count;
    if (!has_total_) {  // the moves were of a lesser depth
        answer_.moves.clear();
        remarked_moves_.clear();
    }
    return has_total_ && command_.last_line.empty();
}

/// At depth 1 a divide may leave out the counts, and a special move may have a remark, as in
/// `e1c1 O-O-O: 3`.
void PatternReader::keep_if_odd_move(std::string_view line) {
    if (command_.move.empty()) return;
    std::string with_remark = command_.move;
    replace_all(with_remark, "{move}", "{move} ...");
    if (const std::optional<LineFields> remarked = match_line(with_remark, line)) {
        remarked_moves_.push_back({remarked->move, remarked->count});
    } else if (const auto bare = depth_ == 1 ? match_line("{move}", line) : std::nullopt) {
        bare_moves_.push_back({bare->move, 1});
    }
}

Divide PatternReader::finish() {
    if (!command_.total.empty() && !has_total_) {
        throw UnreadableAnswer("the engine printed no total for depth " + std::to_string(depth_));
    }
    add_odd_moves(answer_, remarked_moves_, has_total_);
    // Beside lines with counts, a move by itself is the echo of a move that was sent.
    if (answer_.moves.empty()) add_odd_moves(answer_, bare_moves_, has_total_);
    if (command_.total.empty()) {
        for (const MoveNodes& move : answer_.moves) {
            if (move.nodes > ~answer_.total) {
                throw UnreadableAnswer("the engine printed counts that add up to over 128 bits");
            }
            answer_.total += move.nodes;
        }
    }
    return std::move(answer_);
}

Divide read_by_patterns(const CountCommand& command, int depth,
                        std::span<const std::string> lines) {
    PatternReader reader(command, depth);
    for (const std::string& line : lines) {
        if (reader.take(line)) break;
    }
    return reader.finish();
}

}  // namespace legwork::harness
