#include <algorithm>

#include "engine/legs/walker.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

/// Extra quiet moves for a piece that still has its gate: a right that FEN lists by file. A royal
/// piece cannot use them in check.
class OpeningLeaps final : public Mechanism {
public:
    explicit OpeningLeaps(Setup& setup)
        : Mechanism(setup, {.changes_replies = true}), legs_(Piece::index_limit) {
        const Rules& rules = setup.rules;
        setup.declare({.name = "gates", .kind = Slot::Kind::mark, .cell = gate_mark});
        const bool instead = setting().flag("instead");
        if (!instead) skip(hook::filter_moves);
        cancellers_ = read_types(rules, setting(), "royal_loses_to");
        for (const Setting* leap : entries_of(setting(), "pieces")) {
            leap->expect_keys({"betza", "fmax", "as_written"});
            const TypeSet family = family_of(rules, read_type(rules, setting(), leap->key));
            for (const Piece piece : pieces_in({family, family})) {
                const LegList list = read_legs(rules.board, *leap, piece.colour());
                if (std::ranges::any_of(list.terms, &Term::castles_or_drops))
                    leap->refuse("an opening leap is a plain move, without 'O', '@', 'x' or 'I'");
                legs_[piece.index()] = list.legs;
                if (can_repeat(rules, piece)) repeaters_[piece.colour()].insert(piece.type());
            }
        }
        for (const Square square : SquareSet::all(rules.board)) {
            const Piece piece = rules.start_array[square];
            if (legs_[piece.index()].empty()) continue;
            std::optional<int>& rank = ranks_[piece.colour()];
            if (!rank || piece.colour() == black) rank = rules.board.rank_of(square);
        }
        set_bit_sliced(!instead && (repeaters_[white] | repeaters_[black]).empty());
    }

    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        kernel.cancel_royal_leaps = cancellers_;
        for (std::size_t index = 0; index < legs_.size(); ++index)
            kernel.pieces[index].opening_leaps = legs_[index];
    }

    [[nodiscard]] bool needs_listing(const Context& context) const override {
        return context.position.gates().intersects(context.position.squares(context.side));
    }

    [[nodiscard]] bool lists_gates(const Position& /*position*/, Colour /*side*/) const override {
        return true;
    }

    [[nodiscard]] std::optional<int> gate_rank(Colour side) const override { return ranks_[side]; }

    [[nodiscard]] TypeSet repeaters(Colour side) const override { return repeaters_[side]; }

    void add_moves(const Context& context, MoveList& moves) const override {
        const Position& position = context.position;
        for (const Square from : position.gates() & position.squares(context.side)) {
            const Piece piece = position.at(from);
            if (is_held_by_check(context, piece)) continue;
            for (const Square to : leaps_from(position, from))
                moves.push_back({from, to, piece, position.rules().after_move(piece)});
        }
    }

    /// With `instead`, the leaps are the only quiet moves that the piece has meanwhile.
    void filter_moves(const Context& context, MoveList& moves) const override {
        std::erase_if(moves, [&](const Move& move) {
            return move.kind == MoveKind::normal && !legs_[move.piece.index()].empty() &&
                   !move.captures() && context.position.gates().contains(move.from) &&
                   !adds_plain_move(context.position, move.from, move.to) &&
                   !is_held_by_check(context, move.piece);
        });
    }

    [[nodiscard]] bool adds_plain_move(const Position& position, Square from,
                                       Square to) const override {
        return position.gates().contains(from) &&
               std::ranges::count(leaps_from(position, from), to) != 0;
    }

    /// A royal piece loses its leaps when one of `royal_loses_to` moves onto its rank or file.
    void after_move(const Context& context, const Move& move) const override {
        Position& position = context.position;
        if (!cancellers_[context.side].contains(move.piece)) return;
        if (move.kind == MoveKind::pass || move.kind == MoveKind::lift) return;
        const Colour enemy = opponent(context.side);
        for (const Square royal :
             position.gates() & position.squares(enemy, position.rules().royals[enemy])) {
            const Offset apart = position.board().offset(move.to, royal);
            if (apart.files == 0 || apart.ranks == 0) position.unmark(royal, gate_mark);
        }
    }

private:
    [[nodiscard]] static bool is_held_by_check(const Context& context, Piece piece) {
        return context.position.rules().royals[context.side].contains(piece) &&
               context.referee.in_check(context.position, context.side);
    }

    /// Returns the destinations of the piece's leaps, each once for every path to it.
    [[nodiscard]] std::vector<Square> leaps_from(const Position& position, Square from) const {
        const Piece piece = position.at(from);
        std::vector<Square> squares;
        if (!is_in_play(position.rules(), piece, from)) return squares;
        walk_legs(
            position.board(), legs_[piece.index()], {from, piece.colour(), true},
            [&](Square square) { return position.at(square).is_none() ? may::move : Rights{0}; },
            [&](const Walk& walk) {
                if (position.rules().of(piece).confined_to.contains(walk.to))
                    squares.push_back(walk.to);
            });
        return squares;
    }

    /// Whether two leaps, or a leap and one of the piece's own paths, can end on one square.
    [[nodiscard]] bool can_repeat(const Rules& rules, Piece piece) const {
        bool repeats = false;
        for (const Square from : SquareSet::all(rules.board)) {
            const std::optional<std::vector<Path>> paths = piece_paths(rules, piece, from);
            if (!paths) return true;
            SquareSet reached;
            for (const Path& path : *paths) reached.insert(path.to);
            walk_legs(
                rules.board, legs_[piece.index()], {from, piece.colour(), true},
                [](Square /*square*/) { return may::move; },
                [&](const Walk& walk) {
                    repeats |= reached.contains(walk.to);
                    reached.insert(walk.to);
                });
        }
        return repeats;
    }

    std::vector<std::vector<Leg>> legs_;  // by piece
    ByColour<std::optional<int>> ranks_;  // the hindmost on which such a piece starts
    ByColour<TypeSet> cancellers_;
    ByColour<TypeSet> repeaters_;
};

}  // namespace

MechanismKind opening_leaps_kind() {
    return kind_of<OpeningLeaps>(
        {.boards = Boards::square_grid,
         .options = "pieces royal_loses_to instead",
         .objection = "is not an opening leap, and the piece's first quiet move must be one"});
}

}  // namespace legwork
