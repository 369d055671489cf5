#pragma once

// What exploding captures change about check. Each side then has at most one royal piece.

#include "engine/fast/bit_slicing/batch.hpp"

namespace legwork::fast {

template <class Word>
class KingSafety;

/// Returns the lanes in which the enemy cannot capture on the square, since the explosion would
/// remove its own royal piece. In a variant without explosions there are none.
template <class Word>
[[nodiscard]] LEGWORK_INLINE Word capture_is_suicide(const Batch<Word>& batch, Square square) {
    const SliceTables& tables = batch.tables();
    Word lanes = Word::none();
    if (!tables.kernel.blast_survivors) return lanes;
    for (const EnemyPiece& royal : batch.enemies().royals()) {
        if (tables.common.blasts[square].has(royal.square) && !royal.piece->survives_blasts)
            lanes |= batch[royal.presence];
    }
    return lanes;
}

/// Returns the lanes in which a threat is open after an explosion that reaches the squares `blast`.
template <class Word>
[[nodiscard]] Word open_after_explosion(const Batch<Word>& batch, const Threat& threat,
                                        const ChangedSquares& changed, const WideBits& blast) {
    if (changed.squares.has(threat.from)) return Word::none();
    const Plane explodes = batch.tables().explodes[batch.side()];
    Word open = batch[threat.presence];
    if (blast.has(threat.from)) open -= batch.at(explodes, threat.from);
    for (const AttackStop& stop : threat.stops()) {
        if (changed.squares.has(stop.square)) {
            if (!has_plane(changed.planes[stop.square], stop.plane)) return Word::none();
        } else if (!blast.has(stop.square)) {
            open &= batch[stop.word];
        } else if (has_plane(batch.planes_of({}), stop.plane)) {
            open &= batch[stop.word] | batch.at(explodes, stop.square);
        } else {
            open &= batch[stop.word] - batch.at(explodes, stop.square);
        }
    }
    return open;
}

/// Returns those of `lanes` in which a capture that explodes is illegal.
template <class Word>
[[nodiscard]] LEGWORK_NEVER_INLINE Word illegal_explosion(const Batch<Word>& batch,
                                                          KingSafety<Word>& safety,
                                                          const BatchMove& capture,
                                                          const Word& lanes) {
    const WideBits& blast = batch.tables().common.blasts[capture.move.to];
    ChangedSquares changed = safety.changed_by(capture);
    changed.planes[capture.move.to] = batch.planes_of({});
    const auto is_blown_up = [&](const auto& royal) {
        return changed.squares.has(royal.square) ||
               (blast.has(royal.square) && !royal.piece->survives_blasts);
    };
    Word loses_own = Word::none();
    for (const auto& royal : safety.royals()) {
        if (is_blown_up(royal)) loses_own |= royal.guarded & lanes;
    }
    // Blowing up the enemy's royal piece ends the game before any check can be carried out.
    Word undecided = lanes - loses_own;
    for (const EnemyPiece& royal : batch.enemies().royals()) {
        if (is_blown_up(royal)) undecided -= batch[royal.presence];
    }
    const auto open_after = [&](const Threat& threat) LEGWORK_INLINE_LAMBDA {
        return open_after_explosion(batch, threat, changed, blast);
    };
    return loses_own | safety.illegal(capture.move, undecided, safety.royals(), open_after);
}

}  // namespace legwork::fast
