#include <algorithm>

#include "engine/mechanisms/parts/indirect_lanes.hpp"
#include "engine/mechanisms/parts/reshaped_geometry.hpp"
#include "engine/referee/royal_safety.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

using enum IndirectCaptors::Method;

/// The squares of a side's royal pieces. The list is reused, since one is needed at every node.
std::span<const Square> kings_of(const Position& position, Colour side) {
    thread_local std::vector<Square> kings;
    kings.clear();
    for (const PieceType type : position.rules().royals[side]) {
        for (const Square square : position.squares(Piece(side, type))) kings.push_back(square);
    }
    return kings;
}

/// The ways in which the other side could take the piece on `target` indirectly.
class IndirectAttack {
public:
    IndirectAttack(const IndirectCaptors& captors, const Position& position, Square target)
        : captors_(captors),
          position_(position),
          target_(target),
          side_(opponent(position.at(target).colour())),
          kings_(kings_of(position, side_)) {
        const Board& board = position.board();
        for (std::size_t way = 0; way < orthogonal_step_count; ++way) {
            const Square beside = captors.neighbours().next(target, way);
            has_attacker_beside_ |= beside != no_square && position.at(beside).belongs_to(side_);
        }
        for (const Square king : kings_)
            is_in_line_ |= board.file_of(king) == board.file_of(target) ||
                           board.rank_of(king) == board.rank_of(target);
    }

    /// Calls `visit(from, direction)` for each line on which a slide may take it.
    template <class Visit>
    void for_each_line(const SquareSet& origins, const Visit& visit) const {
        const Piece victim = position_.at(target_);
        for (const PieceType type : captors_.types(side_) & position_.types_on_board(side_)) {
            const Piece piece(side_, type);
            const auto uses = [&](IndirectCaptors::Method method) {
                return captors_.prey(piece, method).contains(victim);
            };
            const bool on_any_line =
                (has_attacker_beside_ && uses(pinch)) || (is_in_line_ && uses(coordinate));
            if (!on_any_line && !uses(leap) && !uses(withdraw)) continue;
            for (const Square from : position_.squares(piece)) {
                if (!origins.contains(from)) continue;
                const std::size_t toward = captors_.direction(from, target_);
                if (on_any_line) {
                    for (std::size_t way = 0; way < king_steps.size(); ++way) visit(from, way);
                } else if (toward < king_steps.size()) {
                    if (uses(leap)) visit(from, toward);
                    if (uses(withdraw)) visit(from, IndirectCaptors::reverse(toward));
                }
            }
        }
    }

    [[nodiscard]] bool is_taken_by(Square from, Square to, std::size_t way) const {
        bool is_taken = false;
        captors_.for_each_victim(position_, {position_.at(from), from, to, way}, kings_,
                                 [&](Square victim) { is_taken |= victim == target_; });
        return is_taken;
    }

    [[nodiscard]] bool is_taken_along(Square from, std::size_t way) const {
        bool is_taken = false;
        captors_.for_each_landing(position_, from, way, [&](Square to, bool /*has_leapt*/) {
            is_taken = is_taken || is_taken_by(from, to, way);
        });
        return is_taken;
    }

    /// Adds the squares of the line up to its last landing that takes the target, if one move can
    /// open that line.
    void add_decisive(Square from, std::size_t way, SquareSet& squares) const {
        const Piece piece = position_.at(from);
        int length = 0;
        int blockers = 0;
        Square square = from;
        for (int steps = 1; steps <= captors_.range(piece, from, way); ++steps) {
            square = captors_.neighbours().next(square, way);
            const Piece found = position_.at(square);
            if (!found.is_none() && !captors_.is_prey(piece, leap, found) && ++blockers > 1) break;
            if (is_taken_by(from, square, way)) length = steps;
        }
        for (square = from; length > 0; --length) {
            square = captors_.neighbours().next(square, way);
            squares.insert(square);
        }
    }

private:
    const IndirectCaptors& captors_;
    const Position& position_;
    Square target_;
    Colour side_;
    std::span<const Square> kings_;
    bool has_attacker_beside_ = false;
    bool is_in_line_ = false;  // the target shares a rank or file with an attacker's royal piece
};

class IndirectGeometry final : public ReshapedGeometry {
public:
    IndirectGeometry(std::shared_ptr<const Geometry> geometry, const IndirectCaptors& captors)
        : ReshapedGeometry(std::move(geometry)), captors_(captors) {}

    void add_moves(const Position& position, Colour side, const SquareSet& origins, Listing listing,
                   MoveList& moves) const override {
        const std::size_t first = moves.size();
        given().add_moves(position, side, origins, listing, moves);
        const std::span<const Square> kings = kings_of(position, side);
        for (Move& move : std::span(moves).subspan(first)) {
            if (!captors_.types(side).contains(move.piece) || move.captures()) continue;
            captors_.for_each_victim(
                position, {move.piece, move.from, move.to, captors_.direction(move.from, move.to)},
                kings, [&](Square /*victim*/) { move.takes_aside = true; });
        }
        for (const PieceType type : captors_.types(side) & position.types_on_board(side)) {
            const Piece piece(side, type);
            if ((captors_.prey(piece, leap) & position.types_on_board(opponent(side))).empty())
                continue;
            for (const Square from : position.squares(piece)) {
                if (origins.contains(from)) add_leaps(position, from, moves);
            }
        }
    }

    [[nodiscard]] bool attacked_from(const Position& position, Square target,
                                     const SquareSet& origins) const override {
        const IndirectAttack attack(captors_, position, target);
        bool is_attacked = false;
        attack.for_each_line(origins, [&](Square from, std::size_t way) {
            is_attacked = is_attacked || attack.is_taken_along(from, way);
        });
        return is_attacked || given().attacked_from(position, target, origins);
    }

    [[nodiscard]] Exposure exposure(const Position& position, Square target) const override {
        Exposure exposure = given().exposure(position, target);
        const SquareSet& enemies = position.squares(opponent(position.at(target).colour()));
        const IndirectAttack attack(captors_, position, target);
        SquareSet decisive;
        attack.for_each_line(enemies, [&](Square from, std::size_t way) {
            exposure.attacked = exposure.attacked || attack.is_taken_along(from, way);
            attack.add_decisive(from, way, decisive);
        });
        exposure.leaving |= decisive;
        exposure.entering |= exposure.attacked ? decisive | enemies : decisive;
        return exposure;
    }

    [[nodiscard]] std::optional<SquareSet> king_danger_squares(const Position& /*position*/,
                                                               Square /*royal*/) const override {
        return std::nullopt;
    }

    [[nodiscard]] bool could_attack(Piece piece, Square from, Square target) const override {
        return captors_.types(piece.colour()).contains(piece) ||
               given().could_attack(piece, from, target);
    }

private:
    void add_leaps(const Position& position, Square from, MoveList& moves) const {
        const Piece piece = position.at(from);
        for (std::size_t way = 0; way < king_steps.size(); ++way) {
            captors_.for_each_landing(position, from, way, [&](Square to, bool has_leapt) {
                if (!has_leapt) return;
                moves.push_back({.from = from,
                                 .to = to,
                                 .piece = piece,
                                 .arrives = position.rules().after_move(piece),
                                 .takes_aside = true});
            });
        }
    }

    const IndirectCaptors& captors_;
};

/// Whether every ordinary capture is a leap, so that removing a piece opens none.
bool captures_only_by_leaps(const Rules& rules) {
    const auto can_be_blocked = [](const Path& path) {
        return std::ranges::any_of(path.stops, is_victim) ||
               (path.lands != may::move && !path.stops.empty());
    };
    for (const Piece piece : every_piece(rules)) {
        for (const Square from : SquareSet::all(rules.board)) {
            const std::optional<std::vector<Path>> paths = piece_paths(rules, piece, from);
            if (!paths || std::ranges::any_of(*paths, can_be_blocked)) return false;
        }
    }
    return true;
}

/// A move to an empty square takes pieces by pinching them, withdrawing from them, coordinating
/// with a royal piece or leaping them.
class IndirectCapture final : public Mechanism {
public:
    explicit IndirectCapture(Setup& setup)
        : Mechanism(
              setup,
              {.changes_moves = true, .changes_replies = true, .changes_other_squares = true}),
          captors_(setup.rules, setting()) {}

    /// The kernel and the other rules know nothing of these captures. So lanes serve only where no
    /// rule but check and the restraints acts on a move.
    void link(const Rules& rules) override {
        restraints_ = mechanisms_with(rules, hook::lets_take_in_lanes);
        const auto is_allowed_for = [&](const auto& rule) {
            return rule.get() == this || std::ranges::count(restraints_, rule.get()) != 0 ||
                   dynamic_cast<const RoyalSafety*>(rule.get()) != nullptr;
        };
        set_bit_sliced(std::ranges::all_of(rules.mechanisms, is_allowed_for) &&
                       rules.royals_always_guarded() && captures_only_by_leaps(rules));
    }

    [[nodiscard]] std::shared_ptr<const Geometry> reshape(
        std::shared_ptr<const Geometry> geometry) const override {
        return std::make_shared<IndirectGeometry>(std::move(geometry), captors_);
    }

    void after_move(const Context& context, const Move& move) const override {
        if (!move.takes_aside) return;
        Position& position = context.position;
        captors_.for_each_victim(
            position, {move.piece, move.from, move.to, captors_.direction(move.from, move.to)},
            kings_of(position, context.side), [&](Square victim) { position.remove(victim); });
    }

    /// The kernel drops each move that leaves an ordinary check, even if it takes the attacker.
    [[nodiscard]] LaneVerdict judge_lanes(const LanePositions& positions) const override {
        return {.doubtful = positions.may_be_in_check()};
    }

    [[nodiscard]] Lanes filter_lanes(const LanePositions& positions,
                                     std::vector<LaneMove>& moves) const override {
        return capture_indirectly_in_lanes(captors_, restraints_, positions, moves);
    }

private:
    IndirectCaptors captors_;
    std::vector<const Mechanism*> restraints_;
};

}  // namespace

MechanismKind indirect_capture_kind() {
    return kind_of<IndirectCapture>(
        {.conflicts = {{"drops explosion petrify contagion protected_pieces rebirth captor_rebirth "
                        "waiting_row induction imitation opening_leaps",
                        "no agreed rule says how the two act on one capture"}}});
}

}  // namespace legwork
