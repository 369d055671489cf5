#include "engine/mechanisms/parts/path_table.hpp"
#include "engine/mechanisms/parts/restraint.hpp"

#include <algorithm>

namespace legwork {
namespace {

/// A piece that a certain enemy observes can neither move nor give check.
class Paralysis final : public Restraint {
public:
    explicit Paralysis(Setup& setup) : Restraint(setup) {
        for (const Setting* rule : one_or_many(setting())) read_rule(setup.rules, *rule);
        set_bit_sliced(
            std::ranges::all_of(rules_, [](const Rule& rule) { return rule.sight.has_value(); }));
    }

    [[nodiscard]] bool lets_take(const Position& position, Square from,
                                 Square /*target*/) const override {
        bool is_free = true;
        const Piece piece = position.at(from);
        for_each_paralysed(position, piece.colour(), position.rules().types[piece.type()].spares,
                           [&](Square held) { is_free &= held != from; });
        return is_free;
    }

    [[nodiscard]] SquareSet influences(const Position& position, Square from,
                                       Square /*target*/) const override {
        const Piece piece = position.at(from);
        SquareSet squares;
        for (const Rule& rule : rules_) {
            if (!is_among(rule.victims, piece)) continue;
            const Colour enemy = opponent(piece.colour());
            const TypeSet kind = position.rules().types[piece.type()].spares;
            for (const PieceType type : rule.only_own_kind ? rule.by[enemy] & kind : rule.by[enemy])
                squares |= rule.approaches[Piece(enemy, type).index()][from];
        }
        return squares;
    }

    [[nodiscard]] bool silences_observers() const override { return true; }

    void filter_moves(const Context& context, MoveList& moves) const override {
        SquareSet held;
        for_each_paralysed(context.position, context.side,
                           context.position.types_on_board(context.side),
                           [&](Square square) { held.insert(square); });
        if (held.empty()) return;
        std::erase_if(moves, [&](const Move& move) {
            return moves_a_piece(move) && held.contains(move.from);
        });
    }

    [[nodiscard]] Lanes lets_take_in_lanes(const LanePositions& positions, const BatchMove& made,
                                           Piece piece, Square from,
                                           const Lanes& lanes) const override {
        const Colour enemy = opponent(piece.colour());
        const TypeSet kind = positions.root().rules().types[piece.type()].spares;
        Lanes held;
        for (const Rule& rule : rules_) {
            if (!is_among(rule.victims, piece)) continue;
            const Sightlines& sight = rule.sight.value();
            positions.for_each_piece_after(
                made, enemy, rule.only_own_kind ? rule.by[enemy] & kind : rule.by[enemy],
                [&](Piece observer, Square square, const Lanes& there) {
                    held |= sight.sees(positions, made.move, observer, square, from, there);
                });
        }
        return lanes - held;
    }

    [[nodiscard]] Lanes filter_lanes(const LanePositions& positions,
                                     std::vector<LaneMove>& moves) const override {
        restrain_in_lanes(positions, moves, true);
        return {};
    }

private:
    struct Rule {
        ByColour<TypeSet> by;
        ByColour<TypeSet> victims;
        bool only_own_kind;
        PathTable paths;
        /// By piece and target: the squares from which it observes that, and those on the way.
        std::vector<std::vector<SquareSet>> approaches{Piece::index_limit};
        std::optional<Sightlines> sight;
    };

    void read_rule(const Rules& rules, const Setting& rule) {
        rule.expect_keys({"pieces", "by", "betza"});
        const ByColour<TypeSet> victims = read_types(rules, rule, "pieces", non_royals(rules));
        const bool only_own_kind = rule.find("by") == nullptr;
        const ByColour<TypeSet> by =
            read_types(rules, rule, "by", {victims[black], victims[white]});
        Rule& added = rules_.emplace_back(Rule{by, victims, only_own_kind, {rules, by, rule}});
        added.sight = added.paths.sightlines(rules, by);
        for (const Piece piece : pieces_in(by)) {
            std::vector<SquareSet>& approaches = added.approaches[piece.index()];
            approaches.resize(rules.board.squares());
            for (const Square from : SquareSet::all(rules.board)) {
                const PathsFromSquare& reach = added.paths.reach(piece, from);
                for (const Square target : reach.targets)
                    approaches[target] |= squares_toward(reach.paths, target) | SquareSet::of(from);
            }
        }
    }

    /// Calls `visit` for the side's paralysed pieces of those types, and perhaps twice.
    template <class Visit>
    void for_each_paralysed(const Position& position, Colour side, TypeSet types,
                            const Visit& visit) const {
        const Colour enemy = opponent(side);
        const Board& board = position.board();
        for (const Rule& rule : rules_) {
            for (const PieceType type : rule.by[enemy] & position.types_on_board(enemy)) {
                TypeSet victims = rule.victims[side] & types;
                if (rule.only_own_kind) victims = victims & position.rules().types[type].spares;
                if (victims.empty()) continue;
                const Piece piece(enemy, type);
                const SquareSet& squares = victims.size() == 1
                                               ? position.squares(Piece(side, *victims))
                                               : position.squares(side);
                for_each_shared(
                    board, position.squares(piece), position.squares(piece), [&](Square from) {
                        for_each_shared(board, rule.paths.reach(piece, from).targets, squares,
                                        [&](Square target) {
                                            if (victims.contains(position.at(target)) &&
                                                rule.paths.observes(position, from, target))
                                                visit(target);
                                        });
                    });
            }
        }
    }

    std::vector<Rule> rules_;
};

}  // namespace

MechanismKind paralysis_kind() {
    return kind_of<Paralysis>({.boards = Boards::any, .objection = "moves a paralysed piece"});
}

}  // namespace legwork
