#include "engine/core/text.hpp"
#include "engine/referee/mechanism_kind.hpp"

#include <algorithm>

namespace legwork {
namespace {

/// The game ends when a side has given its last check. FEN holds how many are left.
class CheckCount final : public Mechanism {
public:
    explicit CheckCount(Setup& setup) : Mechanism(setup, Effects::none()) {
        for (const Colour colour : colours) {
            left_[colour] = setup.declare(
                {.name = lower_case(colour_name(colour)) + "_checks", .has_own_field = true});
        }
    }

    [[nodiscard]] bool ends_game(const Context& context) const override {
        return !plays_on_ && context.position.turn().get(left_[opponent(context.side)]) == 0;
    }

    /// Only the last check ends the game.
    [[nodiscard]] std::optional<TypeSet> watched_types(const Position& root) const override {
        const int fewest = std::min(root.turn().get(left_[white]), root.turn().get(left_[black]));
        return plays_on_ || fewest > 1 ? std::nullopt : std::optional(TypeSet{});
    }
    [[nodiscard]] LaneVerdict judge_lanes(const LanePositions& positions) const override {
        const int left = positions.root().turn().get(left_[opponent(positions.side())]);
        if (left == 0) return {.doubtful = Lanes::all()};
        return {.doubtful = left == 1 ? positions.may_be_in_check() : Lanes{}};
    }

    void after_move(const Context& context, const Move& /*move*/) const override {
        Turn& turn = context.position.turn();
        const int left = turn.get(left_[context.side]);
        if (left > 0 && context.referee.in_check(context.position, opponent(context.side)))
            turn.set(left_[context.side], left - 1);
    }

private:
    ByColour<Slot> left_;
    const bool plays_on_ = setting().flag("plays_on");
};

}  // namespace

MechanismKind check_count_kind() {
    return kind_of<CheckCount>({.boards = Boards::any,
                                .is_isotropic = true,
                                .options = "plays_on",
                                .needs = {{"royal", "only a royal piece can be checked"}}});
}

}  // namespace legwork
