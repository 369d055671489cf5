#include <algorithm>
#include <span>

#include "engine/core/text.hpp"
#include "engine/formats/sjaak/game.hpp"

namespace legwork::sjaak {
namespace {

/// Returns the FEN's castling rights, or "" if it has no such field.
std::string rights_in_fen(const Game& game) {
    const std::vector<std::string> fields = words(game.fen.value);
    return fields.size() > 2 && !is_digit(fields[2][0]) ? fields[2] : "";
}

/// SjaakII lets a kind of piece castle if some line, of either side, names a square that holds one,
/// or if it has the flag `castle`.
bool is_named_as_king(const Game& game, const SquareSymbols& start, const std::string& symbol) {
    const auto is_flagged = [&](const GamePiece& piece) {
        return piece.symbol == symbol && piece.flags.contains("castle");
    };
    return std::ranges::any_of(game.pieces, is_flagged) ||
           std::ranges::any_of(game.castles, [&](const CastleLine& line) {
               const std::optional<Square> square = game.board.parse_square(line.king);
               return square && start[*square] == symbol_for(line.colour, symbol);
           });
}

/// Adds the line to the plan and returns "", or returns why SjaakII never plays that castling.
std::string add_castle(const Game& game, const SquareSymbols& start, const CastleLine& line,
                       CastlingPlan& plan) {
    const Board& board = game.board;
    const auto own_piece_on = [&](std::optional<Square> square) {
        const std::string symbol = square ? start[*square] : "";
        return (symbol == lower_case(symbol)) == (line.colour == black) ? lower_case(symbol) : "";
    };
    std::optional<Square> king = board.parse_square(line.king);
    // SjaakII looks for the king in the FEN, whatever square the line names.
    for (int file = 0; king && file < board.files; ++file) {
        const Square square = board.at(file, board.rank_of(*king));
        const auto is_royal_there = [&](const GamePiece& piece) {
            return piece.flags.contains("royal") && piece.symbol == own_piece_on(square);
        };
        if (std::ranges::none_of(game.pieces, is_royal_there)) continue;
        if (own_piece_on(king) != own_piece_on(square)) king = square;
    }
    const std::optional<Square> named = board.parse_square(line.partner);
    if (!king || !named || own_piece_on(king).empty() || own_piece_on(named).empty())
        return "no pieces of its side start on its squares";
    if (!is_named_as_king(game, start, own_piece_on(king))) {
        throw InputError(line.where, "the king starts on " + board.name(*king) + " and not on " +
                                         in_quotes(line.king) +
                                         ", so SjaakII never lets it castle; correct the square");
    }
    for (const std::string& name : line.destinations) {
        const std::optional<Square> to = board.parse_square(name);
        const int rank = board.rank_of(*king);
        if (!to || board.rank_of(*to) != rank || board.rank_of(*named) != rank) {
            // The rights of a FEN go only to pieces on the king's rank.
            const auto on_rank = std::span(start).subspan(board.at(0, rank), board.files);
            if (!rights_in_fen(game).empty() && std::ranges::count(on_rank, start[*named]) == 0)
                return "no partner starts on the king's rank";
            throw InputError(line.where,
                             "castling is supported only along one rank of the board; correct the "
                             "squares, or remove the line");
        }
        // SjaakII keeps only the partner's type, and takes the outermost such piece of the wing.
        const bool rightward = board.file_of(*to) >= board.files / 2;
        Square partner = board.at(rightward ? board.files - 1 : 0, rank);
        while (partner != *king && start[partner] != start[*named]) partner += rightward ? -1 : 1;
        if (partner == *king) return "it has no partner on that wing";
        CastlingPlan::Wing& wing = plan.wings[rightward ? 0 : 1];
        wing.king_files.insert(file_name(board.file_of(*to)));
        wing.partner_file = file_name(board.file_of(partner));
        wing.partner = own_piece_on(named);
        plan.king = own_piece_on(king);
        plan.king_file = file_name(board.file_of(*king));
    }
    return "";
}

}  // namespace

void write_castling(Game& game, const SquareSymbols& start, DefinitionBuilder& builder) {
    if (rights_in_fen(game) == "-") return;
    ByColour<CastlingPlan> plans;
    bool has_several_ways = false;
    for (const CastleLine& line : game.castles) {
        const std::string fault = add_castle(game, start, line, plans[line.colour]);
        if (!fault.empty()) game.warn(line.where, "this castling is left out: " + fault);
        for (const CastlingPlan::Wing& wing : plans[line.colour].wings)
            has_several_ways |= wing.king_files.size() > 1;
    }
    if (!builder.set_castling(plans)) return;
    if (rights_in_fen(game).empty())
        throw InputError(game.fen.where,
                         "a game with castling needs the rights in its FEN, such as KQkq");
    if (has_several_ways) builder.keys["castling"].set("safety", "all_ways");
}

}  // namespace legwork::sjaak
