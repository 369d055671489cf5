#include "analysis/pieces/piece_text.hpp"

#include <cstdlib>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/numbers.hpp"

namespace legwork {
namespace {

std::string range_text(const Leg& leg) {
    if (leg.to_half_way) return "to half way";
    if (leg.repeats_length) return "as before";
    if (leg.max_steps == unlimited_steps) return fmt::format("{}..", leg.min_steps);
    if (leg.min_steps == leg.max_steps) return std::to_string(leg.min_steps);
    return fmt::format("{}..{}", leg.min_steps, leg.max_steps);
}

std::string square_list(const Board& board, const std::vector<Square>& squares) {
    return joined(square_names(board, squares), ", ");
}

std::string ways_in_words(const Board& board, const ArrangementMove& move) {
    constexpr std::size_t most_shown = 4;
    std::vector<std::string> paths;
    for (const std::vector<Square>& way : move.paths) {
        if (paths.size() == most_shown) {
            paths.emplace_back("...");
            break;
        }
        paths.push_back(way.empty() ? "direct" : "by way of " + square_list(board, way));
    }
    return fmt::format("{} paths ({})", move.paths.size(), joined(paths, "; "));
}

}  // namespace

std::string castling_words(const CastlingStep& step) {
    return reports::counted(std::abs(step.files), "square") + " to White's " +
           (step.files < 0 ? "left" : "right");
}

std::vector<std::string> square_names(const Board& board, const std::vector<Square>& squares) {
    std::vector<std::string> names;
    names.reserve(squares.size());
    for (const Square square : squares) names.push_back(board.name(square));
    return names;
}

std::string arrangement_words(const Arrangement& arrangement) {
    std::vector<std::string> others;
    for (const auto& [content, words] : {std::pair{Content::friendly, "friends on "},
                                         {Content::enemy, "enemies on "},
                                         {Content::royal_enemy, "royal enemies on "},
                                         {Content::passed, "en passant on "}}) {
        const std::vector<Square> squares = arrangement.squares_with(content);
        if (!squares.empty()) others.push_back(words + square_list(arrangement.board, squares));
    }
    return fmt::format("{}on {}{}", arrangement.mover.has_first_move ? "unmoved " : "",
                       arrangement.board.name(arrangement.mover.square),
                       others.empty() ? " of an empty board" : ", with " + joined(others, " and "));
}

std::string remarkable_moves(const Arrangement& arrangement,
                             const std::vector<ArrangementMove>& moves) {
    const Board& board = arrangement.board;
    std::string lines;
    for (const ArrangementMove& move : moves) {
        std::vector<std::string> facts;
        if (move.to == arrangement.mover.square) facts.emplace_back("ends where it began");
        if (!move.victims.empty()) facts.push_back("takes " + square_list(board, move.victims));
        if (move.en_passant) facts.emplace_back("takes en passant");
        if (move.unload != no_square)
            facts.push_back("puts its victim on " + board.name(move.unload));
        if (!move.passed.empty()) {
            facts.push_back("allows en passant on " + square_list(board, move.passed));
        }
        if (move.paths.size() > 1) facts.push_back(ways_in_words(board, move));
        if (facts.empty()) continue;
        lines += fmt::format("{}{}: {}\n", board.name(arrangement.mover.square),
                             board.name(move.to), joined(facts, "; "));
    }
    return lines;
}

std::vector<std::string> rights_words(Rights rights) {
    std::vector<std::string> words;
    for (const auto& [group, word] : {std::pair{may::ignore, "anything"},
                                      {may::move, "move"},
                                      {may::capture, "capture"},
                                      {may::capture_royal, "capture-royal"},
                                      {may::capture_friend, "capture-friend"},
                                      {may::en_passant, "en-passant"},
                                      {may::hop, "hop"},
                                      {may::hop_friend, "hop-friend"},
                                      {may::hop_enemy, "hop-enemy"},
                                      {may::hop_wall, "hop-wall"}}) {
        if ((rights & group) != group) continue;
        words.emplace_back(word);
        rights &= ~group;
    }
    return words;
}

std::vector<std::string> flag_words(const Leg& leg) {
    std::vector<std::string> words;
    for (const auto& [set, word] : {std::pair{leg.first_move_only, "first-move"},
                                    {leg.wraps_files, "wraps-files"},
                                    {leg.wraps_ranks, "wraps-ranks"},
                                    {leg.to_half_way, "to-half-way"},
                                    {leg.repeats_length, "repeats-length"},
                                    {leg.origin_blocks, "origin-blocks"},
                                    {leg.opens_en_passant, "opens-en-passant"},
                                    {leg.unloads, "unloads"},
                                    {leg.spares_royals, "spares-royals"},
                                    {leg.same_route, "same-route"}}) {
        if (set) words.emplace_back(word);
    }
    if (leg.later_move_rank != 0)
        words.push_back(fmt::format("moved-on-rank-{}", leg.later_move_rank));
    return words;
}

std::string leg_table(const LegList& list) {
    reports::Table table{{"term", "step", "range", "rights", "remaining", "flags"}, {}, 6};
    const std::vector<std::span<const Leg>> paths = split_paths(list.legs);
    for (const std::span<const Leg> path : paths) {
        for (const Leg& leg : path) {
            table.rows.push_back(
                {&leg == path.data() ? list.terms[leg.term].text : "",
                 fmt::format("({},{}{})", leg.step.files, leg.step.ranks,
                             leg.step.levels != 0 ? "," + std::to_string(leg.step.levels) : ""),
                 range_text(leg), joined(rights_words(leg.rights), " "),
                 std::to_string(leg.remaining), joined(flag_words(leg), " ")});
        }
    }
    return reports::plain_table(table) + reports::counted(paths.size(), "path") + ", " +
           reports::counted(list.legs.size(), "leg") + "\n";
}

std::string castling_and_drop_lines(const LegList& list) {
    std::string lines;
    for (const CastlingStep& step : list.castling) {
        const std::string partner = step.partner_inset == 0
                                        ? "on"
                                        : reports::counted(step.partner_inset, "square") + " from";
        lines +=
            fmt::format("castles {}, with a partner {} the edge\n", castling_words(step), partner);
    }
    for (const DropTerm& drop : list.drops) {
        lines += drop.first_rank == drop.last_rank
                     ? fmt::format("can be dropped on rank {}", drop.first_rank + 1)
                     : fmt::format("can be dropped on ranks {} to {}", drop.first_rank + 1,
                                   drop.last_rank + 1);
        lines += ", counted from its own side";
        for (const auto& [most, area] : {std::pair{drop.per_file, "a file"},
                                         {drop.per_square_colour, "a square colour"},
                                         {drop.per_board, "the board"}}) {
            if (most != 0) lines += fmt::format(", up to {} on {}", most, area);
        }
        lines += '\n';
    }
    return lines;
}

}  // namespace legwork
