#include <algorithm>

#include "analysis/notation/notations.hpp"
#include "engine/core/text.hpp"

namespace legwork {
namespace {

std::string letter_in_san(const Rules& rules, const Move& move) {
    std::string letter = upper_case(rules.symbol(move.piece));
    std::erase(letter, '~');
    return letter;
}

/// Returns as much of the origin as tells the move from those of like pieces to the same square.
std::string telling_part_of(const std::string& origin, const Rules& rules, const Move& move,
                            MoveList rivals) {
    const Board& board = rules.board;
    std::erase_if(rivals, [&](const Move& other) {
        return other.to != move.to || other.from == move.from || other.kind != MoveKind::normal ||
               letter_in_san(rules, other) != letter_in_san(rules, move);
    });
    const auto is_shared = [&](auto line_of) {
        return std::ranges::any_of(rivals, [&](const Move& other) {
            return (board.*line_of)(other.from) == (board.*line_of)(move.from);
        });
    };
    if (rivals.empty()) return "";
    if (!is_shared(&Board::file_of)) return origin.substr(0, 1);
    return is_shared(&Board::rank_of) ? origin : origin.substr(1);
}

}  // namespace

std::string to_san(const Generator& generator, Position position, const Move& move,
                   const std::string& coordinates) {
    if (move.kind == MoveKind::castling) return move.partner > move.from ? "O-O" : "O-O-O";
    if (move.kind != MoveKind::en_passant && (move.kind != MoveKind::normal || !move.is_plain()))
        return coordinates;
    const std::size_t middle = end_of_number(coordinates, 1);
    const std::size_t end = end_of_number(coordinates, middle + 1);
    const std::string origin = coordinates.substr(0, middle);
    const std::string letter = letter_in_san(position.rules(), move);
    std::string text = letter == "P" ? origin.substr(0, move.captures() ? 1 : 0)
                                     : letter + telling_part_of(origin, position.rules(), move,
                                                                generator.legal_moves(position));
    text += (move.captures() ? "x" : "") + coordinates.substr(middle, end - middle);
    const std::string promotion = upper_case(coordinates.substr(end));
    return text + (promotion.empty() || promotion == "+" ? "" : "=") + promotion;
}

}  // namespace legwork
