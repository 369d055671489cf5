#pragma once

#include <optional>

#include "legwork/move.hpp"
#include "legwork/position.hpp"

namespace legwork {

enum class Listing : std::uint8_t {
    by_policy,  // a move with several paths is listed once, unless its piece says `count`
    every_path,
};

/// The plain moves that could change whether a piece is attacked. The sets may be too large. In a
/// reshaped geometry they hold only for moves of the attacked side.
struct Exposure {
    bool attacked = false;
    SquareSet leaving;   // squares whose vacating matters
    SquareSet entering;  // squares whose filling, or change of hands, matters

    [[nodiscard]] bool touched_by(const Move& move) const {
        return entering.contains(move.ends_on()) ||
               (move.from != no_square && leaving.contains(move.from));
    }
};

/// Where pieces can go and what they attack. Each generator has its own. The default answers are
/// always right, and rule out nothing.
class Geometry {
public:
    virtual ~Geometry() = default;

    /// Appends the moves along the legs of the pieces on `origins`, all of which are `side`'s.
    virtual void add_moves(const Position& position, Colour side, const SquareSet& origins,
                           Listing listing, MoveList& moves) const = 0;

    /// Returns where the piece on `from` could go without capturing.
    [[nodiscard]] virtual SquareSet quiet_destinations(const Position& position, Square from) const;

    /// Whether the piece on `target` could be taken by a piece of the other side that stands on
    /// one of `origins`. En passant does not count.
    [[nodiscard]] virtual bool attacked_from(const Position& position, Square target,
                                             const SquareSet& origins) const = 0;

    /// Returns the exposure of the piece on `target` to the enemy pieces, where these now stand.
    [[nodiscard]] virtual Exposure exposure(const Position& position, Square /*target*/) const {
        // Every move touches these sets, so each is played and `attacked` is not read.
        return {false, SquareSet::all(position.board()), SquareSet::all(position.board())};
    }

    /// Returns the squares on which the royal piece would be attacked after a plain move there, or
    /// nothing if each move must be played to find out.
    [[nodiscard]] virtual std::optional<SquareSet> king_danger_squares(const Position& /*position*/,
                                                                       Square /*royal*/) const {
        return std::nullopt;
    }

    /// Whether every square that `king_danger_squares` returns is really attacked.
    [[nodiscard]] virtual bool dangers_are_certain() const { return true; }

    /// Returns false only if `piece` cannot attack `to` from `from` in any position.
    [[nodiscard]] virtual bool could_attack(Piece /*piece*/, Square /*from*/, Square /*to*/) const {
        return true;
    }

    /// Returns false only if the side to move has no en passant capture.
    [[nodiscard]] virtual bool could_take_en_passant(const Position& position) const {
        return position.turn().en_passant_victim != no_square;
    }

    /// Returns the squares that a move, not yet played, opens to en passant by all its paths.
    [[nodiscard]] virtual SquareSet passed_squares(const Position& position,
                                                   const Move& move) const = 0;

    /// Whether the piece on `target` is attacked. Returns false if a side effect has removed it.
    [[nodiscard]] bool attacked(const Position& position, Square target) const {
        const Piece piece = position.at(target);
        return piece.is_piece() &&
               attacked_from(position, target, position.squares(opponent(piece.colour())));
    }
};

/// Returns the rights that a square with that content offers to `mover`'s legs, en passant aside.
[[nodiscard]] inline Rights rights_offered_by(const Rules& rules, Piece mover, Piece occupant) {
    if (!occupant.is_piece()) return occupant.is_wall() ? may::hop_wall : may::move;
    const PieceRules& own = rules.of(mover);
    const bool friendly = occupant.colour() == mover.colour();
    Rights rights = 0;
    if (!own.cannot_hop.contains(occupant.type())) {
        rights |= friendly ? may::hop_friend : may::hop_enemy;
    }
    if (!own.cannot_capture.contains(occupant.type())) {
        rights |= friendly ? may::capture_friend : may::capture;
        if (!friendly && rules.royals[occupant.colour()].contains(occupant.type())) {
            rights |= may::capture_royal;
        }
    }
    return rights;
}

[[nodiscard]] inline Rights rights_offered(const Position& position, Piece mover, Square square) {
    const Piece occupant = position.at(square);
    if (!occupant.is_none()) return rights_offered_by(position.rules(), mover, occupant);
    if (mover.colour() != position.side() || !position.en_passant_squares().contains(square))
        return may::move;
    const Piece victim = position.at(position.turn().en_passant_victim);
    const bool immune = position.rules().of(mover).cannot_capture.contains(victim);
    return immune ? may::move : may::move | may::en_passant;
}

/// Returns the move that a walk along the legs of the piece on `from` makes, or nothing if the walk
/// would take its en passant victim twice.
[[nodiscard]] std::optional<Move> move_along(const Position& position, Square from, Square to,
                                             std::span<const Square> victims, Square unload,
                                             bool en_passant);

/// Whether two paths of one piece make the same move.
[[nodiscard]] bool same_result(const Move& first, const Move& second);

/// Whether two moves have the same result and make the same choices, such as of a promotion.
[[nodiscard]] bool same_choice(const Move& first, const Move& second);

/// Removes the duplicates among the moves from index `first` on.
void merge_duplicates(MoveList& moves, std::size_t first);

[[nodiscard]] inline bool merges(const PieceRules& piece, Listing listing) {
    return listing == Listing::by_policy && piece.duplicates != DuplicatePolicy::count;
}

}  // namespace legwork
