#pragma once

#include "engine/fast/bitboards/bulk_count.hpp"

namespace legwork::fast {

/// Returns the number of legal drops of those types, or nothing if bitboards cannot tell. A side's
/// only royal piece may be dropped wherever it is not attacked.
template <class Cpu, int N>
std::optional<int> count_forced_drops(const Scene<Cpu, N>& scene, TypeSet types) {
    const Tables<N>& tables = scene.tables;
    const LegalMasks<Cpu, N> masks(scene);
    bool countable = !masks.needs_referee();
    int total = 0;
    for_each_drop(scene, [&](Piece held, const PieceTable<N>& face, Bits<N> squares) {
        if (!types.contains(held)) return;
        squares = (squares & masks.check_mask()) - scene.occupied;
        if (tables.rules.royals[scene.side].contains(face.piece)) {
            countable = countable && masks.king() == no_square &&
                        tables.rules.of(face.piece).royalty == Royalty::always;
            for (const Square from : scene.enemy) {
                const PieceTable<N>& enemy = scene.table_on(from);
                countable = countable && !enemy.irregular && !enemy.restricted;
                squares -= look_up<Cpu>(enemy.check_table(), from, scene.occupied).capture;
            }
        }
        total += squares.count();
    });
    return countable ? std::optional(total) : std::nullopt;
}

/// A quick proof that no forbidden drop would mate: each one that could check leaves the enemy king
/// a leap to a square that nothing attacks.
template <class Cpu, int N>
class DropMateProof {
public:
    using Set = Bits<N>;

    /// `scene` is that of the dropping side.
    explicit DropMateProof(const Scene<Cpu, N>& scene) {
        const Tables<N>& tables = scene.tables;
        const TypeSet barred = tables.kernel.no_drop_mate[scene.side];
        if (barred.empty()) return;
        const Scene<Cpu, N> target(tables, scene.position, opponent(scene.side));
        const Set kings = target.placed(target.side, tables.rules.royals[target.side]);
        if (!kings.any()) return;
        // Other mechanisms might forbid the king's escape.
        const bool provable = !kings.several() && tables.forbids_only_check &&
                              !target.table_on(kings.first()).restricted;
        for_each_drop(scene, [&](Piece /*held*/, const PieceTable<N>& face, Set squares) {
            if (!barred.contains(face.piece.type())) return;
            holds_ = holds_ && provable && !face.irregular;
            const Set checking =
                squares & tables.origins_attacking(scene.side, kings.first())[face.piece.type()];
            for (const Square square : checking - scene.occupied) {
                holds_ = holds_ && find_escape(target, kings.first(), face, square);
            }
        });
    }

    [[nodiscard]] bool holds() const { return holds_; }

private:
    static bool find_escape(const Scene<Cpu, N>& target, Square king, const PieceTable<N>& dropped,
                            Square dropped_on) {
        const PieceTable<N>& table = target.table_on(king);
        const auto& leaps = table.moves.leaps[king];
        const Set free = leaps.quiet & leaps.capture & table.live_squares;
        for (const Square escape : free - (target.occupied - target.enemy)) {
            const Set* origins = target.tables.origins_attacking(dropped.piece.colour(), escape);
            if (origins[dropped.piece.type()].has(dropped_on)) continue;
            if (is_safe(target, king, escape)) return true;
        }
        return false;
    }

    /// Returns true only if no enemy can attack the square.
    static bool is_safe(const Scene<Cpu, N>& target, Square king, Square escape) {
        for (const Square from : target.potential_attackers(escape)) {
            const PieceTable<N>& attacker = target.table_on(from);
            if (attacker.irregular) return false;
            for (const PathMask<N>& path : target.tables.paths(attacker, from, escape)) {
                if (!path.empty.meets(target.occupied - Set::of(king))) return false;
            }
        }
        return true;
    }

    bool holds_ = true;
};

}  // namespace legwork::fast
