#include "engine/mechanisms/parts/path_table.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// Every enemy that a piece observes from where it arrives changes sides.
class Conversion final : public Mechanism {
public:
    explicit Conversion(Setup& setup)
        : Mechanism(setup, {.changes_replies = true,
                            .changes_other_squares = true,
                            .on_quiet_moves = true,
                            .creates_pieces = true,
                            .renews_castling = true}),
          paths_(setup.rules, all_pieces(setup.rules), setting()),
          suspended_(setup.declare({.name = "suspended", .kind = Slot::Kind::mark}).cell) {}

    void after_move(const Context& context, const Move& move) const override {
        if (move.kind == MoveKind::pass || move.kind == MoveKind::lift) return;
        Position& position = context.position;
        SquareSet converts = observed_from(position, move.ends_on(), context.side);
        if (move.kind == MoveKind::castling)
            converts |= observed_from(position, move.partner_to(), context.side);
        // A right to castle waits until its piece is converted back.
        for (const Square square : converts) {
            const Marks marks = position.marks(square);
            position.put(square, {context.side, position.at(square).type()},
                         ((marks & castling_mark) != 0 ? suspended_ : 0) |
                             ((marks & suspended_) != 0 ? castling_mark : 0));
        }
    }

private:
    [[nodiscard]] SquareSet observed_from(const Position& position, Square from,
                                          Colour side) const {
        SquareSet observed;
        if (!position.at(from).belongs_to(side)) return observed;
        for (const Square target :
             paths_.reach(position.at(from), from).targets& position.squares(opponent(side))) {
            if (paths_.observes(position, from, target)) observed.insert(target);
        }
        return observed;
    }

    PathTable paths_;
    Marks suspended_;
};

}  // namespace

MechanismKind conversion_kind() {
    return kind_of<Conversion>(
        {.boards = Boards::any,
         .options = no_options,
         .conflicts = {{"royal", "a royal piece cannot change sides"},
                       {"flipping", "both make pieces change sides"},
                       {"waiting_row",
                        "no agreed rule says what happens to the piece behind a converted one"},
                       {"indirect_capture",
                        "no agreed rule says what a piece that captures indirectly observes"}}});
}

}  // namespace legwork
