// Counts that come with their depths, on the line of the position or on lines of their own.

#include <algorithm>
#include <utility>

#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/importers/readers.hpp"
#include "engine/core/text.hpp"

namespace legwork {
namespace {

constexpr std::size_t epd_fen_fields = 4;

/// The words between two semicolons, as EPD calls them.
using Operation = std::vector<std::string>;

struct ScannedLine {
    std::vector<Operation> operations;
    std::string_view comment;
};

/// Returns whether the operation's operand is free text, as that of `id` is.
bool takes_text(std::string_view opcode) {
    if (opcode.size() > 4) return false;
    const std::string code = lower_case(opcode);
    return code == "id" || code == "name" ||
           (code.size() == 2 && code[0] == 'c' && is_digit(code[1]));
}

/// Cuts a line into operations. A spreadsheet may have put quotes round them, and commas or bars
/// between them.
class OperationScanner {
public:
    explicit OperationScanner(std::string_view text) : text_(text) {}

    ScannedLine scan() {
        std::vector<Operation> operations(1);
        while (at_ < text_.size()) {
            const Operation& last = operations.back();
            in_text_ = !last.empty() && takes_text(last.front());
            // Only a semicolon ends a name such as `mate #2`.
            if (at_comment() && !(in_text_ && is_before_semicolon())) break;
            if (at_separator()) {
                if (!operations.back().empty()) operations.emplace_back();
                ++at_;
            } else if (text_[at_] == '"' && takes_operand(operations)) {
                operations.back().emplace_back(up_to('"', at_ + 1));
            } else if (text_[at_] == '{') {
                operations.back().push_back(std::string(up_to('}', at_)) + '}');
            } else if (at_gap()) {
                ++at_;
            } else {
                operations.back().emplace_back(word());
            }
        }
        if (operations.back().empty()) operations.pop_back();
        return {std::move(operations), text_.substr(std::min(at_, text_.size()))};
    }

private:
    /// Returns whether a quote starts an operand, and is not just the edge of a spreadsheet's cell.
    [[nodiscard]] bool takes_operand(const std::vector<Operation>& operations) const {
        return !operations.back().empty() && at_ > 0 &&
               (text_[at_ - 1] == ' ' || text_[at_ - 1] == '\t') &&
               is_letter(operations.back().back().front());
    }
    [[nodiscard]] bool at_comment() const {
        return text_[at_] == '#' || text_.substr(at_).starts_with("//");
    }
    [[nodiscard]] bool is_before_semicolon() const {
        return last_semicolon_ != std::string_view::npos && at_ < last_semicolon_;
    }
    [[nodiscard]] bool at_gap() const { return has_any_of(text_.substr(at_, 1), " \t\":="); }
    [[nodiscard]] bool at_separator() const {
        if (text_[at_] != ',') return text_[at_] == ';' || text_[at_] == '|';
        return at_ == 0 || at_ + 1 == text_.size() || !is_digit(text_[at_ - 1]) ||
               !is_digit(text_[at_ + 1]);
    }
    std::string_view word() {
        const std::size_t start = at_;
        const auto in_address = [&] { return in_text_ && text_.substr(at_).starts_with("://"); };
        while (at_ < text_.size() && (!at_gap() || in_address()) && !at_separator()) ++at_;
        return text_.substr(start, at_ - start);
    }
    std::string_view up_to(char closer, std::size_t start) {
        at_ = std::min(text_.find(closer, start), text_.size()) + 1;
        const std::string_view inside = text_.substr(start, at_ - 1 - start);
        return inside.empty() ? " " : inside;
    }

    std::string_view text_;
    std::size_t last_semicolon_ = text_.rfind(';');
    std::size_t at_ = 0;
    bool in_text_ = false;
};

/// Recognises the opcodes of the EPD standard, none of which affects a count.
bool is_standard_opcode(const std::string& code) {
    const bool numbered = code.size() == 2 && code.find_first_of("cv") == 0 && is_digit(code[1]);
    return numbered || code.starts_with("draw_") ||
           is_one_of(code, {"acd", "acn", "acs", "am", "bm", "ce", "dm", "eco", "fmvn", "hmvc",
                            "nic", "noop", "pm", "pv", "rc", "sm", "resign"});
}

bool is_labelled_count(const std::string& label, const std::string& count) {
    return is_digit(count.front()) && depth_of_label(label);
}

/// Writes `depth 3 nodes 8902` and its kin as `depth3 8902`, so that each label is one word and
/// its count follows.
std::vector<Operation> with_tidy_labels(std::vector<Operation> operations) {
    std::vector<Operation> tidy;
    const auto awaits_count = [&] {
        return !tidy.empty() && !tidy.back().empty() && depth_of_label(tidy.back().back());
    };
    for (Operation& operation : operations) {
        if (operation.empty() || !awaits_count() || !is_count_word(operation.front()))
            tidy.emplace_back();
        for (std::string& word : operation) {
            if (awaits_count() && is_count_word(word)) continue;
            Operation& words = tidy.back();
            if (!words.empty() && !is_digit(words.back().back()) && starts_with_digit(word) &&
                depth_of_label(words.back() + word)) {
                words.back() += word;
            } else {
                words.push_back(std::move(word));
            }
        }
    }
    return tidy;
}

/// Joins the groups of a number such as `8 902`.
std::string joined_groups(std::span<const std::string> words) {
    return joined({words.begin(), words.end()}, " ");
}

/// Labels the depths of `;1 20 ;2 400`, if every operation of numbers has that shape.
void label_bare_depths(std::vector<Operation>& operations, CaseCollector& collector) {
    constexpr std::size_t longest_depth = 2;
    int last_depth = -1;
    bool could_be_thousands = true;
    std::vector<Operation*> pairs;
    for (Operation& operation : operations) {
        if (operation.empty() || !starts_with_digit(operation.front())) continue;
        const int depth = parse_int(operation.front()).value_or(-1);
        if (operation.size() < 2 || operation.front().size() > longest_depth ||
            depth <= last_depth || !std::ranges::all_of(operation, starts_with_digit)) {
            return;
        }
        last_depth = depth;
        could_be_thousands &= operation[1].size() == 3;
        pairs.push_back(&operation);
    }
    if (!pairs.empty() && could_be_thousands) {
        collector.pass_over(
            "a number before a blank is read as a depth, as in ';2 400', and not as thousands");
    }
    for (Operation* pair : pairs)
        *pair = {"D" + pair->front(), joined_groups(std::span(*pair).subspan(1))};
}

bool has_labelled_count(const Operation& operation) {
    return std::ranges::adjacent_find(operation, is_labelled_count) != operation.end();
}

/// Drops the words before the depth's label in `go perft 3`, `info depth 3` and `Nodes at depth 3`.
void drop_preamble(Operation& words) {
    const auto is_preamble = [](const std::string& word) {
        return is_count_word(word) ||
               is_one_of(lower_case(word), {"go", "info", "at", "for", "running"});
    };
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::string label = *word + (word + 1 == words.end() ? "" : word[1]);
        // In `Total nodes: 8902` the number is no depth.
        const bool names_depth = !is_count_word(*word) || lower_case(*word) == "perft";
        if (names_depth && (depth_of_label(*word) || depth_of_label(label))) {
            words.erase(words.begin(), word);
            return;
        }
        if (!is_preamble(*word)) return;
    }
}

void warn_of_hidden_counts(std::string_view comment, CaseCollector& collector) {
    const std::size_t semicolon = comment.find(';');
    if (semicolon == std::string_view::npos) return;
    const auto hidden =
        with_tidy_labels(OperationScanner(comment.substr(semicolon)).scan().operations);
    if (std::ranges::any_of(hidden, has_labelled_count))
        collector.pass_over("the counts in the comment " + in_quotes(comment) + " are not checked");
}

/// Takes the FEN's words off the front. They end at a word that can only be an opcode: `d6` in the
/// fourth field is an e.p. square.
std::string take_fen(Operation& first) {
    std::size_t end = 1;
    std::size_t fields = lower_case(first.front()) == "startpos" ? epd_fen_fields : 1;
    for (; end < first.size(); ++end) {
        const std::string& word = first[end];
        if (fields >= epd_fen_fields && is_letter(word.front())) break;
        if (word.front() == 'D' && depth_of_label(word)) break;
        if (word.front() != '[') ++fields;
    }
    const auto rest = first.begin() + static_cast<std::ptrdiff_t>(end);
    std::string fen = joined({first.begin(), rest}, " ");
    first.erase(first.begin(), rest);
    return fen;
}

void read_counts(const Operation& operation, CaseCollector& collector) {
    for (std::size_t at = 0; at < operation.size(); at += 2) {
        const std::optional<std::string> depth = depth_of_label(operation[at]);
        if (!depth) {
            throw InputError(in_quotes(operation[at]) +
                             " has no depth label; write each count as in ';D3 8902', and start "
                             "a remark with '#'");
        }
        if (at + 1 == operation.size())
            throw InputError(in_quotes(operation[at]) + " has no count");
        collector.add_count(*depth, operation[at + 1]);
    }
}

void read_operation(const Operation& operation, Case& test, CaseCollector& collector) {
    if (operation.empty()) return;
    const std::string code = lower_case(operation.front());
    if (!is_one_of(code, {"id", "name", "variant"}) && !is_standard_opcode(code))
        return read_counts(operation, collector);
    // Counts may follow without a semicolon. Lower-case `d4` is a move here.
    const auto operands_end = std::adjacent_find(
        operation.begin() + 1, operation.end(), [](const auto& label, const auto& count) {
            return label.front() == 'D' && is_labelled_count(label, count);
        });
    const std::string operand(trimmed(joined({operation.begin() + 1, operands_end}, " ")));
    if (is_standard_opcode(code)) {
        collector.pass_over("the EPD operation " + in_quotes(code) + " is not used");
    } else {
        (code == "variant" ? test.variant : test.name) = operand;
    }
    read_counts({operands_end, operation.end()}, collector);
}

}  // namespace

bool read_epd_line(std::string_view line, CaseCollector& collector) {
    const std::size_t board = find_board(line).value_or(0);
    auto [operations, comment] = OperationScanner(line.substr(board)).scan();
    if (operations.empty()) return false;
    const std::string fen = take_fen(operations.front());
    operations = with_tidy_labels(std::move(operations));
    if (operations.front().empty()) label_bare_depths(operations, collector);
    if (std::ranges::none_of(operations, has_labelled_count)) return false;

    Case& test = collector.open(fen);
    test.name = leading_name(line.substr(0, board));
    for (const Operation& operation : operations) read_operation(operation, test, collector);
    warn_of_hidden_counts(comment, collector);
    return true;
}

bool CountLines::read(std::string_view line) {
    Operation words;
    const ScannedLine scanned = OperationScanner(line).scan();
    for (const Operation& operation : scanned.operations)
        words.insert(words.end(), operation.begin(), operation.end());
    std::erase_if(words, [](const std::string& word) {
        return word.find_first_not_of("->") == std::string::npos;
    });
    drop_preamble(words);
    if (words.empty()) return false;
    if (!pending_depth_.empty() && is_count_word(words.front()) &&
        lower_case(words.front()) != "perft") {
        words.insert(words.begin(), "D" + std::exchange(pending_depth_, ""));
    }
    words = with_tidy_labels({words}).front();
    const std::optional<std::string> depth = depth_of_label(words.front());
    if (!depth) return false;
    if (words.size() == 1 && collector_.current() != nullptr) {
        finish();
        pending_depth_ = *depth;
        pending_line_ = collector_.here().line;
        return true;
    }
    // A title may start with "Perft 960", and no count follows.
    if (!collector_.has_cases() && !has_labelled_count(words)) return false;
    read_after_label(words);
    warn_of_hidden_counts(scanned.comment, collector_);
    return true;
}

void CountLines::read_after_label(const Operation& words) {
    const std::string depth = *depth_of_label(words.front());
    if (words.size() > 1 && std::ranges::all_of(std::span(words).subspan(1), starts_with_digit) &&
        std::ranges::all_of(std::span(words).subspan(2),
                            [](const auto& group) { return group.size() == 3; })) {
        return collector_.add_count(depth, joined_groups(std::span(words).subspan(1)));
    }
    if (words.size() > 1 && !starts_with_digit(words[1])) {
        // In `depth 3 time 5 nodes 8902` the count has a label of its own, which looks like a
        // depth's.
        const auto count =
            std::find_if(words.begin() + 1, words.end(), [](const std::string& word) {
                return lower_case(word).starts_with("nodes") && depth_of_label(word);
            });
        if (count != words.end()) return collector_.add_count(depth, *depth_of_label(*count));
    }
    if (words.size() == 1 || !starts_with_digit(words[1]))
        throw InputError(in_quotes(words.front()) + " has no count");
    if (words.size() > 2 && starts_with_digit(words[2]) && words[2].size() == 3 &&
        words[1].size() <= 3) {
        throw InputError("it is ambiguous where the count ends; write it without blanks");
    }
    collector_.add_count(depth, words[1]);
    read_after_count(words.front(), std::span(words).subspan(2));
}

void CountLines::read_after_count(const std::string& label, std::span<const std::string> rest) {
    bool has_unused = false;
    for (std::size_t at = 0; at < rest.size(); ++at) {
        const bool has_number = at + 1 < rest.size() && starts_with_digit(rest[at + 1]);
        const FieldRole role = role_of(rest[at]);
        if (depth_of_label(rest[at]) &&
            (has_number || (at == 0 && rest[0].front() == label.front())))
            return read_after_label({rest.begin() + static_cast<std::ptrdiff_t>(at), rest.end()});
        // Not `34 captures 0 castles`, where the number comes first, nor `double checks 2`.
        if (role.kind == FieldRole::Kind::statistic && has_number &&
            !starts_with_digit(rest.front()) && (at == 0 || starts_with_digit(rest[at - 1]))) {
            collector_.add_statistic(*depth_of_label(label), role.column, rest[++at]);
        } else {
            has_unused = true;
        }
    }
    if (has_unused) collector_.pass_over("what follows a count on its line is not used");
}

void CountLines::finish() {
    if (pending_depth_.empty()) return;
    throw InputError({collector_.here().file, pending_line_},
                     "depth " + std::exchange(pending_depth_, "") + " has no count");
}

}  // namespace legwork
