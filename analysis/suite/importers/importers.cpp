#include "analysis/suite/importers/importers.hpp"

#include <algorithm>

#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/importers/readers.hpp"
#include "engine/core/text.hpp"
#include "variants/text_file.hpp"

namespace legwork::inline analysis {
namespace {

/// What follows `key:` at the start of the line, in any case and with or without quotes.
std::optional<std::string_view> yaml_value(std::string_view line, std::string_view key) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || plain_key(line.substr(0, colon)) != key) return {};
    return trimmed(line.substr(colon + 1));
}

/// Stricter than the key alone, which a title such as "Format: FEN and counts" also has.
bool is_suite_line(std::string_view line) {
    if (const auto format = yaml_value(line, "format")) {
        return parse_int(plain_key(without_comment(*format))).has_value();
    }
    return std::ranges::any_of(std::array{"cases", "variants"}, [&](const char* key) {
        const auto value = yaml_value(line, key);
        return value && (value->empty() || value->find_first_of("[{&#") == 0);
    });
}

bool starts_like_json_list(std::string_view text) {
    if (text.starts_with('[')) return trimmed(text.substr(1)).find_first_of("{]") == 0;
    if (!text.starts_with('{')) return false;
    const std::string lower = lower_case(text);
    const auto has = [&](const char* part) { return lower.find(part) != std::string::npos; };
    if (has("\"format\"")) return false;
    if (has("\"depth\"") || has("\"testcases\"")) return true;
    // A suite may be JSON too, and a row of source code has no key.
    const std::vector<std::string> quoted = split(text.substr(0, text.find(':')), '"');
    const bool starts_with_key =
        quoted.size() == 3 && trimmed(quoted[0]) == "{" && trimmed(quoted[2]).empty();
    return starts_with_key && !has("\"cases\"") && !has("\"variants\"") && find_board(text);
}

/// Rows of source code start with a brace too, but have no key "cases".
bool may_be_yaml_in_braces(std::string_view text) {
    return text.starts_with('{') && lower_case(text).find("cases") != std::string::npos;
}

}  // namespace

std::optional<Diagnostic> why_no_position(std::string_view text, const std::string& path) {
    const std::vector<std::string_view> lines = lines_of(text);
    const auto has_suite_key = [](std::string_view line) {
        return std::ranges::any_of(
            std::array{"format", "cases", "variant", "variants", "perft"}, [&](const char* key) {
                return yaml_value(line.substr(std::min(line.find_first_not_of("- {"), line.size())),
                                  key)
                    .has_value();
            });
    };
    if (has_zero_byte(text) || std::ranges::any_of(lines, has_suite_key)) return std::nullopt;
    const auto commented = std::ranges::find_if(
        lines, [](std::string_view line) { return is_blank_or_comment(line) && find_board(line); });
    if (commented != lines.end()) {
        return Diagnostic{{path, static_cast<int>(commented - lines.begin()) + 1},
                          "the file has no position outside comments; remove the comment mark from "
                          "each line that is a case"};
    }
    if (std::ranges::all_of(lines, is_blank_or_comment)) return std::nullopt;
    return Diagnostic{{path},
                      "the file has no position (a FEN or 'startpos'), and is not a suite (a map "
                      "with the key 'cases')"};
}

std::optional<Suite> import_suite(std::string_view text, const std::string& path,
                                  FaultList& faults) {
    if (has_zero_byte(text)) return std::nullopt;
    const std::vector<std::string_view> lines = lines_of(text);
    const auto first = std::ranges::find_if_not(lines, is_blank_or_comment);
    if (first == lines.end()) return std::nullopt;
    const std::string_view body = trimmed(text.substr(first->data() - text.data()));

    CaseCollector collector(path, faults);
    if (starts_like_json_list(body)) {
        read_json_list(lines, collector);
        return collector.finish();
    }
    const auto has_position = [](std::string_view line) {
        const bool is_call = line.find("startpos") != std::string_view::npos &&
                             line.find(".exp ") != std::string_view::npos;
        return !is_blank_or_comment(line) && (find_board(line).has_value() || is_call);
    };
    if (may_be_yaml_in_braces(body) || std::ranges::any_of(lines, is_suite_line))
        return std::nullopt;
    if (std::ranges::none_of(lines, has_position)) return std::nullopt;
    read_position_lines(lines, collector);
    return collector.finish();
}

}  // namespace legwork::inline analysis
