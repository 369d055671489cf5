#include "engine/mechanisms/parts/added_piece.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

SquareSet row_of(const Board& board, Colour colour) {
    return SquareSet::of_rank(board, board.relative_rank(colour, 0));
}

void keep_off_waiting_rows(PieceRules& piece, const Board& board, const Setting& /*setting*/) {
    const SquareSet rows = row_of(board, white) | row_of(board, black);
    piece.confined_to -= rows;
    for (Movement& movement : piece.movements) {
        movement.from -= rows;
        movement.to -= rows;
    }
}

/// The first and last ranks are not played on. A piece that waits there enters when its friend in
/// front leaves, and is lost if that one is taken first.
class WaitingRow final : public Mechanism {
public:
    explicit WaitingRow(Setup& setup)
        : Mechanism(setup, {.creates_pieces = true, .fills_origin = true}),
          rows_{row_of(setup.rules.board, white), row_of(setup.rules.board, black)} {
        if (setup.rules.board.ranks < 4)
            setting().refuse("'waiting_row' needs a board of at least four ranks");
        // A piece that enters may be an enemy hopper's screen, which only playing the move shows.
        const bool can_expose = AddedPiece(setup.rules).can_expose();
        own_effects().changes_moves = can_expose;
        own_effects().changes_other_squares = can_expose;
        own_effects().on_quiet_moves = can_expose;
    }

    void validate(const Position& position) const override {
        for (const Colour colour : colours) {
            const SquareSet unfit = position.squares(opponent(colour)) |
                                    position.squares(colour, position.rules().royals[colour]);
            if (const Square square = (unfit & rows_[colour]).first(); square != no_square) {
                throw InputError(
                    "the piece on " + position.board().name(square) +
                    " is on a waiting row, where only that side's non-royal pieces may stand");
            }
        }
    }

    /// The piece enters once the move has been judged, and so shields nothing.
    void filter_moves(const Context& context, MoveList& moves) const override {
        const SquareSet gates = gates_of(context.position, context.side);
        const RoyalSafety* safety = context.referee.royal_safety();
        if (gates.empty() || safety == nullptr) return;
        const Experiment experiment(context.position);
        for (const Square square : rows_[context.side]) context.position.put(square, Piece::wall());
        safety->filter_moves(context, moves);
    }

    void after_move(const Context& context, const Move& move) const override {
        Position& position = context.position;
        for (const Colour colour : colours) {
            for (const Square waiting : rows_[colour] & position.squares(colour)) {
                const Square gate = in_front(position.board(), colour, waiting);
                if (!position.previously_at(gate).belongs_to(colour)) continue;
                const bool has_left = colour == context.side && leaves(move, gate);
                const bool is_taken = move.to == gate && move.from != gate && move.taken.is_piece();
                if (!has_left && !is_taken && position.at(gate).belongs_to(colour)) continue;
                if (has_left && position.at(gate).is_none())
                    position.put(gate, position.rules().after_move(position.at(waiting)));
                position.put(waiting, Piece::wall());
            }
        }
    }

    [[nodiscard]] SquareSet decisive_squares(const Context& context) const override {
        return gates_of(context.position, white) | gates_of(context.position, black);
    }

private:
    /// A move that ends where it began, such as a promotion in place, leaves no square.
    [[nodiscard]] static bool leaves(const Move& move, Square square) {
        if (square == move.from) return move.to != square;
        return move.kind == MoveKind::castling && square == move.partner &&
               move.partner_to() != square;
    }

    [[nodiscard]] static Square in_front(const Board& board, Colour colour, Square waiting) {
        return board.at(board.file_of(waiting), board.relative_rank(colour, 1));
    }

    /// The squares behind which a piece of that side waits.
    [[nodiscard]] SquareSet gates_of(const Position& position, Colour colour) const {
        SquareSet gates;
        for (const Square waiting : rows_[colour] & position.squares(colour))
            gates.insert(in_front(position.board(), colour, waiting));
        return gates;
    }

    ByColour<SquareSet> rows_;
};

}  // namespace

MechanismKind waiting_row_kind() {
    return kind_of<WaitingRow>(
        {.options = no_options,
         .objection = "leaves a royal piece in check until the waiting piece has entered",
         .conflicts = {{"gating", "both put a piece behind the move"},
                       {"walls", "both put something behind the move"},
                       {"explosion flipping facing pickup",
                        "that rule would also act on the waiting rows"}},
         .shape_piece = keep_off_waiting_rows});
}

}  // namespace legwork
