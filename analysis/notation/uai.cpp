#include "analysis/notation/notations.hpp"

#include "engine/core/text.hpp"

namespace legwork {
namespace {

constexpr std::string_view uai_pass = "0000";

/// Some engines end the game when the clock reaches 100, and others play on. This leaves room for
/// the moves of a question and for its depth.
constexpr int highest_uai_clock = 75;

char uai_letter(Colour side) {
    return side == white ? 'x' : 'o';
}

}  // namespace

std::string to_uai(const Position& position, const Move& move) {
    if (move.kind == MoveKind::pass) return std::string(uai_pass);
    return move.kind == MoveKind::drop ? position.board().name(move.to) : spell(position, move);
}

std::string from_uai(const Position& position, std::string_view move) {
    const Board& board = position.board();
    const Square own = position.squares(position.side()).first();
    if (move == uai_pass && own != no_square) return board.name(own) + board.name(own);
    const std::string drop =
        board.parse_square(move) ? position.rules().symbol({white, 0}) + '@' : "";
    return drop + std::string(move);
}

std::string to_uai_fen(std::string_view placement, const Turn& turn) {
    std::string board(placement.substr(0, placement.find('[')));
    for (char& c : board) {
        if (c == '*') c = '-';
        if (is_letter(c)) c = uai_letter(is_upper(c) ? white : black);
    }
    return joined({board, std::string(1, uai_letter(turn.side)),
                   std::to_string(turn.halfmove_clock), std::to_string(turn.move_number)},
                  " ");
}

std::optional<std::string> what_uai_loses(const Position& position) {
    const Colour side = position.side();
    if (position.rules().types.size() != 1 ||
        !(position.types_in_hand(white) | position.types_in_hand(black)).empty())
        return "UAI's FEN has one kind of piece, and no pieces in hand";
    if (position.turn().halfmove_clock > highest_uai_clock)
        return "the halfmove clock is near 100, where only some UAI engines end the game";
    if (position.squares(opponent(side)).empty() && !position.squares(side).empty())
        return "the side that has just moved has no pieces, which ends the game for only some UAI "
               "engines";
    return std::nullopt;
}

}  // namespace legwork
