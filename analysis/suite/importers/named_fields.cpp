#include "analysis/suite/importers/named_fields.hpp"

#include <algorithm>

#include "analysis/suite/importers/line_text.hpp"
#include "engine/core/text.hpp"
#include "engine/perft/statistics.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

using RoleKind = FieldRole::Kind;

/// Returns the one field of a kind, or null. If a row has both "expected" and "result", the second
/// may say "ok" or repeat the first.
const NamedField* only_field(std::span<const NamedField> fields, RoleKind kind) {
    const auto has_number = [](const NamedField& field) {
        return !field.items.empty() || std::ranges::any_of(field.value, is_digit);
    };
    const NamedField* found = nullptr;
    for (const NamedField& field : fields) {
        if (field.role.kind != kind) continue;
        if (found == nullptr || !has_number(*found)) {
            found = &field;
        } else if (has_number(field) &&
                   (field.value != found->value || field.items != found->items)) {
            throw InputError(in_quotes(found->role.label) + " and " + in_quotes(field.role.label) +
                             " mean the same; rename or remove one");
        }
    }
    return found;
}

/// A column called "position" may hold a name, and the FEN's column may be called anything.
const NamedField& position_field(std::span<const NamedField> fields) {
    const NamedField* best = nullptr;
    int best_score = 0;
    for (const NamedField& field : fields) {
        const bool has_board = find_board(field.value) == 0;
        // The name "startpos" may stand beside a FEN.
        const bool has_ranks = starts_with_board(field.value);
        const int score =
            (field.role.is_position() ? 1 : 0) + (has_board ? 2 : 0) + (has_ranks ? 2 : 0);
        if (score > best_score) std::tie(best, best_score) = std::pair(&field, score);
    }
    if (best == nullptr) throw InputError("there is no 'fen'");
    return *best;
}

/// Returns the items of `20, 400, 8,902` or `[20, 400]`, or the text itself if it is no list.
std::vector<std::string> items_of(const NamedField& field) {
    if (!field.items.empty()) return field.items;
    std::string_view text = field.value;
    const bool has_brackets = text.starts_with('[') && text.ends_with(']');
    if (has_brackets) text = text.substr(1, text.size() - 2);
    const bool has_spaced_commas = has_part(text, ", ");
    std::vector<std::string> items(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_list_comma =
            has_spaced_commas ? text.substr(at).starts_with(", ") : has_brackets && text[at] == ',';
        if (is_list_comma || text[at] == ';' || text.substr(at).starts_with("/ ")) {
            items.emplace_back();
        } else {
            items.back() += text[at];
        }
    }
    for (std::string& item : items) item = std::string(unquoted(item));
    return items;
}

/// Returns the depths of a list, or of a range such as `1..3` or `1-3`.
std::vector<std::string> depths_of(const NamedField& field) {
    for (const std::string_view mark : {"...", "..", "-", "\u2013", "\u2026", " to "}) {
        const std::size_t at = field.value.find(mark);
        if (at == std::string::npos) continue;
        const std::optional<int> first = parse_int(trimmed(field.value.substr(0, at)));
        const std::optional<int> last = parse_int(trimmed(field.value.substr(at + mark.size())));
        if (!first || !last || *first < 0 || *first >= *last || *last > max_perft_depth) break;
        std::vector<std::string> depths;
        for (int depth = *first; depth <= *last; ++depth) depths.push_back(std::to_string(depth));
        return depths;
    }
    return items_of(field);
}

void read_statistics(std::span<const NamedField> fields, const std::string& depth,
                     CaseCollector& collector) {
    for (const NamedField& field : fields) {
        if (field.role.kind != RoleKind::statistic || is_blank_cell(field.value)) continue;
        if (depth.empty() || !is_digit(field.value.front())) {
            collector.pass_over_field(field.role.label);
        } else {
            collector.add_statistic(depth, field.role.column, field.value);
        }
    }
}

/// Returns the depth, if there is just one.
std::string read_depths_and_nodes(const NamedField* depth, const NamedField& nodes,
                                  CaseCollector& collector) {
    const std::vector<std::string> counts = items_of(nodes);
    const std::vector<std::string> depths = depth != nullptr ? depths_of(*depth) : words("");
    if (depths.size() == counts.size()) {
        for (std::size_t at = 0; at < counts.size(); ++at) {
            if (counts.size() == 1 || !is_blank_cell(counts[at]))
                collector.add_count(depths[at], counts[at]);
        }
        return depths.size() == 1 ? depths.front() : "";
    }
    // A lone depth within a list says only how deep its author's own test goes.
    const bool is_within_list =
        depths.size() == 1 &&
        parse_count(depths.front()).value_or(counts.size() + 1) <= counts.size();
    if (depth != nullptr && !is_within_list) {
        throw InputError(
            "it is ambiguous to which depths the counts belong: " + in_quotes(depth->role.label) +
            " gives " + std::to_string(depths.size()) + ", and " + in_quotes(nodes.role.label) +
            " " + std::to_string(counts.size()));
    }
    collector.add_counts_from_first_depth(counts);
    return "";
}

/// Only the key `after` says that the moves are played. Others may list the legal moves.
void read_moves(const NamedField& field, Case& test, CaseCollector& collector) {
    const std::vector<std::string> moves = words(joined(items_of(field), " "));
    const bool are_all_legal_moves = !test.perft.empty() && test.perft.front().depth == 1 &&
                                     test.perft.front().nodes == moves.size();
    if (plain_key(field.role.label) == "after") {
        test.after = moves;
    } else if (are_all_legal_moves || std::ranges::none_of(joined(moves, ""), is_letter)) {
        collector.pass_over_field(field.role.label);
    } else {
        throw InputError("it is ambiguous whether " + in_quotes(field.role.label) +
                         " are played before the count; if so, call the field 'after', and if not, "
                         "remove it");
    }
}

/// Whole labels between spaces, each in lower case and with its own words run together.
constexpr std::pair<RoleKind, std::string_view> labels_of_kinds[] = {
    {RoleKind::fen, " fen epd position "},
    {RoleKind::sfen, " sfen "},
    {RoleKind::moves, " moves after "},
    {RoleKind::name, " name id description title label "},
    {RoleKind::variant, " variant ucivariant "},
    {RoleKind::chess960, " chess960 ischess960 ucichess960 is960 frc "},
    {RoleKind::source, " source "},
    {RoleKind::nodes, " nodecount expectednodes "},
};

/// Discovered and double checks are absent, since programs disagree on what those are.
constexpr std::pair<std::string_view, PerftStatistics::Column> label_statistics[] = {
    {"captures", PerftStatistics::captures},     {"ep", PerftStatistics::en_passant},
    {"enpassant", PerftStatistics::en_passant},  {"castles", PerftStatistics::castles},
    {"promotions", PerftStatistics::promotions}, {"checks", PerftStatistics::checks},
    {"checkmates", PerftStatistics::checkmates}, {"mates", PerftStatistics::checkmates},
};

bool is_depth_word(std::string_view word) {
    return is_one_of(word, {"depth", "depths", "d", "ply", "plies"});
}

/// Returns whether the word adds nothing to "depth" or "nodes".
bool is_filler_word(std::string_view word) {
    return is_one_of(word, {"at", "by", "for", "of", "per", "max", "search", "number", "num"});
}

/// Returns lower-case words, which end at punctuation, at a capital, and between letters and
/// digits.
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

/// Sets the role of a label that has only words for depths and counts, and perhaps a number.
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
        role.kind = RoleKind::count_at_depth;
        role.depth = numbers.front();
    } else {
        // "Perft depth" is a depth, and "nodes by depth" are counts.
        const bool has_link = label.size() > 2 && is_filler_word(label[label.size() - 2]);
        const bool is_depth =
            names_depth && !(names_count && has_link) && !is_count_word(label.back());
        role.kind = is_depth ? RoleKind::depth : RoleKind::nodes;
    }
}

}  // namespace

bool read_shared_field(const NamedField& field, Case& test) {
    if (field.role.kind == RoleKind::variant) {
        test.variant = field.value;
    } else if (field.role.kind == RoleKind::source) {
        test.source = field.value;
    } else if (field.role.kind == RoleKind::chess960) {
        test.chess960 =
            field.value == "1" || (field.value != "0" && Setting::of(field.value).as_flag());
    } else {
        return false;
    }
    return true;
}

void read_named_counts(std::span<const NamedField> fields, CaseCollector& collector) {
    bool has_counts = false;
    for (const NamedField& field : fields) {
        if (field.role.kind != RoleKind::count_at_depth || is_blank_cell(field.value)) continue;
        collector.add_count(field.role.depth, field.value);
        has_counts = true;
    }
    const NamedField* const depth = only_field(fields, RoleKind::depth);
    const NamedField* const nodes = only_field(fields, RoleKind::nodes);
    const bool has_list =
        nodes != nullptr &&
        (!nodes->items.empty() || nodes->value.starts_with('[') || items_of(*nodes).size() > 1);
    std::string only_depth;
    if (nodes != nullptr && (depth != nullptr || has_list)) {
        only_depth = read_depths_and_nodes(depth, *nodes, collector);
    } else if (const NamedField* const lone = depth != nullptr ? depth : nodes) {
        if (!has_counts)
            throw InputError(depth == nullptr ? "there is no 'depth'" : "there is no 'nodes'");
        collector.pass_over_field(lone->role.label);
    }
    read_statistics(fields, only_depth, collector);
}

std::size_t read_named_fields(std::span<const NamedField> fields, CaseCollector& collector) {
    const NamedField& position = position_field(fields);
    Case& test = collector.open(position.value);
    test.is_sfen = position.role.kind == RoleKind::sfen;
    read_named_counts(fields, collector);
    for (const NamedField& field : fields) {
        const bool is_blank = is_blank_cell(field.value) && field.items.empty();
        if (&field == &position || is_blank || read_shared_field(field, test)) continue;
        if (field.role.kind == RoleKind::name) {
            test.name += (test.name.empty() ? "" : " ") + field.value;
        } else if (field.role.kind == RoleKind::moves) {
            read_moves(field, test, collector);
        } else if (field.role.kind == RoleKind::unknown || field.role.is_position()) {
            collector.pass_over_field(field.role.label);
        }
    }
    return static_cast<std::size_t>(&position - fields.data());
}

bool is_count_word(std::string_view word) {
    return is_one_of(lower_case(word),
                     {"nodes", "node", "count", "counts", "leaves", "leafs", "leaf", "perft",
                      "perfts", "total", "result", "results", "searched", "expected"});
}

FieldRole role_of(std::string_view label) {
    FieldRole role{.label = std::string(label)};
    const std::string key = plain_key(with_plain_spaces(label));
    if (const auto depth = parse_int(key) ? key : depth_of_label(key)) {
        return {RoleKind::count_at_depth, *depth, role.label};
    }
    const std::vector<std::string> parts = words_of_label(label);
    const std::string whole = joined(parts, "");
    if (!has_any_of(label, ":=")) read_counting_label(parts, role);
    for (const auto& [kind, labels] : labels_of_kinds) {
        if (has_part(labels, ' ' + whole + ' ')) role.kind = kind;
    }
    for (const auto& [name, column] : label_statistics) {
        if (name != whole) continue;
        role.kind = RoleKind::statistic;
        role.column = column;
    }
    return role;
}

}  // namespace legwork
