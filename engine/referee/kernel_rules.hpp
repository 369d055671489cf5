#pragma once

#include <map>
#include <optional>
#include <vector>

#include "legwork/move.hpp"
#include "legwork/position.hpp"

namespace legwork {

/// The promotions that some moves of a piece earn.
struct PromotionOffer {
    SquareSet zone;
    /// The destinations that earn the offer, from a square outside the zone and inside it.
    std::array<SquareSet, 2> destinations;
    std::vector<Piece> choices;
    bool optional = false;
    bool on_capture = false;
    /// If the limits leave no choice, a piece with two faces keeps its own; a pawn cannot move.
    bool waived_without_choice = false;

    [[nodiscard]] bool forbids_staying(bool has_choice) const {
        return !optional && (has_choice || !waived_without_choice);
    }
    [[nodiscard]] const SquareSet& destinations_from(Square from) const {
        return destinations[zone.contains(from) ? 1 : 0];
    }
};

/// The most pieces of a kind that a side can have by promotion.
struct PromotionLimit {
    TypeSet family;  // empty if there is no limit
    int most = 0;

    [[nodiscard]] bool allows(const Position& position, Colour side) const {
        return family.empty() || position.count(side, family) < most;
    }
};

/// How a piece in hand enters the board.
struct DropRule {
    static constexpr int unlimited = max_squares;

    SquareSet zone;    // on an empty board
    Piece other_face;  // the other piece that it can arrive as, if any
    /// After the drop, a file may hold at most `per_file` of the side's `counted` pieces.
    TypeSet counted;
    int per_file = unlimited;
};

struct CastlingPath {
    Move move;
    SquareSet crossed;  // must be empty
    SquareSet walked;   // may not be attacked
};

enum class PassRule : std::uint8_t { never, always, when_stuck };

/// Whether a side that has pieces, and is under no challenge or compulsion, may pass.
[[nodiscard]] constexpr bool may_pass(PassRule rule, bool in_check, bool has_moves) {
    return !in_check && (rule == PassRule::always || (rule == PassRule::when_stuck && !has_moves));
}

/// The rules that the fast generator's kernels count by themselves, as plain data. Each mechanism
/// fills in its part. The default values describe a game without any mechanism.
struct KernelRules {
    struct OfPiece {
        SquareSet live_squares;  // where it may arrive without promoting
        std::vector<PromotionOffer> offers;
        PromotionLimit limit;  // on promotions to it
        DropRule drop;
        std::vector<CastlingPath> castlings;  // for every pair of squares on its castling rank
        SquareSet gating_zone;                // where it may enter by gating
        bool gives_no_check = false;          // it could not survive taking a piece
        std::vector<Leg> opening_leaps;       // quiet moves while it has its gate
        /// By origin and destination: the squares on the way where a royal piece may not be
        /// attacked.
        std::map<std::pair<Square, Square>, std::vector<Square>> crossed;
    };

    std::vector<OfPiece> pieces;  // by `Piece::index()`
    bool has_drops = false;
    TypeSet endless_drops;           // those that need not be in the hand
    ByColour<TypeSet> no_drop_mate;  // those that may not mate by a drop
    ByColour<TypeSet> forced_drops;
    ByColour<TypeSet> royal_drops;  // those in hand that can arrive as a royal piece
    ByColour<TypeSet> castling_kings;
    ByColour<TypeSet> castling_partners;
    ByColour<int> castling_rank{};
    ByColour<PassRule> passing{};
    bool forced_capture = false;
    bool free_walls = false;  // each move puts a wall on any square that it leaves vacant

    // Only the bit-sliced kernel reads the rest.
    ByColour<SquareSet> en_passant_zone;  // by the side that takes
    bool en_passant_promotes = true;
    bool en_passant_yields = false;  // to a quiet move between the same squares
    bool gating = false;
    bool gates_behind_partner = false;
    /// When one of these moves onto the rank or file of an enemy royal piece, that piece loses its
    /// opening leaps.
    ByColour<TypeSet> cancel_royal_leaps;
    /// Set if captures explode: the types that survive an explosion on a neighbouring square.
    std::optional<TypeSet> blast_survivors;
    /// A protected piece, such as a lion, may not take one that is defended, unless it takes a
    /// worthy piece on the way. The referee judges the replies to any capture of one.
    struct Trades {
        TypeSet protected_types;
        TypeSet unworthy;
        bool bars_distant = false;
        bool bars_near = false;       // also on a neighbouring square, or on the way
        bool victims_defend = false;  // a piece that is taken on the way still defends
        bool needs_referee = false;
    } trades;

    /// A piece that takes one of these becomes one, unless it is `immune`.
    TypeSet contagious;
    ByColour<TypeSet> immune;

    /// Returns whether taking the piece en passant may change the captor, which a batch cannot do.
    [[nodiscard]] bool infects_en_passant(Piece victim) const {
        return contagious.contains(victim);
    }

    [[nodiscard]] TypeSet droppable(const Position& position, Colour side) const {
        return has_drops ? position.types_in_hand(side) | endless_drops : TypeSet{};
    }
};

}  // namespace legwork
