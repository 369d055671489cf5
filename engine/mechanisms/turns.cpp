#include <algorithm>

#include "engine/mechanisms/parts/lasting_en_passant.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

constexpr int longest_turn = 65535;

/// A side makes several moves in a row. Each is one ply, and must leave it out of check.
class Turns final : public Mechanism {
public:
    explicit Turns(Setup& setup)
        : Mechanism(setup, Effects::on_replies()),
          played_(setup.declare({.name = "played", .most = longest_turn})) {
        const Setting& setting = setup.setting;
        setting.expect_keys({"moves", "first_turn", "growth", "check", "en_passant"});
        for (const Colour colour : colours) {
            const Setting* moves = for_side(setting.find("moves"), colour);
            moves_[colour] = moves != nullptr ? moves->as_number(1, max_squares) : 1;
        }
        first_turn_ = setting.number("first_turn", 1, max_squares, moves_[white]);
        growth_ = setting.number("growth", 0, max_squares, 0);
        if (std::max({moves_[white], moves_[black], first_turn_}) == 1 && growth_ == 0)
            setting.refuse("'turns' needs 'moves' or 'growth', or every turn has one move");
        own_effects().keeps_turn = true;
        own_effects().fills_origin = true;
        own_effects().reads_move_number = growth_ != 0 || first_turn_ != moves_[white];
        own_effects().changes_moves = setting.choice("check", {"ends_turn", "last_move"}) == 1;
        if (!effects().changes_moves) skip(hook::filter_moves);
        const std::size_t chances =
            setting.choice("en_passant", {"last_move", "any_move", "in_a_row"});
        if (chances != 0) {
            en_passant_.emplace(setup, chances == 2);
        } else {
            skip(hook::add_moves | hook::needs_listing);
        }
    }

    void validate(const Position& position) const override {
        const int length = length_of(position.side(), position.turn().move_number);
        if (position.turn().get(played_) >= length)
            throw InputError("the FEN's 'played' must be below " + std::to_string(length) +
                             ", the length of this turn");
        if (en_passant_) en_passant_->validate(position);
    }

    [[nodiscard]] bool needs_listing(const Context& context) const override {
        return en_passant_ && en_passant_->has_victims(context);
    }
    void add_moves(const Context& context, MoveList& moves) const override {
        if (en_passant_) en_passant_->add_captures(context, moves);
    }

    /// Only with `check: last_move`. A check that comes early ends the turn, and so shows.
    void filter_moves(const Context& context, MoveList& moves) const override {
        Position& position = context.position;
        if (position.turn().get(played_) + 1 >=
            length_of(context.side, position.turn().move_number))
            return;
        std::erase_if(moves, [&](const Move& move) {
            return context.referee.after(position, move,
                                         [&] { return position.side() != context.side; });
        });
    }
    [[nodiscard]] std::string objection(const Context& /*context*/,
                                        const Move& /*move*/) const override {
        return "gives check before the last move of the turn";
    }

    void after_move(const Context& context, const Move& move) const override {
        Position& position = context.position;
        const int number = position.previous_turn().move_number;
        const int played = position.turn().get(played_) + 1;
        const bool goes_on = played < length_of(context.side, number) &&
                             !context.referee.in_check(position, opponent(context.side));
        position.turn().set(played_, goes_on ? played : 0);
        if (goes_on) {
            position.turn().side = context.side;
            position.turn().move_number = number;
        }
        if (en_passant_) en_passant_->after_move(context, move);
        if (goes_on) position.clear_en_passant();
    }

private:
    [[nodiscard]] int length_of(Colour side, int move_number) const {
        const std::int64_t earlier_turns = 2 * (std::max(move_number, 1) - std::int64_t{1}) + side;
        if (earlier_turns == 0) return first_turn_;
        return static_cast<int>(
            std::min<std::int64_t>(moves_[side] + growth_ * earlier_turns, longest_turn));
    }

    Slot played_;
    ByColour<int> moves_{};
    int first_turn_;
    int growth_;
    std::optional<LastingEnPassant> en_passant_;
};

}  // namespace

MechanismKind turns_kind() {
    MechanismKind kind{.key = "turns", .boards = Boards::any};
    for (const char* key :
         {"goal", "connection", "passing", "protected_pieces", "facing", "royal_stands_in_check"})
        kind.conflicts.push_back({key, "it takes the sides to move by turns, one move each"});
    return kind_of<Turns>(kind);
}

}  // namespace legwork
