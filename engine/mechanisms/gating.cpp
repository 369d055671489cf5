#include "engine/mechanisms/drops.hpp"
#include "engine/mechanisms/parts/added_piece.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// A piece from the hand may enter on the square that another leaves for the first time.
class Gating final : public Mechanism {
public:
    explicit Gating(Setup& setup)
        : Mechanism(setup, {.changes_replies = true, .fills_origin = true, .uses_hand = true}),
          added_(setup.rules) {
        set_bit_sliced(!added_.can_expose());
        setup.declare({.name = "gates", .kind = Slot::Kind::mark, .cell = gate_mark});
    }

    void link(const Rules& rules) override { drops_ = rules.mechanism<Drops>(); }

    /// With no piece to gate, now or later, the letters are Chess960 castling rights.
    [[nodiscard]] bool lists_gates(const Position& position, Colour side) const override {
        return !position.types_in_hand(side).empty() || (drops_ != nullptr && drops_->collects());
    }

    [[nodiscard]] bool needs_listing(const Context& context) const override {
        return !context.position.types_in_hand(context.side).empty() &&
               context.position.gates().intersects(context.position.squares(context.side));
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        if (!needs_listing(context)) return;
        for (std::size_t index = moves.size(); index-- > 0;) {
            const Move move = moves[index];
            if (move.from == no_square) continue;
            add_entries(context, move, move.from, moves);
            if (move.kind == MoveKind::castling && behind_partner_) {
                add_entries(context, move, move.partner, moves);
            }
        }
        added_.remove_exposing(context, moves);
    }

    void after_move(const Context& context, const Move& move) const override {
        if (!move.placed.is_piece()) return;
        Position& position = context.position;
        position.put(move.placed_on, move.placed);
        position.add_to_hand(move.placed, -1);
        if (lists_gates(position, context.side)) return;
        for (const Square gate : position.gates() & position.squares(context.side)) {
            position.unmark(gate, gate_mark);
        }
    }

    void describe(const Rules& rules, KernelRules& kernel) const override {
        kernel.gating = true;
        kernel.gates_behind_partner = behind_partner_;
        for (const Piece piece : every_piece(rules))
            kernel.pieces[piece.index()].gating_zone = zone(rules, piece);
    }

private:
    [[nodiscard]] const SquareSet& zone(const Rules& rules, Piece piece) const {
        return drops_ != nullptr ? drops_->zone(piece) : rules.of(piece).confined_to;
    }

    void add_entries(const Context& context, Move move, Square gate, MoveList& moves) const {
        const Square also_filled =
            move.kind == MoveKind::castling ? move.partner_to() : move.partner;
        if (!context.position.gates().contains(gate) || gate == move.to || gate == also_filled)
            return;
        move.placed_on = gate;
        for (const PieceType type : context.position.types_in_hand(context.side)) {
            move.placed = {context.side, type};
            const Rules& rules = context.position.rules();
            const auto in_check = [&] {
                return context.referee.in_check(context.position, context.side);
            };
            const bool endangered = rules.royals[context.side].contains(type) &&
                                    context.referee.after(context.position, move, in_check);
            if (zone(rules, move.placed).contains(gate) && !endangered) moves.push_back(move);
        }
    }

    const Drops* drops_ = nullptr;
    AddedPiece added_;
    const bool behind_partner_ = setting().flag("partner_square", true);
};

}  // namespace

MechanismKind gating_kind() {
    return kind_of<Gating>(
        {.boards = Boards::square_grid,
         .options = "partner_square",
         .conflicts = {{"walls", "both put something behind the move"},
                       {"opening_leaps", "both use the file letters of the castling field"}}});
}

}  // namespace legwork
