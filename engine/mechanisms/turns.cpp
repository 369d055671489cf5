#include <algorithm>

#include "engine/referee/en_passant.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

constexpr int longest_turn = 65535;

/// En passant against pieces that opened it earlier in a turn of several moves. A position holds
/// only the last move's chance, so the others are marks, which go when their piece moves on.
class LastingEnPassant {
public:
    /// With `in_a_row`, the other chances remain after a move that uses one of them.
    LastingEnPassant(Setup& setup, bool in_a_row)
        : takers_(types_where(setup.rules, &PieceRules::takes_en_passant)),
          mark_(setup.declare({.name = "stepped", .kind = Slot::Kind::mark}).cell),
          in_a_row_(in_a_row) {
        const Rules& rules = setup.rules;
        for (const Piece piece : every_piece(rules)) {
            std::vector<SquareSet>& passed = passed_[rules.after_move(piece).index()];
            for (const EnPassantOpening& opening :
                 en_passant_openings(rules, piece, SquareSet::all(rules.board))) {
                passed.resize(rules.board.squares());
                if (!passed[opening.victim].empty() && passed[opening.victim] != opening.passed) {
                    setup.setting.refuse("the " + rules.of(piece).name +
                                         " can reach one square past different ones, so 'turns' "
                                         "needs 'en_passant: last_move'");
                }
                passed[opening.victim] = opening.passed;
            }
        }
    }

    void validate(const Position& position) const {
        for (const Square square : position.marked(mark_)) {
            if (!may_have_stepped(position, square))
                throw InputError(
                    "the piece on " + position.board().name(square) +
                    " is listed under 'stepped', but has no move to there that opens en passant");
        }
    }

    [[nodiscard]] bool has_victims(const Context& context) const {
        return context.position.marked(mark_).intersects(
            context.position.squares(opponent(context.side)));
    }
    void add_captures(const Context& context, MoveList& moves) const {
        if (!has_victims(context)) return;
        for (const Square victim :
             context.position.marked(mark_) & context.position.squares(opponent(context.side)))
            add_captures_of(context, victim, moves);
    }

    /// Updates the marks. Call it once it is known who moves next.
    void after_move(const Context& context, const Move& move) const {
        Position& position = context.position;
        const Colour enemy = opponent(context.side);
        const bool goes_on = position.side() == context.side;
        const auto mark = [&](Square square, Colour colour) {
            if (square == no_square || !position.at(square).belongs_to(colour)) return;
            if (may_have_stepped(position, square)) position.mark(square, mark_);
        };
        if (goes_on && in_a_row_ && move.kind == MoveKind::en_passant) {
            mark(position.previous_turn().en_passant_victim, enemy);
        } else if (has_victims(context)) {
            for (const Square square : position.marked(mark_) & position.squares(enemy))
                position.unmark(square, mark_);
        }
        if (goes_on) return mark(position.turn().en_passant_victim, context.side);
        // A mark that no capture can use would only make equal positions differ.
        for (const Square square : SquareSet(position.marked(mark_))) {
            MoveList captures;
            add_captures_of({context.referee, position, enemy}, square, captures);
            if (captures.empty()) position.unmark(square, mark_);
        }
    }

private:
    [[nodiscard]] bool may_have_stepped(const Position& position, Square square) const {
        const std::vector<SquareSet>& passed = passed_[position.at(square).index()];
        return !passed.empty() && !passed[square].empty();
    }

    void add_captures_of(const Context& context, Square victim, MoveList& moves) const {
        Position& position = context.position;
        const auto* rule = position.rules().mechanism<EnPassant>();
        if (rule == nullptr || victim == position.turn().en_passant_victim) return;
        const Experiment experiment(position);
        position.set_en_passant(
            victim, passed_[position.at(victim).index()][victim] & rule->zone(context.side));
        const Geometry& geometry = context.referee.geometry();
        if (!geometry.could_take_en_passant(position)) return;
        MoveList all;
        geometry.add_moves(position, context.side,
                           position.squares(context.side, takers_[context.side]),
                           Listing::by_policy, all);
        std::ranges::copy_if(all, std::back_inserter(moves),
                             [](const Move& move) { return move.kind == MoveKind::en_passant; });
    }

    std::vector<std::vector<SquareSet>> passed_{Piece::index_limit};  // by piece and destination
    ByColour<TypeSet> takers_;
    Marks mark_;
    bool in_a_row_;
};

/// A side makes several moves in a row. Each is one ply, and must leave it out of check.
class Turns final : public Mechanism {
public:
    explicit Turns(Setup& setup)
        : Mechanism(setup, {.changes_replies = true, .fills_origin = true, .keeps_turn = true}),
          played_(setup.declare({.name = "played", .most = longest_turn})) {
        for (const Colour colour : colours) {
            const Setting* moves = for_side(setting().find("moves"), colour);
            moves_[colour] = moves != nullptr ? moves->as_number(1, max_squares) : 1;
        }
        first_turn_ = setting().number("first_turn", 1, max_squares, moves_[white]);
        if (std::max({moves_[white], moves_[black], first_turn_}) == 1 && growth_ == 0)
            setting().refuse("'turns' needs 'moves' or 'growth', or every turn has one move");
        own_effects().reads_move_number = growth_ != 0 || first_turn_ != moves_[white];
        own_effects().changes_moves = setting().choice("check", {"ends_turn", "last_move"}) == 1;
        if (!effects().changes_moves) skip(hook::filter_moves);
        const std::size_t chances =
            setting().choice("en_passant", {"last_move", "any_move", "in_a_row"});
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

    /// Forbids an early check under `check: last_move`. Such a check shows by ending the turn.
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
    const int growth_ = setting().number("growth", 0, max_squares, 0);
    std::optional<LastingEnPassant> en_passant_;
};

}  // namespace

MechanismKind turns_kind() {
    return kind_of<Turns>(
        {.boards = Boards::any,
         .options = "moves first_turn growth check en_passant",
         .objection = "gives check before the last move of the turn",
         .conflicts = {{"goal connection passing protected_pieces facing royal_stands_in_check",
                        "that rule assumes that the sides alternate, one move each"}}});
}

}  // namespace legwork
