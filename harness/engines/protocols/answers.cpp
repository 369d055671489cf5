#include "harness/engines/protocols/answers.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "engine/core/text.hpp"
#include "harness/io/numbers.hpp"
#include "reports/text/escape.hpp"

namespace legwork::harness {
namespace {

/// Lower-cased, the labels that engines put before a total.
constexpr std::array<std::string_view, 4> total_labels{
    "nodes searched:", "total nodes:", "nodes:", "total:"};

constexpr std::string_view uci_error_prefix = "info string error";

[[noreturn]] void refuse_answer_line(std::string_view line, const std::string& fault) {
    throw SenselessAnswer("the engine printed " + in_quotes(reports::printable(line)) + ", " +
                          fault);
}

void require_utf8_answer(std::span<const std::string> lines) {
    for (const std::string& line : lines) {
        if (reports::valid_utf8(line) != line) refuse_answer_line(line, "which is not UTF-8");
    }
}

Count count_in_answer(std::string_view word, std::string_view line) {
    const std::optional<Count> count = parse_grouped_count(word);
    if (!count) refuse_answer_line(line, "where " + in_quotes(word) + " is not a count");
    return *count;
}

/// Where the first square's name starts, such as the "e4" of "Ne4xd6".
std::size_t find_square_name(std::string_view text) {
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        if (is_lower(text[i]) && is_digit(text[i + 1])) return i;
    }
    return std::string_view::npos;
}

bool looks_like_move(std::string_view word) {
    return find_square_name(word) != std::string_view::npos || word.starts_with("O-O") ||
           word == "0000";
}

/// The text after the label of a total, or a bare number.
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

/// The value of `key="..."` in a line of features.
std::optional<std::string> quoted_feature(std::string_view line, const std::string& key) {
    const std::size_t start = line.find(" " + key + "=\"");
    if (start == std::string_view::npos) return std::nullopt;
    line.remove_prefix(start + key.size() + 3);
    return std::string(line.substr(0, line.find('"')));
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

Announcement parse_uci_announcement(std::span<const std::string> lines) {
    Announcement announcement;
    for (const std::string& line : lines) {
        const std::vector<std::string> parts = words(line);
        if (parts.size() < 3 || parts[1] != "name") continue;
        if (parts[0] == "id") announcement.name = joined({parts.begin() + 2, parts.end()}, " ");
        if (parts[0] != "option") continue;
        const auto type = std::find(parts.begin() + 2, parts.end(), "type");
        announcement.options.push_back(joined({parts.begin() + 2, type}, " "));
        if (lower_case(announcement.options.back()) != "uci_variant") continue;
        announcement.variants.emplace();
        for (auto part = type; part != parts.end() && part + 1 != parts.end(); ++part) {
            if (*part == "var" || *part == "default") announcement.variants->push_back(*(part + 1));
        }
    }
    return announcement;
}

bool is_uci_total(std::string_view line) {
    return total_text(line).has_value();
}

bool ends_uci_perft(std::string_view line) {
    return is_uci_total(line) || line.starts_with("bestmove") || line.starts_with("info depth") ||
           line.starts_with("Unknown command") || line.starts_with(uci_error_prefix) ||
           reports::valid_utf8(line) != line;
}

PerftAnswer parse_uci_perft(std::span<const std::string> lines) {
    require_utf8_answer(lines);
    PerftAnswer answer;
    for (const std::string& line : lines) {
        if (const std::optional<std::string_view> total = total_text(line)) {
            answer.total = count_in_answer(total->substr(0, total->find(' ')), line);
            return answer;
        }
        if (line.starts_with(uci_error_prefix)) refuse_answer_line(line, "not a count");
        if (ends_uci_perft(line)) {
            refuse_answer_line(line, "not a count; an engine file can name another perft_command");
        }
        if (std::optional<MoveNodes> move = move_line(line)) answer.moves.push_back(*move);
    }
    throw SenselessAnswer("the engine printed no total");
}

Announcement parse_xboard_announcement(std::span<const std::string> lines) {
    Announcement announcement;
    for (const std::string& line : lines) {
        if (!line.starts_with("feature ")) continue;
        if (const auto name = quoted_feature(line, "myname")) announcement.name = *name;
        if (const auto list = quoted_feature(line, "variants")) {
            announcement.variants = split(*list, ',');
        }
        if (const auto option = quoted_feature(line, "option")) {
            announcement.options.push_back(option->substr(0, option->find(" -")));
        }
    }
    return announcement;
}

void check_xboard_errors(std::span<const std::string> lines) {
    for (const std::string& line : lines) {
        if (line.starts_with("Error") || line.starts_with("Illegal move") ||
            line.starts_with("tellusererror")) {
            refuse_answer_line(line, "and so does not hold the position");
        }
    }
}

PerftAnswer parse_sjaak_perft(std::span<const std::string> lines, int depth) {
    require_utf8_answer(lines);
    check_xboard_errors(lines);
    // Each depth from 1 has a block of moves and a summary. Illegal moves are listed with a count
    // of 0, and only the first block tells them from moves that mate.
    std::set<std::string> legal;
    bool in_first_block = true;
    PerftAnswer answer;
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
    throw SenselessAnswer("the engine printed no total for depth " + std::to_string(depth));
}

PerftAnswer parse_perftree(std::span<const std::string> lines) {
    require_utf8_answer(lines);
    PerftAnswer answer;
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
    if (!has_total) throw SenselessAnswer("the engine printed no total");
    return answer;
}

}  // namespace legwork::harness
