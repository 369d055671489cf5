#include <algorithm>
#include <cstdlib>

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// The game ends when no square is empty or, with `reach`, none that is near a piece.
class FullBoard final : public Mechanism {
public:
    explicit FullBoard(Setup& setup) : Mechanism(setup, {.changes_replies = true}) {
        if (setting().find("reach") == nullptr) return;
        const int reach = setting().at("reach").as_number(1, max_board_side);
        const Board& board = setup.rules.board;
        if (!board.is_square_grid() || board.levels != 1)
            setting().at("reach").refuse("'reach' needs a single board of squares");
        near_.resize(board.squares());
        for (const Square from : SquareSet::all(board)) {
            for (const Square to : SquareSet::all(board)) {
                const Offset apart = board.offset(from, to);
                if (std::max(std::abs(apart.files), std::abs(apart.ranks)) <= reach)
                    near_[from].insert(to);
            }
        }
    }

    [[nodiscard]] bool ends_game(const Context& context) const override {
        const Position& position = context.position;
        if (near_.empty()) return position.count(Piece{}) == 0;
        for (const Colour colour : colours) {
            for (const Square square : position.squares(colour)) {
                if (near_[square].intersects(position.vacant())) return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool describe_stones(const Rules& /*rules*/, StoneRules& stones) const override {
        stones.full_board_reach = setting().number("reach", 1, max_board_side, max_board_side);
        return true;
    }

private:
    std::vector<SquareSet> near_;  // by square; empty without `reach`
};

}  // namespace

MechanismKind full_board_ends_kind() {
    return kind_of<FullBoard>({.boards = Boards::any, .is_isotropic = true, .options = "reach"});
}

}  // namespace legwork
