#include <algorithm>

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

template <class Test>
void keep_if_any(MoveList& moves, const Test& is_forced) {
    if (std::any_of(moves.begin(), moves.end(), is_forced)) {
        std::erase_if(moves, [&](const Move& move) { return !is_forced(move); });
    }
}

/// A side that has a legal capture must make one.
class ForcedCapture final : public Mechanism {
public:
    explicit ForcedCapture(Setup& setup) : Mechanism(setup, Effects::on_replies()) {
        setup.setting.expect_keys({});
    }

    void filter_moves(const Context& /*context*/, MoveList& moves) const override {
        keep_if_any(moves, [](const Move& move) { return move.captures(); });
    }
    [[nodiscard]] bool compels(const Context& /*context*/, const MoveList& moves) const override {
        return !moves.empty() && moves.front().captures();
    }
    [[nodiscard]] std::string objection(const Context& /*context*/,
                                        const Move& /*move*/) const override {
        return "declines a compulsory capture";
    }
    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        kernel.forced_capture = true;
    }
};

/// A side that can drop one of these pieces must do so.
class ForcedDrop final : public Mechanism {
public:
    explicit ForcedDrop(Setup& setup)
        : Mechanism(setup, Effects::on_replies()), pieces_(read_types(setup.rules, setup.setting)) {
        own_effects().counted_in_lanes = true;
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
    [[nodiscard]] std::string objection(const Context& /*context*/,
                                        const Move& /*move*/) const override {
        return "declines a compulsory drop";
    }

private:
    [[nodiscard]] bool is_forced(const Context& context, const Move& move) const {
        return move.kind == MoveKind::drop && pieces_[context.side].contains(move.piece);
    }

    ByColour<TypeSet> pieces_;
};

}  // namespace

MechanismKind forced_capture_kind() {
    return kind_of<ForcedCapture>({.key = "forced_capture", .boards = Boards::any});
}

MechanismKind forced_drop_kind() {
    return kind_of<ForcedDrop>({.key = "forced_drop",
                                .boards = Boards::any,
                                .needs = {{"drops", "it restricts moves to drops"}}});
}

}  // namespace legwork
