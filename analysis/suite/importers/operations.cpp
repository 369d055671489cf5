#include "analysis/suite/importers/operations.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace legwork::inline analysis {
namespace {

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
    /// Otherwise a quote is only the edge of a spreadsheet's cell.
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

}  // namespace

ScannedLine scan_operations(std::string_view text) {
    return OperationScanner(text).scan();
}

bool takes_text(std::string_view opcode) {
    if (opcode.size() > 4) return false;
    const std::string code = lower_case(opcode);
    return code == "id" || code == "name" ||
           (code.size() == 2 && code[0] == 'c' && is_digit(code[1]));
}

}  // namespace legwork::inline analysis
