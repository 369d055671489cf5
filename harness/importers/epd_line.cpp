#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "harness/importers/line_text.hpp"
#include "harness/importers/readers.hpp"

namespace legwork::harness {
namespace {

constexpr std::size_t epd_fen_fields = 4;

/// The words between two semicolons.
using Operation = std::vector<std::string>;

/// Cuts a line into operations. A spreadsheet may have put quotes round them, and commas or bars
/// between them.
class OperationScanner {
public:
    explicit OperationScanner(std::string_view text) : text_(text) {}

    std::vector<Operation> scan() {
        std::vector<Operation> operations(1);
        while (at_ < text_.size() && !at_comment()) {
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
        return operations;
    }

private:
    /// Otherwise a quote is only the edge of a spreadsheet's cell.
    [[nodiscard]] bool takes_operand(const std::vector<Operation>& operations) const {
        return !operations.back().empty() && at_ > 0 &&
               (text_[at_ - 1] == ' ' || text_[at_ - 1] == '\t') &&
               is_letter(operations.back().back().front());
    }
    [[nodiscard]] bool at_comment() const {
        return text_[at_] == '#' || text_.substr(at_).starts_with("//");
    }
    [[nodiscard]] bool at_gap() const {
        return std::string_view(" \t\":=").find(text_[at_]) != std::string_view::npos;
    }
    [[nodiscard]] bool at_separator() const {
        if (text_[at_] != ',') return text_[at_] == ';' || text_[at_] == '|';
        return at_ == 0 || at_ + 1 == text_.size() || !is_digit(text_[at_ - 1]) ||
               !is_digit(text_[at_ + 1]);
    }
    std::string_view word() {
        const std::size_t start = at_;
        while (at_ < text_.size() && !at_gap() && !at_separator()) ++at_;
        return text_.substr(start, at_ - start);
    }
    std::string_view up_to(char closer, std::size_t start) {
        at_ = std::min(text_.find(closer, start), text_.size()) + 1;
        const std::string_view inside = text_.substr(start, at_ - 1 - start);
        return inside.empty() ? " " : inside;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

/// The opcodes of the EPD standard, none of which bears on a count.
bool is_standard_opcode(const std::string& code) {
    constexpr std::array codes{"acd",  "acn", "acs",  "am", "bm", "ce", "dm", "eco",   "fmvn",
                               "hmvc", "nic", "noop", "pm", "pv", "rc", "sm", "resign"};
    const bool numbered = code.size() == 2 && code.find_first_of("cv") == 0 && is_digit(code[1]);
    return numbered || code.starts_with("draw_") || std::ranges::find(codes, code) != codes.end();
}

bool is_labelled_count(const std::string& label, const std::string& count) {
    return is_digit(count.front()) && depth_of_label(label);
}

/// Joins the two words of `depth 3`, so that every label is one word.
void join_split_labels(Operation& operation) {
    Operation joined_up;
    for (std::string& word : operation) {
        if (!joined_up.empty() && is_letter(joined_up.back().back()) && is_digit(word.front()) &&
            depth_of_label(joined_up.back() + word)) {
            joined_up.back() += word;
        } else {
            joined_up.push_back(std::move(word));
        }
    }
    operation = std::move(joined_up);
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
    if (code != "id" && code != "name" && code != "variant" && !is_standard_opcode(code)) {
        read_counts(operation, collector);
        return;
    }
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
    std::vector<Operation> operations = OperationScanner(line.substr(board)).scan();
    if (operations.empty()) return false;
    const std::string fen = take_fen(operations.front());
    std::ranges::for_each(operations, join_split_labels);
    const auto has_labelled_count = [](const Operation& operation) {
        return std::ranges::adjacent_find(operation, is_labelled_count) != operation.end();
    };
    if (std::ranges::none_of(operations, has_labelled_count)) return false;

    Case& test = collector.open(fen);
    test.name = leading_name(line.substr(0, board));
    for (const Operation& operation : operations) read_operation(operation, test, collector);
    return true;
}

}  // namespace legwork::harness
