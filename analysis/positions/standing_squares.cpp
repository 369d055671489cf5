#include "analysis/positions/standing_squares.hpp"

#include <random>

#include "engine/mechanisms/drops.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork::inline analysis {

bool captures_go_to_hand(const Rules& rules) {
    const auto* drops = rules.mechanism<Drops>();
    return drops != nullptr && drops->collects();
}

std::vector<SquareSet> standing_squares(const Generator& generator, const Position& start) {
    const Rules& rules = start.rules();
    std::vector<SquareSet> squares(Piece::index_limit);
    std::vector<std::pair<Piece, Square>> open;
    const auto reach = [&](Piece piece, Square square) {
        if (!piece.is_piece() || squares[piece.index()].contains(square)) return;
        squares[piece.index()].insert(square);
        open.emplace_back(piece, square);
    };
    for (const Square square : SquareSet::all(rules.board)) reach(start.at(square), square);
    const KernelRules kernel = kernel_rules(rules);
    for (const Piece piece : every_piece(rules)) {
        const bool can_be_held = start.in_hand(piece) != 0 ||
                                 kernel.endless_drops.contains(piece) ||
                                 (captures_go_to_hand(rules) && !squares[piece.index()].empty());
        if (!kernel.has_drops || !can_be_held || rules.royals[piece.colour()].contains(piece) ||
            rules.types[piece.type()].original != piece.type())
            continue;
        const auto& own = kernel.pieces[piece.index()];
        for (const Square square : own.drop.zone& own.live_squares)
            reach(rules.after_move(piece), square);
    }

    // An empty board shows the quiet moves, and boards strewn with enemies the captures and hops.
    constexpr int strewn_boards = 4;
    ByColour<std::vector<Position>> boards;
    std::mt19937 random(1);
    for (const Colour colour : colours) {
        const Colour enemy = opponent(colour);
        const TypeSet prey = start.types_on_board(enemy) - rules.royals[enemy];
        for (int board = 0; board <= (prey.empty() ? 0 : strewn_boards); ++board) {
            Position& position = boards[colour].emplace_back(start.shared_rules());
            position.turn().side = colour;
            for (const Square square : SquareSet::all(rules.board)) {
                if (start.at(square).is_wall()) position.put(square, Piece::wall());
                if (board != 0 && position.at(square).is_none() && random() % 5 < 2)
                    position.put(square, {enemy, *prey});
            }
        }
    }
    MoveList moves;
    while (!open.empty()) {
        const auto [piece, square] = open.back();
        open.pop_back();
        for (Position& position : boards[piece.colour()]) {
            const Experiment experiment(position);
            position.put(square, piece);
            generator.referee().moves_of(position, SquareSet::of(square), moves);
            for (const Move& move : moves) reach(move.arrives, move.ends_on());
        }
    }
    return squares;
}

}  // namespace legwork::inline analysis
