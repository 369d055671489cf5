#include <algorithm>

#include "engine/board/neighbours.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// The game ends when the side that has just moved has formed a pattern.
class Connection final : public Mechanism {
public:
    explicit Connection(Setup& setup)
        : Mechanism(setup, {.changes_replies = true}), neighbours_(setup.rules.board) {
        const Rules& rules = setup.rules;
        pieces_ = read_types(rules, setting(), "pieces", all_pieces(rules));
        if (setting().find("from") != nullptr || setting().find("to") != nullptr) {
            from_ = read_zone(rules.board, setting().at("from"));
            to_ = read_zone(rules.board, setting().at("to"));
        }
        for (std::size_t direction = 0; direction < king_steps.size(); ++direction) {
            const Offset step = king_steps[direction];
            const char* key = step.files == 0   ? "vertical"
                              : step.ranks == 0 ? "horizontal"
                                                : "diagonal";
            if (setting().flag(key, true)) directions_.push_back(direction);
        }
    }

    [[nodiscard]] bool ends_game(const Context& context) const override {
        const Colour side = opponent(context.side);
        const SquareSet own = context.position.squares(side, pieces_[side]);
        for (const Square square : own) {
            if (starts_line(own, square) || starts_block(context.position.board(), own, square)) {
                return true;
            }
        }
        return joins_zones(own, side);
    }

    void find_idle_keys(const Rules& /*rules*/, const NoteUnless& note_unless) const override {
        note_unless(row_ + collinear_ + block_ != 0 || setting().find("from") != nullptr, {},
                    "it needs 'row', 'collinear', 'block', or 'from' and 'to'");
    }

    [[nodiscard]] bool describe_stones(const Rules& /*rules*/, StoneRules& stones) const override {
        for (const Piece piece : pieces_in(pieces_)) stones.pieces[piece.index()].row = row_;
        for (const std::size_t direction : directions_)
            stones.row_steps.push_back(king_steps[direction]);
        return collinear_ == 0 && block_ == 0 && setting().find("from") == nullptr;
    }

    [[nodiscard]] bool has_symmetry(const Symmetry& symmetry) const override {
        const auto has_image = [&](std::size_t direction) {
            return std::ranges::any_of(directions_, [&](std::size_t other) {
                return king_steps[other] == symmetry(king_steps[direction]);
            });
        };
        return symmetry.keeps(from_) && symmetry.keeps(to_) &&
               std::ranges::all_of(directions_, has_image);
    }

private:
    [[nodiscard]] bool starts_line(const SquareSet& own, Square start) const {
        return std::ranges::any_of(directions_, [&](std::size_t direction) {
            int unbroken = 0;
            int in_line = 0;
            int seen = 0;
            for (Square square = start;
                 square != no_square && (collinear_ != 0 || unbroken == seen);
                 square = neighbours_.next(square, direction)) {
                in_line += own.contains(square) ? 1 : 0;
                if (in_line == ++seen) unbroken = seen;
            }
            return (row_ != 0 && unbroken >= row_) || (collinear_ != 0 && in_line >= collinear_);
        });
    }

    [[nodiscard]] bool starts_block(const Board& board, const SquareSet& own, Square corner) const {
        for (int cell = 0; cell < block_ * block_; ++cell) {
            const Square square = board.step(corner, {cell % block_, cell / block_});
            if (square == no_square || !own.contains(square)) return false;
        }
        return block_ != 0;
    }

    [[nodiscard]] bool joins_zones(const SquareSet& own, Colour side) const {
        SquareSet reached = own & from_[side];
        for (SquareSet fresh = reached; !fresh.empty(); reached |= fresh) {
            SquareSet next;
            for (const Square square : fresh) {
                for (const std::size_t direction : directions_) {
                    const Square beside = neighbours_.next(square, direction);
                    if (beside != no_square) next.insert(beside);
                }
            }
            fresh = (next & own) - reached;
        }
        return reached.intersects(to_[side]);
    }

    Neighbours neighbours_;
    std::vector<std::size_t> directions_;
    ByColour<TypeSet> pieces_;
    const int row_ = setting().number("row", 1, max_board_side, 0);
    const int collinear_ = setting().number("collinear", 1, max_board_side, 0);
    const int block_ = setting().number("block", 1, max_board_side, 0);
    ByColour<SquareSet> from_;
    ByColour<SquareSet> to_;
};

}  // namespace

MechanismKind connection_kind() {
    return kind_of<Connection>(
        {.options = "pieces row collinear block from to horizontal vertical diagonal"});
}

}  // namespace legwork
