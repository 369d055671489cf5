#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/referee/kernel_rules.hpp"
#include "engine/rules/effects.hpp"

namespace legwork {

class Geometry;
class Referee;
class Setup;

/// A position whose moves are being listed. A mechanism may experiment on it.
struct Context {
    const Referee& referee;
    Position& position;
    Colour side;
};

/// The functions of `Mechanism` that are called only where a class overrides them.
using Hooks = std::uint32_t;
namespace hook {
inline constexpr Hooks ends_game = 1 << 0;
inline constexpr Hooks add_moves = 1 << 1;
inline constexpr Hooks expand_moves = 1 << 2;
inline constexpr Hooks filter_moves = 1 << 3;
inline constexpr Hooks after_move = 1 << 4;
inline constexpr Hooks needs_listing = 1 << 5;
inline constexpr Hooks close_list = 1 << 6;
inline constexpr Hooks decisive_squares = 1 << 7;
inline constexpr Hooks drop_squares = 1 << 8;
inline constexpr Hooks harmless_attackers = 1 << 9;
}  // namespace hook

/// One rule beyond the movement of pieces. A list of moves goes through each stage of all
/// mechanisms in turn: add, expand, filter, close.
class Mechanism {
public:
    explicit Mechanism(const Setup& setup, const Effects& effects = {});
    virtual ~Mechanism() = default;

    /// Its key in a variant's definition.
    [[nodiscard]] const char* key() const { return key_; }
    [[nodiscard]] Hooks hooks() const { return hooks_; }
    [[nodiscard]] const Effects& effects() const { return effects_; }

    /// Called once all the variant's mechanisms exist: the place to look up another.
    virtual void link(const Rules& /*rules*/) {}

    // The rule itself.

    /// For a rule that changes where pieces go or what they attack: a geometry that answers for the
    /// given one. Check, castling and all other rules then follow it.
    [[nodiscard]] virtual std::shared_ptr<const Geometry> reshape(
        std::shared_ptr<const Geometry> geometry) const {
        return geometry;
    }
    /// Whether the game is over, so that there are no moves.
    [[nodiscard]] virtual bool ends_game(const Context& /*context*/) const { return false; }
    /// Appends moves that no piece's legs make.
    virtual void add_moves(const Context& /*context*/, MoveList& /*moves*/) const {}
    /// The pieces to which `add_moves` may give one move twice, or one that they have already.
    [[nodiscard]] virtual TypeSet repeaters(Colour /*side*/) const { return {}; }
    /// Whether `add_moves` may take the piece on `from` to `to` with nothing else to spell.
    [[nodiscard]] virtual bool adds_plain_move(const Position& /*position*/, Square /*from*/,
                                               Square /*to*/) const {
        return false;
    }
    /// Where it lets that piece be dropped. Occupied squares among them are ignored.
    [[nodiscard]] virtual SquareSet drop_squares(const Position& position, Piece /*held*/) const {
        return position.vacant();
    }
    /// Turns a move into the choices that it offers.
    virtual void expand_moves(const Context& /*context*/, MoveList& /*moves*/) const {}
    /// Removes what it forbids, or adds choices that only a legal move offers.
    virtual void filter_moves(const Context& /*context*/, MoveList& /*moves*/) const {}
    /// The size that `filter_moves` gives the list, which this may leave in any state.
    [[nodiscard]] virtual std::size_t count_filtered(const Context& context,
                                                     MoveList& moves) const {
        filter_moves(context, moves);
        return moves.size();
    }
    /// Why `filter_moves` removed the move, as a phrase with the move as its subject.
    [[nodiscard]] virtual std::string objection(const Context& /*context*/,
                                                const Move& /*move*/) const {
        return std::string("breaks the rule '") + key_ + "'";
    }
    /// Whether the filtered list is all that the side may do, so that it cannot pass.
    [[nodiscard]] virtual bool compels(const Context& /*context*/,
                                       const MoveList& /*moves*/) const {
        return false;
    }
    /// Appends moves that depend on the complete list of the others.
    virtual void close_list(const Context& /*context*/, MoveList& /*moves*/) const {}
    /// Side effects, once the pieces have moved and the turn has passed. `context.side` has moved.
    virtual void after_move(const Context& /*context*/, const Move& /*move*/) const {}
    /// For a side effect that destroys pieces: the enemy pieces that could not take the side's
    /// royal piece on that square without losing their own. Only a change to the enemy's royal
    /// pieces may alter which they are.
    [[nodiscard]] virtual SquareSet harmless_attackers(const Position& /*position*/,
                                                       Colour /*side*/, Square /*square*/) const {
        return {};
    }

    // What FEN and the spelling of moves need to know.

    /// The types into which it can turn the piece.
    [[nodiscard]] virtual TypeSet outcomes(Piece /*piece*/) const { return {}; }
    /// Those of them that a move along the piece's legs, between these squares, may arrive as.
    [[nodiscard]] virtual TypeSet arrivals(Piece /*piece*/, Square /*from*/, Square /*to*/) const {
        return {};
    }
    /// Whether that side's file letters in the castling field stand for gates.
    [[nodiscard]] virtual bool lists_gates(const Position& /*position*/, Colour /*side*/) const {
        return false;
    }
    /// The rank of those gates, if it is not the side's first.
    [[nodiscard]] virtual std::optional<int> gate_rank(Colour /*side*/) const { return {}; }
    /// Whether it can give a piece the right to castle, so that one whose partners are gone must
    /// keep its own.
    [[nodiscard]] virtual bool renews_castling() const { return false; }
    /// Throws InputError if a FEN has given it state that has no meaning.
    virtual void validate(const Position& /*position*/) const {}

    // What narrows its `Effects`, and so only makes counting faster.

    /// Tells the kernel of a rule that the kernel can count by itself.
    virtual void describe(const Rules& /*rules*/, KernelRules& /*kernel*/) const {}
    /// Whether the moves of this position must be listed, although `changes_moves` is false.
    [[nodiscard]] virtual bool needs_listing(const Context& /*context*/) const { return false; }
    /// Without `changes_replies`: a move can change the replies only if it changes one of these
    /// squares, castles, gates, or drops a piece with its other face up. Such moves are really
    /// played.
    [[nodiscard]] virtual SquareSet decisive_squares(const Context& /*context*/) const {
        return {};
    }
    /// With `changes_other_squares`: whether this move may.
    [[nodiscard]] virtual bool disturbs_board(const Move& move) const {
        return effects_.on_quiet_moves || move.captures();
    }
    /// With `changes_other_squares`: those that a capture on this one may change. Only a side
    /// effect that fills no empty square may name fewer than all.
    [[nodiscard]] virtual SquareSet blast(const Board& board, Square /*captured_on*/) const {
        return SquareSet::all(board);
    }

protected:
    /// For hooks that have nothing to do in this variant.
    void skip(Hooks hooks) { hooks_ &= ~hooks; }
    [[nodiscard]] Effects& own_effects() { return effects_; }

private:
    const char* key_;
    Hooks hooks_;
    Effects effects_;
};

/// Those of the variant's mechanisms that have the hook, in the order in which they act.
[[nodiscard]] std::vector<const Mechanism*> mechanisms_with(const Rules& rules, Hooks hook);
/// Those that have the effect.
[[nodiscard]] std::vector<const Mechanism*> mechanisms_with(const Rules& rules,
                                                            bool Effects::*effect);
[[nodiscard]] bool has_effect(const Rules& rules, bool Effects::*effect);

[[nodiscard]] KernelRules kernel_rules(const Rules& rules);

/// A pass, spelt with the piece on that square.
[[nodiscard]] inline Move pass_on(const Position& position, Square square) {
    const Piece piece = position.at(square);
    return {.from = square, .to = square, .piece = piece, .arrives = piece, .kind = MoveKind::pass};
}

}  // namespace legwork
