#include <algorithm>

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

template <class Test>
void keep_if_any(MoveList& moves, const Test& is_forced) {
    if (std::ranges::any_of(moves, is_forced)) {
        std::erase_if(moves, [&](const Move& move) { return !is_forced(move); });
    }
}

/// A side that has a legal capture must make one.
class ForcedCapture final : public Mechanism {
public:
    explicit ForcedCapture(Setup& setup) : Mechanism(setup, {.changes_replies = true}) {
        set_bit_sliced(true);
    }

    void filter_moves(const Context& /*context*/, MoveList& moves) const override {
        keep_if_any(moves, [](const Move& move) { return move.captures(); });
    }
    [[nodiscard]] bool compels(const Context& /*context*/, const MoveList& moves) const override {
        return !moves.empty() && moves.front().captures();
    }
    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        kernel.forced_capture = true;
    }
    [[nodiscard]] std::optional<TypeSet> watched_types(const Position& /*root*/) const override {
        return TypeSet{};
    }
    [[nodiscard]] Lanes filter_lanes(const LanePositions& positions,
                                     std::vector<LaneMove>& moves) const override {
        Lanes can_capture;
        for (const LaneMove& move : moves) can_capture |= positions.capturing(move);
        for (LaneMove& move : moves)
            move.lanes = positions.capturing(move) | (move.lanes - can_capture);
        return {};
    }
};

/// A side that can drop one of these pieces must do so.
class ForcedDrop final : public Mechanism {
public:
    explicit ForcedDrop(Setup& setup)
        : Mechanism(setup, {.changes_replies = true}), pieces_(read_types(setup.rules, setting())) {
        set_bit_sliced(true);
    }

    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        kernel.forced_drops = pieces_;
    }
    void filter_moves(const Context& context, MoveList& moves) const override {
        keep_if_any(moves, [&](const Move& move) { return is_forced(context, move); });
    }
    [[nodiscard]] bool compels(const Context& context, const MoveList& moves) const override {
        return !moves.empty() && is_forced(context, moves.front());
    }

private:
    [[nodiscard]] bool is_forced(const Context& context, const Move& move) const {
        return move.kind == MoveKind::drop && pieces_[context.side].contains(move.piece);
    }

    ByColour<TypeSet> pieces_;
};

}  // namespace

MechanismKind forced_capture_kind() {
    return kind_of<ForcedCapture>({.boards = Boards::any,
                                   .is_isotropic = true,
                                   .options = no_options,
                                   .objection = "declines a compulsory capture"});
}

MechanismKind forced_drop_kind() {
    return kind_of<ForcedDrop>({.boards = Boards::any,
                                .is_isotropic = true,
                                .objection = "declines a compulsory drop",
                                .needs = {{"drops", "without drops there is no drop to force"}}});
}

}  // namespace legwork
