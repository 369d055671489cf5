#pragma once

#include <optional>

#include "legwork/move.hpp"
#include "legwork/position.hpp"

namespace legwork {

enum class Listing : std::uint8_t {
    by_policy,  // a move with several paths is listed once, unless its piece says `count`
    every_path,
};

/// Which plain moves could change whether a piece is attacked. The sets may hold too much. Those of
/// a reshaped geometry hold only for moves of the attacked side.
struct Exposure {
    bool attacked = false;
    SquareSet leaving;   // squares whose vacating matters
    SquareSet entering;  // squares whose filling, or change of hands, matters

    [[nodiscard]] bool touched_by(const Move& move) const {
        return entering.contains(move.ends_on()) ||
               (move.from != no_square && leaving.contains(move.from));
    }
};

/// Where pieces can go and what they attack. Each generator has its own.
class Geometry {
public:
    virtual ~Geometry() = default;

    /// Appends the moves along the legs of the pieces on `origins`, all of which are `side`'s.
    virtual void add_moves(const Position& position, Colour side, const SquareSet& origins,
                           Listing listing, MoveList& moves) const = 0;

    /// Where the piece on `from` could go without capturing.
    [[nodiscard]] virtual SquareSet quiet_destinations(const Position& position, Square from) const;

    /// Whether the piece on `target` could be taken by a piece of the other side that stands on
    /// one of `origins`. En passant does not count.
    [[nodiscard]] virtual bool attacked_from(const Position& position, Square target,
                                             const SquareSet& origins) const = 0;

    /// Of the piece on `target`, to the enemy pieces where they stand.
    [[nodiscard]] virtual Exposure exposure(const Position& position, Square target) const = 0;

    /// The squares on which a royal piece would be attacked after a plain move there. Nothing if
    /// only playing each move can tell.
    [[nodiscard]] virtual std::optional<SquareSet> king_danger_squares(const Position& /*position*/,
                                                                       Square /*royal*/) const {
        return std::nullopt;
    }

    /// False if a square among those may yet prove safe.
    [[nodiscard]] virtual bool dangers_are_certain() const { return true; }

    /// False only if no board lets `piece` attack `target` from `from`.
    [[nodiscard]] virtual bool could_attack(Piece piece, Square from, Square target) const = 0;

    /// False only if the side to move has no en passant capture.
    [[nodiscard]] virtual bool could_take_en_passant(const Position& position) const = 0;

    /// The squares that a move yet to be played records for en passant, by all its paths.
    [[nodiscard]] virtual SquareSet passed_squares(const Position& position,
                                                   const Move& move) const = 0;

    /// False if no piece stands there, as after a side effect.
    [[nodiscard]] bool attacked(const Position& position, Square target) const {
        const Piece piece = position.at(target);
        return piece.is_piece() &&
               attacked_from(position, target, position.squares(opponent(piece.colour())));
    }
};

/// The rights that a square with that content offers to the legs of `mover`, en passant aside.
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

/// The move of the piece on `from` that a walk along its legs makes. Nothing if the walk would
/// take its en passant victim twice.
[[nodiscard]] std::optional<Move> move_along(const Position& position, Square from, Square to,
                                             std::span<const Square> victims, Square unload,
                                             bool en_passant);

/// Whether two paths of one piece make the same move.
[[nodiscard]] bool same_result(const Move& first, const Move& second);

/// Whether they also make the same choices, such as that of a promotion.
[[nodiscard]] bool same_choice(const Move& first, const Move& second);

/// Leaves one of each move among those from `first` on.
void merge_duplicates(MoveList& moves, std::size_t first);

[[nodiscard]] inline bool merges(const PieceRules& piece, Listing listing) {
    return listing == Listing::by_policy && piece.duplicates != DuplicatePolicy::count;
}

}  // namespace legwork
