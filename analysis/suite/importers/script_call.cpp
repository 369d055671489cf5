#include <algorithm>

#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/importers/readers.hpp"
#include "engine/core/text.hpp"

namespace legwork::inline analysis {
namespace {

/// The words of a shell command, up to a redirection or a comment.
std::vector<std::string> shell_words(std::string_view line) {
    std::vector<std::string> found;
    for (line = trimmed(line); !line.empty() && line.find_first_of("><|&;#") != 0;
         line = trimmed(line)) {
        const bool quoted = line.find_first_of("\"'") == 0;
        const std::size_t end = quoted ? line.find(line.front(), 1) : line.find_first_of(" \t");
        found.emplace_back(quoted ? line.substr(1, end - 1) : line.substr(0, end));
        line.remove_prefix(end == std::string_view::npos ? line.size() : end + 1);
    }
    return found;
}

}  // namespace

bool read_script_call(std::string_view line, CaseCollector& collector) {
    const std::vector<std::string> call = shell_words(line);
    const auto position = std::ranges::find_if(call, [](const std::string& word) {
        return word == "startpos" || (word.starts_with("fen ") && find_board(word));
    });
    const auto arguments = call.end() - position - 1;
    if (position == call.begin() || arguments < 2 || arguments > 3) return false;
    const std::string chess960 = arguments == 3 ? call.back() : "false";
    if (!parse_count(position[1]) || (chess960 != "true" && chess960 != "false")) return false;

    Case& test = collector.open(*position == "startpos" ? *position : position->substr(4));
    test.chess960 = chess960 == "true";
    const std::string& before = position[-1];
    const bool names_program =
        position - 1 == call.begin() || before.find_first_of("./$") != std::string::npos;
    if (!names_program) test.variant = before;
    collector.add_count(position[1], position[2]);
    return true;
}

}  // namespace legwork::inline analysis
