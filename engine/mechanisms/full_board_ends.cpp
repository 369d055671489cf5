#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// The game ends when no square is empty.
class FullBoard final : public Mechanism {
public:
    explicit FullBoard(Setup& setup) : Mechanism(setup, {.changes_replies = true}) {}

    [[nodiscard]] bool ends_game(const Context& context) const override {
        return context.position.count(Piece{}) == 0;
    }
};

}  // namespace

MechanismKind full_board_ends_kind() {
    return kind_of<FullBoard>({.boards = Boards::any, .options = no_options});
}

}  // namespace legwork
