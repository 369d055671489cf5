#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leg.hpp"
#include "piece.hpp"
#include "setting.hpp"
#include "slot.hpp"
#include "square_set.hpp"

namespace legwork {

class Mechanism;

/// What becomes of a move that a piece can make by several paths.
enum class DuplicatePolicy : std::uint8_t { flag, merge, count };

/// When a piece may not be left attacked.
enum class Royalty : std::uint8_t {
    none,
    always,  // every such piece
    last,    // once its side has no spare one
    duple,   // as `last`, but several may not all be attacked at once
};

/// Legs, with the squares where they may start and end.
struct Movement {
    std::vector<Leg> legs;
    SquareSet from;
    SquareSet to;
    std::vector<Term> terms;  // the parts of its description, for messages
    SourceLocation where;
    std::vector<Induction> inductions;  // as in `LegList`
    Rights imitates = 0;
};

/// One piece type as one side plays it.
struct PieceRules {
    std::string name;
    std::vector<Movement> movements;
    std::vector<CastlingStep> castling;
    std::vector<DropTerm> drops;
    SquareSet first_move_squares;  // where its first-move legs work
    SquareSet confined_to;
    TypeSet cannot_capture;
    TypeSet cannot_hop;
    Royalty royalty = Royalty::none;
    int spare_royals = 0;  // `last` and `duple` apply while the side has at most this many more
    DuplicatePolicy duplicates = DuplicatePolicy::flag;
    bool may_duplicate = false;  // decided from the legs
    bool opens_en_passant = false;
    bool takes_en_passant = false;
    bool resets_clock = false;  // it only goes forward, so its moves reset FEN's halfmove clock
};

/// Everything that tells two pieces of a colour apart is a type: "+p", "q~" (promoted from a
/// pawn) and the unmoved form of a piece with first moves are types of their own.
struct TypeRules {
    std::string symbol;      // Black's FEN spelling, without the parentheses of a long name
    PieceType kind = 0;      // the type it counts as in rules that name pieces
    PieceType moved = 0;     // its type after a move; itself, unless it is an unmoved form
    PieceType unmoved = 0;   // its unmoved form; itself if it has none
    PieceType original = 0;  // its type before any promotion
    std::optional<PieceType> other_face;  // "+p" for "p", and back
    bool is_promoted_face = false;        // the "+p" of such a pair
    ByColour<PieceRules> sides;
    PieceType declared = 0;        // the entry under `pieces` of which it is a form
    ByColour<PieceType> marked{};  // the form that its letter means in a FEN when `~` follows
    TypeSet spares;                // the types that count as spares for a royal piece of this type
    std::string aliases;           // other letters that a FEN may use for it
    std::string sfen_symbol;       // what stands for it in an SFEN, if that is not `symbol`
};

/// A compiled variant. It never changes, so threads can share it.
struct Rules {
    std::string name;
    Board board;
    std::string start_fen;
    std::vector<Piece> start_array;  // by square
    bool chess960 = false;           // the default for its positions
    std::vector<TypeRules> types;
    ByColour<TypeSet> royals;
    /// In the order in which they act.
    std::vector<std::shared_ptr<const Mechanism>> mechanisms;
    /// The definition that it was compiled from, with nothing left to inherit.
    Setting definition;
    /// What a side's promoted pieces go to the hand as, if that is not what they were.
    ByColour<std::optional<PieceType>> reverts_to;
    /// Other letters that a FEN may use for the side to move.
    ByColour<std::string> side_aliases;
    std::string wall_alias;  // a letter that a FEN may use for `*`
    /// Whether a promoted piece must remember what it was, as when it goes to a hand as that.
    bool promotions_revert = false;
    std::vector<std::string> keys;  // those of `mechanisms`, such as "castling" or "drops"
    std::vector<Slot> slots;        // the state that the mechanisms keep, sorted by name

    [[nodiscard]] const PieceRules& of(Piece piece) const {
        return types[piece.type()].sides[piece.colour()];
    }
    /// Returns the piece as FEN spells it: "N", "+p", "Q~", "+(DK)", or "*" for a wall.
    [[nodiscard]] std::string symbol(Piece piece) const;
    /// Returns the type that a symbol of the definition names, in upper or lower case.
    [[nodiscard]] std::optional<PieceType> find_type(std::string_view symbol) const;
    [[nodiscard]] TypeSet all_types() const;
    /// Returns the types that are `royal: always`.
    [[nodiscard]] TypeSet kings(Colour colour) const;
    [[nodiscard]] bool has_royals() const { return !(royals[white] | royals[black]).empty(); }
    /// Whether every royal piece is `royal: always`, so that none may be left attacked.
    [[nodiscard]] bool royals_always_guarded() const;
    /// Returns the piece as it stands after a move that does not promote it.
    [[nodiscard]] Piece after_move(Piece piece) const {
        return {piece.colour(), types[piece.type()].moved};
    }
    /// Returns the piece as it stands before its first move.
    [[nodiscard]] Piece before_moving(Piece piece) const {
        return {piece.colour(), types[piece.type()].unmoved};
    }
    /// Whether the piece is an unmoved form, which still has its first moves.
    [[nodiscard]] bool is_unmoved(Piece piece) const { return after_move(piece) != piece; }
    /// Returns the piece on that square as its legs see it: with or without its first moves.
    [[nodiscard]] Mover mover(Piece piece, Square from) const {
        return {from, piece.colour(), of(piece).first_move_squares.contains(from)};
    }
    /// Returns the squares on which that side's pieces of those types start.
    [[nodiscard]] SquareSet start_squares(Colour colour, TypeSet among) const;
    /// Returns the squares on which the piece starts, in any of its forms. It may be a wall.
    [[nodiscard]] SquareSet start_squares(Piece piece) const;
    /// Returns what `piece` becomes by promoting to `choice`. Where taken pieces go to the hand
    /// unpromoted, that is a form which remembers what it was.
    [[nodiscard]] Piece promoted(Piece piece, PieceType choice) const;

    [[nodiscard]] bool uses(std::string_view mechanism_key) const;
    /// Returns the slot with that name, or null if no mechanism of the variant declares it.
    [[nodiscard]] const Slot* find_slot(std::string_view slot_name) const;

    /// Returns the mechanism of that class, or null if the variant lacks it. The classes are
    /// internal.
    template <class Wanted>
    [[nodiscard]] const Wanted* mechanism() const {
        for (const auto& candidate : mechanisms) {
            if (const auto* found = dynamic_cast<const Wanted*>(candidate.get())) return found;
        }
        return nullptr;
    }
};

/// Returns the definition without the keys that only add names for the variant, its pieces and
/// sides.
[[nodiscard]] Setting without_aliases(Setting definition);

struct CompileOptions {
    /// Overrides what the variant and each of its pieces say.
    std::optional<DuplicatePolicy> duplicates;
};

/// Checks and compiles a definition that has no `extends`. Throws InputError with all its faults.
[[nodiscard]] std::shared_ptr<const Rules> compile_rules(std::string name,
                                                         const Setting& definition,
                                                         const CompileOptions& options = {});

}  // namespace legwork
