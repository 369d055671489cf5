#include <algorithm>

#include "engine/board/neighbours.hpp"
#include "engine/mechanisms/parts/reshaped_geometry.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

/// The pieces that capture without going where their victim stands, and what their moves take.
class IndirectCaptors {
public:
    enum Method : std::uint8_t { pinch, withdraw, coordinate, leap, method_count };

    /// A slide to an empty square.
    struct Slide {
        Piece piece;
        Square from;
        Square to;
        std::size_t direction;  // among `king_steps`
    };

    /// Refuses a piece that does not move along ranks, files and diagonals.
    IndirectCaptors(const Rules& rules, const Setting& setting)
        : neighbours_(rules.board),
          squares_(rules.board.squares()),
          directions_(squares_ * squares_, king_steps.size()) {
        const std::vector<std::string> keys{"pinch", "withdraw", "coordinate", "leap", "mimic"};
        setting.expect_keys(keys);
        for (const Square from : SquareSet::all(rules.board)) {
            files_.push_back(static_cast<std::uint8_t>(rules.board.file_of(from)));
            for (std::size_t way = 0; way < king_steps.size(); ++way) {
                for (Square to = neighbours_.next(from, way); to != no_square;
                     to = neighbours_.next(to, way))
                    directions_[from * squares_ + to] = static_cast<std::uint8_t>(way);
            }
        }
        const ByColour<TypeSet> mimics = read_types(rules, setting, "mimic");
        for (const Method method : {pinch, withdraw, coordinate, leap}) {
            const ByColour<TypeSet> users = read_types(rules, setting, keys[method]);
            for (const Piece piece : every_piece(rules)) {
                const Colour colour = piece.colour();
                const bool is_user = users[colour].contains(piece);
                if (!is_user && !mimics[colour].contains(piece)) continue;
                Captor& captor = captors_[piece.index()];
                captor.prey[method] = (is_user ? rules.all_types() : users[opponent(colour)]) -
                                      rules.of(piece).cannot_capture;
                captor.pinches_on_diagonals |= is_user && method == pinch;
                types_[colour].insert(piece.type());
                if (captor.ranges.empty()) measure(rules, setting, piece);
            }
        }
        if (types_[white].empty() && types_[black].empty())
            setting.refuse(
                "'indirect_capture' needs a piece under pinch, withdraw, coordinate, leap or "
                "mimic");
    }

    [[nodiscard]] TypeSet types(Colour colour) const { return types_[colour]; }
    [[nodiscard]] const Neighbours& neighbours() const { return neighbours_; }
    /// Returns the types that the piece can take by that method.
    [[nodiscard]] TypeSet prey(Piece piece, Method method) const {
        return captors_[piece.index()].prey[method];
    }
    [[nodiscard]] bool is_prey(Piece piece, Method method, Piece victim) const {
        return victim.belongs_to(opponent(piece.colour())) && prey(piece, method).contains(victim);
    }
    /// Returns how far the piece slides on an empty board.
    [[nodiscard]] int range(Piece piece, Square from, std::size_t direction) const {
        return captors_[piece.index()].ranges[from][direction];
    }
    /// Returns the direction between two squares, or `king_steps.size()` if they share no line.
    [[nodiscard]] std::size_t direction(Square from, Square to) const {
        return directions_[from * squares_ + to];
    }
    [[nodiscard]] static std::size_t reverse(std::size_t direction) { return direction ^ 2; }

    /// Calls `visit(square)` for each piece that the slide takes, before or after it is played.
    /// `kings` are the royal pieces of the sliding side.
    template <class Visit>
    void for_each_victim(const Position& position, const Slide& slide,
                         std::span<const Square> kings, const Visit& visit) const {
        const auto offer = [&](Method method, Square square) {
            if (square != no_square && is_prey(slide.piece, method, position.at(square)))
                visit(square);
        };
        if (!prey(slide.piece, pinch).empty() &&
            (slide.direction < orthogonal_step_count ||
             captors_[slide.piece.index()].pinches_on_diagonals)) {
            for (std::size_t side = 0; side < orthogonal_step_count; ++side) {
                const Square beside = neighbours_.next(slide.to, side);
                if (beside == no_square || !position.at(beside).is_piece()) continue;
                const Square behind = neighbours_.next(beside, side);
                if (behind != no_square && behind != slide.from &&
                    position.at(behind).belongs_to(slide.piece.colour()))
                    offer(pinch, beside);
            }
        }
        if (!prey(slide.piece, withdraw).empty())
            offer(withdraw, neighbours_.next(slide.from, reverse(slide.direction)));
        if (!prey(slide.piece, coordinate).empty()) {
            for (const Square king : kings) {
                offer(coordinate, king - files_[king] + files_[slide.to]);
                offer(coordinate, slide.to - files_[slide.to] + files_[king]);
            }
        }
        if (prey(slide.piece, leap).empty()) return;
        for (Square square = neighbours_.next(slide.from, slide.direction); square != slide.to;
             square = neighbours_.next(square, slide.direction))
            offer(leap, square);
    }

    /// Calls `visit(to, has_leapt)` for each empty square that the piece reaches in one direction.
    template <class Visit>
    void for_each_landing(const Position& position, Square from, std::size_t direction,
                          const Visit& visit) const {
        const Piece piece = position.at(from);
        const SquareSet& landings = captors_[piece.index()].landings[from];
        bool has_leapt = false;
        bool is_in_flight = false;
        Square square = from;
        for (int left = range(piece, from, direction); left > 0; --left) {
            square = neighbours_.next(square, direction);
            const Piece found = position.at(square);
            if (!found.is_none() && (is_in_flight || !is_prey(piece, leap, found))) return;
            is_in_flight = !found.is_none();
            has_leapt |= is_in_flight;
            if (!is_in_flight && landings.contains(square)) visit(square, has_leapt);
        }
    }

private:
    struct Captor {
        std::array<TypeSet, method_count> prey;
        std::vector<std::array<std::uint8_t, king_steps.size()>> ranges;  // by square
        std::vector<SquareSet> landings;  // by square: a zone may leave gaps in a slide
        bool pinches_on_diagonals = false;
    };

    void measure(const Rules& rules, const Setting& setting, Piece piece) {
        const PieceRules& own = rules.of(piece);
        if (own.royalty != Royalty::none) setting.refuse("a royal piece cannot capture indirectly");
        const auto refuse_unless = [&](bool holds) {
            if (holds) return;
            setting.refuse(
                "'indirect_capture' needs pieces that step or slide along ranks, files and "
                "diagonals, unlike the " +
                own.name);
        };
        for (const Square from : SquareSet::all(rules.board)) {
            auto& ranges = captors_[piece.index()].ranges.emplace_back();
            const std::optional<std::vector<Path>> paths = piece_paths(rules, piece, from);
            refuse_unless(paths.has_value());
            SquareSet& landings = captors_[piece.index()].landings.emplace_back();
            for (const Path& path : paths.value_or(std::vector<Path>{})) {
                refuse_unless((path.lands & may::en_passant) == 0 && path.passed.empty());
                if ((path.lands & may::move) == 0) continue;
                const std::size_t way = direction(from, path.to);
                refuse_unless(way < king_steps.size());
                std::vector<Stop> line;
                for (Square square = neighbours_.next(from, way); square != path.to;
                     square = neighbours_.next(square, way))
                    line.push_back({square, may::move});
                refuse_unless(line == path.stops);
                landings.insert(path.to);
                ranges[way] = std::max(ranges[way], static_cast<std::uint8_t>(line.size() + 1));
            }
        }
    }

    Neighbours neighbours_;
    std::size_t squares_;
    std::vector<std::uint8_t> directions_;
    std::vector<std::uint8_t> files_;  // by square, to spare a division
    std::vector<Captor> captors_{Piece::index_limit};
    ByColour<TypeSet> types_;
};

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

/// A move to an empty square takes pieces by pinching them, withdrawing from them, coordinating
/// with a royal piece or leaping them.
class IndirectCapture final : public Mechanism {
public:
    explicit IndirectCapture(Setup& setup)
        : Mechanism(
              setup,
              {.changes_moves = true, .changes_replies = true, .changes_other_squares = true}),
          captors_(setup.rules, setting()) {}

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
    return kind_of<IndirectCapture>(
        {.conflicts = {{"drops explosion petrify contagion protected_pieces rebirth captor_rebirth "
                        "waiting_row induction imitation opening_leaps",
                        "no agreed rule says how the two act on one capture"}}});
}

}  // namespace legwork
