#include "harness/engines/dialogue/pattern_reader.hpp"

#include "engine/core/text.hpp"
#include "harness/engines/dialogue/line_pattern.hpp"

namespace legwork::harness {
namespace {

/// Whether the line starts as the total does, where that is with a plain label such as `Nodes:`.
bool has_label_of(std::string_view pattern, std::string_view line) {
    const std::string_view label = trimmed(pattern.substr(0, pattern.find('{')));
    return label.ends_with(':') && trimmed(line).starts_with(label) &&
           trimmed(pattern.substr(label.size())).starts_with("{count}");
}

}  // namespace

bool PatternReader::take(std::string_view line) {
    if (is_best_move(line)) refuse_answer_line(line, "not a count");
    if (const std::optional<LineFields> move = match_line(command_.move, line)) {
        answer_.moves.push_back({move->move, move->count});
        return false;
    }
    const std::optional<LineFields> total = match_line(command_.total, line);
    if (!total) {
        if (has_label_of(command_.total, line)) refuse_answer_line(line, "which holds no count");
        return false;
    }
    ++totals_seen_;
    has_total_ = total->depth.value_or(command_.each_depth ? totals_seen_ : depth_) == depth_;
    answer_.total = total->count;
    if (!has_total_) answer_.moves.clear();  // they were those of a lesser depth
    return has_total_;
}

Divide PatternReader::finish() {
    if (!command_.total.empty() && !has_total_) {
        throw SenselessAnswer("the engine printed no total for depth " + std::to_string(depth_));
    }
    if (command_.total.empty()) {
        for (const MoveNodes& move : answer_.moves) {
            if (move.nodes > ~answer_.total) {
                throw SenselessAnswer("the engine printed counts that add up to over 128 bits");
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
