#include "analysis/suite/numbers.hpp"

#include <sstream>

#include "engine/core/text.hpp"

namespace legwork {

std::optional<Count> parse_grouped_count(std::string_view text) {
    const std::size_t first_separator = text.find_first_of(",_");
    if (first_separator == std::string_view::npos) return parse_count(text);
    if (first_separator == 0 || first_separator > 3 || text.front() == '0') return std::nullopt;
    const std::vector<std::string> groups = split(text, text[first_separator]);
    for (std::size_t i = 1; i < groups.size(); ++i) {
        if (groups[i].size() != 3) return std::nullopt;
    }
    return parse_count(joined(groups, ""));
}

std::optional<double> parse_decimal(const std::string& text) {
    std::istringstream stream(text);
    double value = 0;
    const bool is_number = stream >> std::noskipws >> value && stream.eof() && value >= 0;
    return is_number ? std::optional(value) : std::nullopt;
}

}  // namespace legwork
