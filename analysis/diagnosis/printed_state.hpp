#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "analysis/counting/counter.hpp"

/// Reads the FEN that an engine prints.
namespace legwork {

/// The parts of a FEN that decide which moves there are.
enum class FenField : std::uint8_t {
    board,
    promoted_marks,
    hand,
    side_to_move,
    castling,
    en_passant,
    other,
};

/// Returns words such as "castling field".
[[nodiscard]] std::string field_name(FenField field);

/// Returns the first field in which two FENs differ, other than in the clocks.
[[nodiscard]] std::optional<FenField> field_of_difference(const std::string& first,
                                                          const std::string& second);
[[nodiscard]] std::optional<FenField> field_of_difference(const Position& first,
                                                          const Position& second);

[[nodiscard]] bool can_take_en_passant(const Generator& generator, Position position);

/// Returns the position of a printed FEN, if legwork can read all of it and it is `right`.
[[nodiscard]] std::optional<Position> printed_position(const Generator& generator,
                                                       const std::string& fen,
                                                       const Position& right);

/// Returns the field that keeps a printed FEN from being that of `right`.
[[nodiscard]] FenField wrong_field(const Generator& generator, const std::string& fen,
                                   const Position& right);

/// Returns whether the FEN has a number in place of the en passant square, as it has for the limit
/// in a game with a counting rule, or ends before that field.
[[nodiscard]] bool lacks_en_passant_field(const std::string& fen);

/// What an engine prints in a way that legwork can check.
struct KeptState {
    bool fen = false;
    bool key = false;
    bool halfmove_clock = false;
    bool move_number = false;
};

/// Asks about the start position without its rights. An engine that gets this wrong has a notation
/// of its own. It keeps a clock if it reads that from a FEN, or counts it on after moves.
[[nodiscard]] KeptState kept_state(const Generator& generator, Counter& engine, bool chess960);

}  // namespace legwork
