#include "engine/mechanisms/registry.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

/// The game ends when a side has given its last check. FEN holds how many are left.
class CheckCount final : public Mechanism {
public:
    CheckCount()
        : Mechanism("check_count", hook::ends_game | hook::after_move | hook::decisive_squares,
                    Shortcuts::replies) {}

    [[nodiscard]] bool ends_game(const Ply& ply) const override {
        return ply.position.turn().checks_left[opponent(ply.side)] == 0;
    }

    /// Only the last check changes the replies.
    [[nodiscard]] SquareSet decisive_squares(const Ply& ply) const override {
        return ply.position.turn().checks_left[ply.side] > 1 ? SquareSet{}
                                                             : SquareSet::all(ply.position.board());
    }

    void after_move(const Ply& ply, const Move& /*move*/) const override {
        std::uint8_t& left = ply.position.turn().checks_left[ply.side];
        if (left > 0 && ply.referee.in_check(ply.position, opponent(ply.side))) --left;
    }
};

}  // namespace

MechanismPointer read_check_count(const Rules& /*rules*/, const Setting& setting) {
    setting.expect_keys({});
    return std::make_shared<CheckCount>();
}

}  // namespace legwork
