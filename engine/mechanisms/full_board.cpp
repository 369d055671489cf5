#include "engine/mechanisms/registry.hpp"

namespace legwork {
namespace {

/// The game ends when no square is empty.
class FullBoard final : public Mechanism {
public:
    FullBoard() : Mechanism("full_board_ends", hook::ends_game, Shortcuts::last_ply) {}

    [[nodiscard]] bool ends_game(const Ply& ply) const override {
        return ply.position.count(Piece{}) == 0;
    }
};

}  // namespace

MechanismPointer read_full_board(const Rules& /*rules*/, const Setting& setting) {
    setting.expect_keys({});
    return std::make_shared<FullBoard>();
}

}  // namespace legwork
