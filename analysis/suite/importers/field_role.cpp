#include "analysis/suite/importers/field_role.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "analysis/suite/importers/line_text.hpp"
#include "engine/core/text.hpp"
#include "engine/perft/statistics.hpp"

namespace legwork::inline analysis {
namespace {

using LabelKind = FieldRole::Kind;

/// Whole labels, in lower case and without anything between their words.
constexpr std::pair<std::string_view, LabelKind> label_kinds[] = {
    {"fen", LabelKind::fen},
    {"epd", LabelKind::fen},
    {"position", LabelKind::fen},
    {"sfen", LabelKind::sfen},
    {"moves", LabelKind::moves},
    {"after", LabelKind::moves},
    {"name", LabelKind::name},
    {"id", LabelKind::name},
    {"description", LabelKind::name},
    {"title", LabelKind::name},
    {"label", LabelKind::name},
    {"variant", LabelKind::variant},
    {"ucivariant", LabelKind::variant},
    {"chess960", LabelKind::chess960},
    {"ischess960", LabelKind::chess960},
    {"ucichess960", LabelKind::chess960},
    {"is960", LabelKind::chess960},
    {"frc", LabelKind::chess960},
    {"source", LabelKind::source},
    {"nodecount", LabelKind::nodes},
    {"expectednodes", LabelKind::nodes},
};

/// Discovered and double checks are absent, since programs disagree on what those are.
constexpr std::pair<std::string_view, PerftStatistics::Column> label_statistics[] = {
    {"captures", PerftStatistics::captures},     {"ep", PerftStatistics::en_passant},
    {"enpassant", PerftStatistics::en_passant},  {"castles", PerftStatistics::castles},
    {"promotions", PerftStatistics::promotions}, {"checks", PerftStatistics::checks},
    {"checkmates", PerftStatistics::checkmates}, {"mates", PerftStatistics::checkmates},
};

bool is_depth_word(std::string_view word) {
    constexpr std::array names{"depth", "depths", "d", "ply", "plies"};
    return std::ranges::find(names, word) != names.end();
}

/// A word that adds nothing to "depth" or "nodes".
bool is_filler_word(std::string_view word) {
    constexpr std::array names{"at", "by", "for", "of", "per", "max", "search", "number", "num"};
    return std::ranges::find(names, word) != names.end();
}

/// In lower case. A word ends at punctuation, at a capital, and between letters and digits.
std::vector<std::string> words_of_label(std::string_view label) {
    std::string spaced;
    char last = ' ';
    for (const char c : label) {
        if (is_digit(c) != is_digit(last) || (is_upper(c) && is_lower(last))) spaced += ' ';
        spaced += is_letter(c) || is_digit(c) ? c : ' ';
        last = c;
    }
    return words(lower_case(spaced));
}

/// For a label that has only words for depths and counts, and perhaps a number.
void read_counting_label(const std::vector<std::string>& label, FieldRole& role) {
    std::vector<std::string> numbers;
    bool names_depth = false;
    bool names_count = false;
    for (const std::string& word : label) {
        if (is_digit(word.front())) {
            numbers.push_back(word);
        } else if (is_depth_word(word)) {
            names_depth = true;
        } else if (is_count_word(word)) {
            names_count = true;
        } else if (!is_filler_word(word)) {
            return;
        }
    }
    if (numbers.size() > 1 || (!names_depth && !names_count)) return;
    if (numbers.size() == 1) {
        role.kind = LabelKind::count_at_depth;
        role.depth = numbers.front();
    } else {
        // "Perft depth" is a depth, and "nodes by depth" are counts.
        const bool has_link = label.size() > 2 && is_filler_word(label[label.size() - 2]);
        const bool is_depth =
            names_depth && !(names_count && has_link) && !is_count_word(label.back());
        role.kind = is_depth ? LabelKind::depth : LabelKind::nodes;
    }
}

}  // namespace

bool is_count_word(std::string_view word) {
    constexpr std::array names{"nodes",  "node",    "count",    "counts",  "leaves",
                               "leafs",  "leaf",    "perft",    "perfts",  "total",
                               "result", "results", "searched", "expected"};
    return std::ranges::find(names, lower_case(word)) != names.end();
}

FieldRole role_of(std::string_view label) {
    FieldRole role{.label = std::string(label)};
    const std::string key = plain_key(with_plain_spaces(label));
    if (const auto depth = parse_int(key) ? key : depth_of_label(key)) {
        return {LabelKind::count_at_depth, *depth, role.label};
    }
    const std::vector<std::string> parts = words_of_label(label);
    const std::string whole = joined(parts, "");
    if (label.find_first_of(":=") == std::string_view::npos) read_counting_label(parts, role);
    for (const auto& [name, kind] : label_kinds) {
        if (name == whole) role.kind = kind;
    }
    for (const auto& [name, column] : label_statistics) {
        if (name != whole) continue;
        role.kind = LabelKind::statistic;
        role.column = column;
    }
    return role;
}

}  // namespace legwork::inline analysis
