#include "engine/mechanisms/parts/path_book.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// Every enemy that a piece observes from where it arrives changes sides.
class Conversion final : public Mechanism {
public:
    explicit Conversion(Setup& setup)
        : Mechanism(setup, Effects::on_replies()),
          book_(setup.rules, {setup.rules.all_types(), setup.rules.all_types()}, setup.setting),
          suspended_(static_cast<Marks>(
              setup.declare({.name = "suspended", .kind = Slot::Kind::mark}).cell)) {
        setup.setting.expect_keys({});
        own_effects().changes_other_squares = true;
        own_effects().on_quiet_moves = true;
        own_effects().creates_pieces = true;
    }

    [[nodiscard]] bool renews_castling() const override { return true; }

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
             book_.fan(position.at(from), from).targets& position.squares(opponent(side))) {
            if (book_.observes(position, from, target)) observed.insert(target);
        }
        return observed;
    }

    PathBook book_;
    Marks suspended_;
};

}  // namespace

MechanismKind conversion_kind() {
    return kind_of<Conversion>(
        {.key = "conversion",
         .boards = Boards::any,
         .conflicts = {{"royal", "a royal piece cannot change sides"},
                       {"flipping", "both make pieces change sides"},
                       {"waiting_row", "it does not say whose piece then waits"},
                       {"indirect_capture", "it does not say what such a piece observes"}}});
}

}  // namespace legwork
