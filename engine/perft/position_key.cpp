#include "engine/perft/position_key.hpp"

#include "engine/referee/mechanism.hpp"

namespace legwork {
namespace {

enum class KeyFeature : std::uint64_t {
    square,
    hand,
    turn,
    slot,
    en_passant_square,
    en_passant_victim,
    move_number
};

/// The finaliser of SplitMix64: a bijection whose output bits each depend on all input bits.
std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

/// Computed, not looked up: a table for every piece on every square would crowd the cache.
PositionKey feature_key(KeyFeature feature, std::uint64_t value) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const std::uint64_t index = (value << 4 | static_cast<std::uint64_t>(feature) << 1) + 1;
    return {scramble(index * golden_ratio), scramble((index + 1) * golden_ratio)};
}

static_assert(sizeof(Piece) == 1 && sizeof(Marks) == 1, "the keys give each of them eight bits");

PositionKey square_key(Square square, Piece piece, Marks marks) {
    if (piece.is_none()) return {};
    return feature_key(KeyFeature::square,
                       std::uint64_t{square} << 16 | piece.index() << 8 | marks);
}

Square image_of(Square square, const Symmetry* image) {
    return image != nullptr ? (*image)(square) : square;
}

PositionKey hand_key(Piece piece, int number) {
    if (number == 0) return {};
    return feature_key(KeyFeature::hand, static_cast<std::uint64_t>(number) << 8 | piece.index());
}

}  // namespace

PositionKey placement_key(const Position& position, const Symmetry* image) {
    PositionKey key;
    for (const Square square : SquareSet::all(position.board()) - position.vacant()) {
        key ^= square_key(image_of(square, image), position.at(square), position.marks(square));
    }
    for (const Colour colour : colours) {
        for (const PieceType type : position.types_in_hand(colour)) {
            key ^= hand_key({colour, type}, position.in_hand(Piece(colour, type)));
        }
    }
    return key;
}

PositionKey updated_placement_key(PositionKey before, const Position& position,
                                  const Symmetry* image) {
    const std::span<const Position::Change> changes = position.latest_changes();
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const Position::Change& change = changes[index];
        const bool to_hand = change.square == no_square;
        // Only the first change to a place holds what was there before them all.
        bool repeated = false;
        for (const Position::Change& earlier : changes.first(index)) {
            repeated |=
                earlier.square == change.square && (!to_hand || earlier.piece == change.piece);
        }
        if (repeated) continue;
        if (to_hand) {
            before ^= hand_key(change.piece, change.in_hand);
            before ^= hand_key(change.piece, position.in_hand(change.piece));
        } else {
            const Square square = image_of(change.square, image);
            before ^= square_key(square, change.piece, change.marks);
            before ^= square_key(square, position.at(change.square), position.marks(change.square));
        }
    }
    return before;
}

PositionKey whole_key(PositionKey placement, const Position& position, int depth,
                      bool en_passant_matters, const Symmetry* image) {
    const Turn& turn = position.turn();
    placement ^= feature_key(KeyFeature::turn, 2 * depth + turn.side);
    for (const Slot& slot : position.rules().slots) {
        if (slot.kind == Slot::Kind::mark || turn.get(slot) == slot.initial_value()) continue;
        const int value = slot.kind == Slot::Kind::square
                              ? image_of(static_cast<Square>(turn.get(slot)), image)
                              : turn.get(slot);
        placement ^= feature_key(KeyFeature::slot, slot.cell << 16 | value);
    }
    if (has_effect(position.rules(), &Effects::reads_move_number))
        placement ^= feature_key(KeyFeature::move_number, turn.move_number);
    if (!en_passant_matters) return placement;
    placement ^=
        feature_key(KeyFeature::en_passant_victim, image_of(turn.en_passant_victim, image));
    for (const Square square : position.en_passant_squares()) {
        placement ^= feature_key(KeyFeature::en_passant_square, image_of(square, image));
    }
    return placement;
}

}  // namespace legwork
