#pragma once

// What a capture changes about check if it leaves something behind, such as a reborn piece.

#include "engine/fast/bit_slicing/king_safety.hpp"

namespace legwork::fast {

/// Returns those of `lanes` in which a capture is illegal that leaves its `placed` piece or wall.
template <class Word>
[[nodiscard]] Word illegal_with_leftover(Batch<Word>& batch, KingSafety<Word>& safety,
                                         const BatchMove& capture, const Word& lanes) {
    const SliceTables& tables = batch.tables();
    const Move& move = capture.move;
    const AttackIndex& attacks = tables.of(move.placed).attacks;
    Word illegal = Word::none();
    bool may_shield = false;
    for (const auto& royal : safety.royals()) {
        const Word there = royal.lanes & lanes;
        if (!there.any()) continue;
        const Square target = royal.square == move.from ? move.to : royal.square;
        may_shield |= tables.attack_squares[batch.side()][target].has(move.placed_on);
        Word hit = target == move.placed_on ? there : Word::none();
        if (attacks.victims.contains(royal.piece->piece)) {
            for (const Attack& attack : attacks.between(move.placed_on, target))
                hit |=
                    safety.open_after(attacks.stops_of(attack), safety.changed_by(capture), there);
        }
        illegal |= hit & royal.guarded;
        batch.leave_to_referee(hit - royal.guarded);
    }
    return illegal | (may_shield ? safety.illegal(capture, lanes, safety.royals())
                                 : safety.illegal(move.from, move.to, move.arrives, lanes));
}

/// Returns those of `lanes` in which a capture of just the piece on its destination is illegal.
template <class Word>
[[nodiscard]] LEGWORK_NEVER_INLINE Word illegal_capture(Batch<Word>& batch,
                                                        KingSafety<Word>& safety, BatchMove capture,
                                                        const Word& lanes) {
    Move& move = capture.move;
    Word illegal = Word::none();
    Word plain = lanes;
    for (const EnemyPiece& victim : batch.enemies().pieces()) {
        if (victim.square != move.to || !batch[victim.presence].meets(lanes)) continue;
        move.taken = victim.piece->piece;
        const auto [piece, square] = batch.tables().leaves_leftovers->leftover(move);
        if (piece.is_none()) continue;
        Word leaves = batch[victim.presence] & lanes;
        if (square != move.from && square != move.to) leaves &= batch.at(plane::vacant, square);
        if (!leaves.any()) continue;
        move.placed = piece;
        move.placed_on = square;
        illegal |= illegal_with_leftover(batch, safety, capture, leaves);
        plain -= leaves;
    }
    return illegal | safety.illegal(move.from, move.to, move.arrives, plain);
}

}  // namespace legwork::fast
