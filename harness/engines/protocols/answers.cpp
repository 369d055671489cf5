#include "harness/engines/protocols/answers.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "analysis/notation/line_fields.hpp"
#include "analysis/suite/numbers.hpp"
#include "engine/core/text.hpp"
#include "reports/text/escape.hpp"

namespace legwork::harness {
namespace {

/// The labels that engines put before a total, in lower case.
constexpr std::array<std::string_view, 4> total_labels{
    "nodes searched:", "total nodes:", "nodes:", "total:"};

Count count_in_answer(std::string_view word, std::string_view line) {
    const std::optional<Count> count = parse_grouped_count(word);
    if (!count) refuse_answer_line(line, "where " + in_quotes(word) + " is not a count");
    return *count;
}

/// Returns the text after the label of a total, or a bare number.
std::optional<std::string_view> total_text(std::string_view line) {
    line = trimmed(line);
    for (const std::string_view label : total_labels) {
        if (lower_case(line.substr(0, label.size())) == label) {
            return trimmed(line.substr(label.size()));
        }
    }
    if (!line.empty() && std::all_of(line.begin(), line.end(), is_digit)) return line;
    return std::nullopt;
}

/// Reads `move: count` or `move count`.
std::optional<MoveNodes> move_line(std::string line) {
    std::replace(line.begin(), line.end(), ':', ' ');
    const std::vector<std::string> parts = words(line);
    if (parts.size() != 2 || !looks_like_move(parts[0])) return std::nullopt;
    return MoveNodes{parts[0], count_in_answer(parts[1], line)};
}

/// Reads `move remark: count`.
std::optional<MoveNodes> line_with_remark(std::string line) {
    std::replace(line.begin(), line.end(), ':', ' ');
    const std::vector<std::string> parts = words(line);
    if (parts.size() < 3 || !looks_like_move(parts[0])) return std::nullopt;
    const std::optional<Count> count = parse_count(parts.back());
    return count ? std::optional(MoveNodes{parts[0], *count}) : std::nullopt;
}

/// Returns the `key=value` and `key="value"` pairs of a line of features.
std::vector<std::pair<std::string, std::string>> features_in(std::string_view line) {
    std::vector<std::pair<std::string, std::string>> features;
    for (std::size_t equals = 0; (equals = line.find('=')) != std::string_view::npos;) {
        const std::string key(trimmed(line.substr(0, equals)));
        line.remove_prefix(equals + 1);
        const bool is_quoted = line.starts_with('"');
        if (is_quoted) line.remove_prefix(1);
        const std::string_view value = line.substr(0, line.find(is_quoted ? '"' : ' '));
        features.emplace_back(key, value);
        line.remove_prefix(std::min(value.size() + 1, line.size()));
    }
    return features;
}

std::string sjaak_coordinates(const std::string& move) {
    if (move.starts_with('@')) return 'P' + move;  // algebraic notation leaves this letter out
    const std::size_t start = find_square_name(move);
    if (start == std::string::npos || move.starts_with("O-O") || move.find('@') < start)
        return move;
    std::string text;
    for (std::size_t i = start; i < move.size(); ++i) {
        const bool before_square = find_square_name(std::string_view(move).substr(i + 1, 2)) == 0;
        const bool joins_squares = before_square && (move[i] == '-' || move[i] == 'x');
        if (!joins_squares && move[i] != '/') text += move[i];
    }
    return lower_case(text);
}

}  // namespace

bool Announcement::has_option(std::string_view option) const {
    return std::any_of(options.begin(), options.end(), [&](const std::string& known) {
        return lower_case(known) == lower_case(option);
    });
}

bool is_xboard_refusal(std::string_view line) {
    // A prompt may come first, and engines older than the protocol write "illegal" in lower case.
    return !line.starts_with('#') &&
           (line.find("llegal move") != std::string_view::npos || line.starts_with("Error") ||
            line.starts_with("tellusererror"));
}

bool is_search_report(std::string_view line) {
    if (!line.starts_with("info ") || line.starts_with("info string")) return false;
    return line.find(" score ") != std::string_view::npos ||
           line.find(" pv ") != std::string_view::npos;
}

bool is_best_move(std::string_view line) {
    return line.starts_with("bestmove") || line.starts_with("nobestmove");
}

void refuse_answer_line(std::string_view line, const std::string& fault) {
    throw UnreadableAnswer("the engine printed " + in_quotes(reports::printable(line)) + ", " +
                           fault);
}

Announcement parse_uci_announcement(std::span<const std::string> lines) {
    Announcement announcement;
    for (const std::string& line : lines) {
        const std::vector<std::string> parts = words(line);
        if (parts.size() < 3) continue;
        const bool is_named = parts[1] == "name";  // UCCI leaves the word out of its options
        if (parts[0] == "id" && is_named) {
            announcement.name = joined({parts.begin() + 2, parts.end()}, " ");
        }
        if (parts[0] != "option") continue;
        const auto type = std::find(parts.begin() + 2, parts.end(), "type");
        announcement.options.push_back(joined({parts.begin() + (is_named ? 2 : 1), type}, " "));
        const std::string option = lower_case(announcement.options.back());
        const bool is_variant = option == "uci_variant" || option == "usi_variant";
        if (is_variant) announcement.variants.emplace();
        for (auto part = type; part != parts.end() && part + 1 != parts.end(); ++part) {
            if (*part == "default" && *(part + 1) == "false")
                announcement.switches.push_back(announcement.options.back());
            if (*part == "default" && lower_case(*(part + 1)) == "true")
                announcement.switched_on.push_back(announcement.options.back());
            if (*part == "max") announcement.maxima[option] = parse_int(*(part + 1)).value_or(0);
            if (is_variant && (*part == "var" || *part == "default")) {
                announcement.variants->push_back(*(part + 1));
            }
        }
    }
    return announcement;
}

bool is_uci_total(std::string_view line) {
    return total_text(line).has_value();
}

bool ends_uci_perft(std::string_view line) {
    return is_uci_total(line) || is_best_move(line) || is_search_report(line);
}

void add_odd_moves(Divide& answer, std::vector<MoveNodes> odd_moves, bool has_total) {
    std::erase_if(odd_moves, [&](const MoveNodes& odd) {
        return std::ranges::count(answer.moves, odd.move, &MoveNodes::move) != 0;
    });
    Count sum = 0;
    for (const MoveNodes& move : answer.moves) sum += move.nodes;
    for (const MoveNodes& move : odd_moves) sum += move.nodes;
    if (!has_total || sum == answer.total)
        answer.moves.insert(answer.moves.end(), odd_moves.begin(), odd_moves.end());
}

Divide parse_uci_perft(std::span<const std::string> lines) {
    Divide answer;
    std::vector<MoveNodes> odd_moves;
    for (const std::string& line : lines) {
        if (const std::optional<std::string_view> total = total_text(line)) {
            answer.total = count_in_answer(total->substr(0, total->find(' ')), line);
            add_odd_moves(answer, odd_moves, true);
            return answer;
        }
        if (ends_uci_perft(line)) refuse_answer_line(line, "not a count");
        if (std::optional<MoveNodes> move = move_line(line)) answer.moves.push_back(*move);
        if (std::optional<MoveNodes> move = line_with_remark(line)) odd_moves.push_back(*move);
    }
    throw UnreadableAnswer("the engine printed no total");
}

std::string parse_best_move(std::string_view line) {
    const std::vector<std::string> parts = words(line);
    const bool has_move = parts.size() > 1 && parts[0] == "bestmove" && looks_like_move(parts[1]) &&
                          parts[1] != "0000" && lower_case(parts[1]) != "null";
    return has_move ? parts[1] : "";
}

SearchedMoves parse_searched_moves(std::span<const std::string> lines) {
    constexpr int score_of_a_lost_king = -20'000;
    const auto is_hopeless = [](const std::vector<std::string>& parts) {
        const auto score = std::ranges::find(parts, "score");
        const std::optional<int> value =
            parts.end() - score > 2 ? parse_int(score[2]) : std::nullopt;
        return value &&
               (score[1] == "mate" ? *value == 0 || *value == -1 : *value <= score_of_a_lost_king);
    };
    SearchedMoves moves;
    for (const std::string& line : lines) {
        const std::vector<std::string> parts = words(line);
        const auto pv = std::ranges::find(parts, "pv");
        if (line.starts_with("info ") && parts.end() - pv > 1)
            (is_hopeless(parts) ? moves.doubtful : moves.valued).insert(pv[1]);
        if (const std::string best = parse_best_move(line); !best.empty())
            (moves.valued.empty() && moves.doubtful.empty() ? moves.valued : moves.doubtful)
                .insert(best);
    }
    std::erase_if(moves.doubtful,
                  [&](const std::string& move) { return moves.valued.contains(move); });
    return moves;
}

Announcement parse_xboard_announcement(std::span<const std::string> lines) {
    constexpr std::string_view keyword = "feature ";
    Announcement announcement;
    for (const std::string& line : lines) {
        const std::size_t start = line.find(keyword);  // a prompt may come before it
        if (start == std::string::npos || line.starts_with('#')) continue;
        for (const auto& [key, value] : features_in(line.substr(start + keyword.size()))) {
            if (key == "myname") announcement.name = value;
            if (key == "variants") announcement.variants = split(value, ',');
            if (key == "option") announcement.options.push_back(value.substr(0, value.find(" -")));
            announcement.features[key] = value;
        }
    }
    return announcement;
}

Divide parse_sjaak_perft(std::span<const std::string> lines, int depth) {
    // Each depth from 1 has a block of moves and a summary. Illegal moves are listed with a count
    // of 0, and only the first block tells them from moves that mate.
    std::set<std::string> legal;
    bool in_first_block = true;
    Divide answer;
    for (const std::string& line : lines) {
        const std::vector<std::string> parts = words(line);
        if (parts.size() == 3 && looks_like_move(parts[0])) {
            const Count nodes = count_in_answer(parts[1], line);
            if (in_first_block && nodes != 0) legal.insert(parts[0]);
            if (nodes != 0 || legal.contains(parts[0])) {
                answer.moves.push_back({sjaak_coordinates(parts[0]), nodes});
            }
        } else if (parts.size() >= 3 && parts.back().ends_with("nps")) {
            answer.total = count_in_answer(parts[1], line);
            if (parse_int(parts[0]) == depth) return answer;
            answer.moves.clear();
            in_first_block = false;
        }
    }
    throw UnreadableAnswer("the engine printed no total for depth " + std::to_string(depth));
}

Divide parse_perftree(std::span<const std::string> lines) {
    Divide answer;
    bool has_total = false;
    for (const std::string& line : lines) {
        if (trimmed(line).empty()) continue;
        if (has_total) refuse_answer_line(line, "after the total");
        if (const std::optional<std::string_view> total = total_text(line)) {
            answer.total = count_in_answer(*total, line);
            has_total = true;
        } else if (std::optional<MoveNodes> move = move_line(line)) {
            answer.moves.push_back(*move);
        } else {
            refuse_answer_line(line, "which is neither 'move count' nor the total");
        }
    }
    if (!has_total) throw UnreadableAnswer("the engine printed no total");
    return answer;
}

}  // namespace legwork::harness
