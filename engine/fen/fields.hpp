#pragma once

// The readers and writers of each field of a FEN. The readers throw InputError.

#include <string>
#include <string_view>
#include <vector>

#include "legwork/position.hpp"

namespace legwork {

/// The first field: the board, and the pieces in hand.
struct Placement {
    std::vector<Piece> squares;
    std::vector<Piece> hand;
};

/// Needs only the board and the piece symbols, so it works while the rules are being compiled.
[[nodiscard]] Placement read_placement(const Rules& rules, std::string_view field);
[[nodiscard]] std::string write_placement(const Position& position);

/// Reads the castling field (KQkq, X-FEN or file letters, which may also be gates), and marks the
/// pieces that it names. Returns the letters that it dropped, since their pieces are not there.
[[nodiscard]] std::string read_rights(Position& position, std::string_view field,
                                      std::vector<std::string>& warnings);
[[nodiscard]] std::string write_rights(const Position& position);
/// X-FEN names the outermost partner on each side of the king by K or Q, even in Chess960.
[[nodiscard]] std::string write_x_fen_rights(const Position& position);
/// Returns whether a right belongs to a partner that K and Q cannot name.
[[nodiscard]] bool has_inner_castling_partner(const Position& position);
/// In a game with gating, removes the file letters of a side that has nothing left to gate.
[[nodiscard]] std::string without_idle_gates(const Position& position, std::string field);
/// Refuses dropped rights that fit the position under Chess960's rules. A right whose piece is one
/// move from its start square is taken to be stale instead.
void refuse_chess960_rights(const Position& position, std::string_view dropped);
/// Turns each piece on a start square of its type into its unmoved form, unless the castling rights
/// show that it has moved.
void infer_unmoved_pieces(Position& position);

/// Reads the en passant field: the squares passed and, if they fit several pieces, the victim.
void read_en_passant_field(Position& position, std::string_view field,
                           std::vector<std::string>& warnings);
[[nodiscard]] std::string write_en_passant_field(const Position& position);
/// Refuses a field that was dropped although it points at a possible capture: it names the victim
/// instead of the square passed, or has other squares as well.
void refuse_miswritten_en_passant(const Position& position, std::string_view field);
/// Returns the squares on which some piece, pinned or not, could take en passant.
[[nodiscard]] SquareSet usable_en_passant_squares(const Position& position);

/// Applies the optional last field, such as `{moved=a2;passes=1}`, to a position that was read from
/// the other fields.
void read_extra_field(Position& position, std::string_view field);
/// Returns the last field that turns `plain` into `whole`, or "" if they do not differ.
[[nodiscard]] std::string write_extra_field(const Position& whole, const Position& plain);
/// Whether the last field of a FEN has an item of that name.
[[nodiscard]] bool has_item(std::string_view fen, const std::string& name);

/// A game with one kind of piece also reads UAI's FEN, as `x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1`, in
/// which `x` is White. Returns such a FEN in the usual form, and any other as it is.
[[nodiscard]] std::string from_uai_fen(const Rules& rules, std::string_view fen);

/// Returns the slot whose square is an SFEN's third field, or null if the hands are. A game without
/// hands names a square there, such as the one on which a lion has just been taken.
[[nodiscard]] const Slot* sfen_square_slot(const Rules& rules);

/// Refuses a position to which the rules give no meaning, but not one that merely cannot arise in
/// play. `any_kings` allows any number of kings.
void validate_position(Position& position, bool any_kings);
/// Returns why the number of kings looks like a mistake, or "". Play can still lead to such a
/// position: in a shogi mating problem the attacker has no king, and in the end no hand either.
[[nodiscard]] std::string king_count_problem(const Position& position);

}  // namespace legwork
