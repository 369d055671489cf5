#include <algorithm>

#include "engine/mechanisms/parts/indirect_captors.hpp"
#include "engine/mechanisms/parts/reshaped_geometry.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

using Slide = IndirectCaptors::Slide;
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

/// What one side would need to take the piece on `target`.
class Siege {
public:
    Siege(const IndirectCaptors& captors, const Position& position, Square target)
        : captors_(captors),
          position_(position),
          target_(target),
          side_(opponent(position.at(target).colour())),
          kings_(kings_of(position, side_)) {
        const Board& board = position.board();
        for (std::size_t way = 0; way < orthogonal_step_count; ++way) {
            const Square beside = captors.neighbours().next(target, way);
            has_anvil_ |= beside != no_square && position.at(beside).belongs_to(side_);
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
                (has_anvil_ && uses(pinch)) || (is_in_line_ && uses(coordinate));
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

    /// The squares of the line up to its last landing that takes the piece, if one move can open
    /// it.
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
    bool has_anvil_ = false;
    bool is_in_line_ = false;  // with a royal piece of the besiegers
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
        const Siege siege(captors_, position, target);
        bool is_attacked = false;
        siege.for_each_line(origins, [&](Square from, std::size_t way) {
            is_attacked = is_attacked || siege.is_taken_along(from, way);
        });
        return is_attacked || given().attacked_from(position, target, origins);
    }

    [[nodiscard]] Exposure exposure(const Position& position, Square target) const override {
        Exposure exposure = given().exposure(position, target);
        const SquareSet& enemies = position.squares(opponent(position.at(target).colour()));
        const Siege siege(captors_, position, target);
        SquareSet decisive;
        siege.for_each_line(enemies, [&](Square from, std::size_t way) {
            exposure.attacked = exposure.attacked || siege.is_taken_along(from, way);
            siege.add_decisive(from, way, decisive);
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

/// A move to an empty square takes pieces by pinching them, withdrawing from them, coordinating
/// with a royal piece or leaping them.
class IndirectCapture final : public Mechanism {
public:
    explicit IndirectCapture(Setup& setup)
        : Mechanism(setup, Effects::on_replies()), captors_(setup.rules, setup.setting) {
        own_effects().changes_moves = true;
        own_effects().changes_other_squares = true;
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

private:
    IndirectCaptors captors_;
};

}  // namespace

MechanismKind indirect_capture_kind() {
    constexpr const char* needs_victims = "it does not say how that applies to such a capture";
    MechanismKind kind{.key = "indirect_capture"};
    for (const char* key :
         {"drops", "explosion", "petrify", "contagion", "protected_pieces", "rebirth",
          "captor_rebirth", "waiting_row", "induction", "imitation", "opening_leaps"})
        kind.conflicts.push_back({key, needs_victims});
    return kind_of<IndirectCapture>(kind);
}

}  // namespace legwork
