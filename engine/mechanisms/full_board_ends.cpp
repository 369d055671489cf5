#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// The game ends when no square is empty.
class FullBoard final : public Mechanism {
public:
    explicit FullBoard(Setup& setup) : Mechanism(setup, {.changes_replies = true}) {
        setup.setting.expect_keys({});
    }

    [[nodiscard]] bool ends_game(const Context& context) const override {
        return context.position.count(Piece{}) == 0;
    }
};

}  // namespace

MechanismKind full_board_ends_kind() {
    return kind_of<FullBoard>({.key = "full_board_ends", .boards = Boards::any});
}

}  // namespace legwork
