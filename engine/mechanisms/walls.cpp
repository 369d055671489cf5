#include "engine/board/neighbours.hpp"
#include "engine/mechanisms/parts/added_piece.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// Each move also puts a wall on a square that it leaves empty.
class Walls final : public Mechanism {
public:
    explicit Walls(Setup& setup)
        : Mechanism(setup, {.changes_moves = true, .changes_replies = true}),
          neighbours_(setup.rules.board),
          added_(setup.rules) {
        const Rules& rules = setup.rules;
        zone_ = read_zone(rules.board, setting(), "zone");
        if (rule_ == WallRule::moving && !(rules.kings(white) | rules.kings(black)).empty()) {
            setting().refuse(
                "a 'moving' wall cannot be combined with 'royal: always': lifting it could expose "
                "the king; use 'royal: last'");
        }
        // A wall may shield a royal piece that can be lost, but not one that must answer check.
        skip(rules.royals_always_guarded() ? hook::expand_moves : hook::filter_moves);
    }

    void link(const Rules& rules) override {
        const SquareSet barred = SquareSet::all(rules.board) - (zone_[white] & zone_[black]);
        own_effects().changes_moves = (rule_ != WallRule::anywhere && rule_ != WallRule::moving) ||
                                      instead_of_move_ || !barred.empty() || rules.has_royals() ||
                                      has_effect(rules, &Effects::uses_hand);
    }
    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        kernel.free_walls = !effects().changes_moves;
    }

    void expand_moves(const Context& context, MoveList& moves) const override {
        add_walls(context, moves);
    }
    void filter_moves(const Context& context, MoveList& moves) const override {
        add_walls(context, moves);
        added_.remove_exposing(context, moves);
    }

    [[nodiscard]] std::size_t count_filtered(const Context& context,
                                             MoveList& moves) const override {
        if (instead_of_move_ || added_.can_expose(context))
            return Mechanism::count_filtered(context, moves);
        const SquareSet allowed = allowed_sites(context);
        const SquareSet free =
            rule_ == WallRule::origin ? SquareSet{} : allowed & context.position.vacant();
        const std::size_t free_sites = free.size();
        std::size_t total = 0;
        for (const Move& move : moves) {
            if (rule_ != WallRule::shot && move.kind == MoveKind::normal && move.is_plain() &&
                move.from != move.to) {
                total += free_sites + (allowed.contains(move.from) ? 1 : 0) -
                         (free.contains(move.to) ? 1 : 0);
            } else {
                total += (allowed & sites_after(context, move)).size();
            }
        }
        return total;
    }

    void after_move(const Context& context, const Move& move) const override {
        if (!move.placed.is_wall()) return;
        if (rule_ == WallRule::moving) {
            for (const Square old : SquareSet(context.position.squares(Piece::wall()))) {
                if (!context.position.board().is_hole(old)) context.position.remove(old);
            }
        }
        context.position.put(move.placed_on, Piece::wall());
    }

    [[nodiscard]] bool describe_stones(const Rules& rules, StoneRules& stones) const override {
        stones.walls = rule_;
        stones.wall_zone = zone_;
        return !instead_of_move_ && rule_ != WallRule::moving && rule_ != WallRule::edge &&
               !rules.uses("drops") && !rules.uses("flipping");
    }

    [[nodiscard]] bool has_symmetry(const Symmetry& symmetry) const override {
        return symmetry.keeps(zone_);
    }

private:
    void add_walls(const Context& context, MoveList& moves) const {
        const SquareSet allowed = allowed_sites(context);
        MoveList bare;
        if (!instead_of_move_) {
            bare.assign(moves.begin(), moves.end());
            moves.clear();
        } else if (!context.referee.in_check(context.position, context.side)) {
            const Square first = context.position.squares(context.side).first();
            if (first != no_square) bare.push_back(pass_on(context.position, first));
        }
        for (Move& move : bare) {
            const SquareSet sites = allowed & sites_after(context, move);
            move.placed = Piece::wall();
            for (const Square site : sites) moves.emplace_back(move).placed_on = site;
        }
    }

    [[nodiscard]] SquareSet allowed_sites(const Context& context) const {
        return rule_ == WallRule::edge ? zone_[context.side] & edge_squares(context.position)
                                       : zone_[context.side];
    }

    [[nodiscard]] SquareSet sites_after(const Context& context, const Move& move) const {
        Position& position = context.position;
        const bool tied_to_piece = rule_ == WallRule::origin || rule_ == WallRule::shot;
        SquareSet sites = tied_to_piece ? SquareSet{} : position.vacant();
        if (move.kind == MoveKind::pass) return sites;
        if (rule_ == WallRule::shot) {
            sites = context.referee.after(position, move, [&] {
                const bool survives = position.at(move.to).belongs_to(context.side);
                return survives ? context.referee.geometry().quiet_destinations(position, move.to)
                                : SquareSet{};
            });
        } else if (move.from != no_square) {
            sites.insert(move.from);
        }
        if (!tied_to_piece) {
            for (const Square victim : move.victims()) sites.insert(victim);
            if (move.kind == MoveKind::castling) sites.insert(move.partner);
        }
        sites.erase(move.to);
        if (move.partner != no_square) {
            sites.erase(move.kind == MoveKind::castling ? move.partner_to() : move.partner);
        }
        return sites;
    }

    /// The squares with the board's edge or a wall on one of their four sides.
    [[nodiscard]] SquareSet edge_squares(const Position& position) const {
        SquareSet edge;
        for (const Square square : SquareSet::all(position.board())) {
            for (std::size_t direction = 0; direction < orthogonal_step_count; ++direction) {
                const Square next = neighbours_.next(square, direction);
                if (next == no_square || position.at(next).is_wall()) edge.insert(square);
            }
        }
        return edge;
    }

    Neighbours neighbours_;
    AddedPiece added_;
    const WallRule rule_ = static_cast<WallRule>(
        setting().at("rule").as_choice({"anywhere", "moving", "shot", "origin", "edge"}));
    ByColour<SquareSet> zone_;
    const bool instead_of_move_ = setting().flag("instead_of_move");
};

}  // namespace

MechanismKind walls_kind() {
    return kind_of<Walls>({.options = "rule zone instead_of_move",
                           .conflicts = {{"passing", "a pass places no wall"}}});
}

}  // namespace legwork
