#pragma once

#include "engine/fast/bitboards/scene.hpp"

namespace legwork::fast {

/// The check mask and the pin masks: where the pieces other than the king may go without leaving it
/// attacked.
///
/// A plain move empties one square and fills one. So an enemy path to the king matters only if it
/// has no blocker but the mover, and lacks at most one screen. If it lacks none, the move must
/// block it or take the attacker; if it lacks one, the move must not supply it. A mover that is
/// itself a screen breaks the path by leaving.
template <class Cpu, int N>
class LegalMasks {
public:
    using Set = Bits<N>;

    /// The enemy pieces on `harmless` attack nothing.
    LEGWORK_INLINE explicit LegalMasks(const Scene<Cpu, N>& scene, Set harmless = {}) {
        const Set royals = scene.placed(scene.side, scene.tables.rules.royals[scene.side]);
        needs_referee_ = royals.several();
        if (!royals.any()) return;
        king_ = royals.first();
        potential_attackers_ = scene.potential_attackers(king_) - harmless;
        for (const Square from : potential_attackers_) {
            const PieceTable<N>& table = scene.table_on(from);
            needs_referee_ |= table.irregular;
            for (const PathMask<N>& path : scene.tables.paths(table, from, king_)) {
                const Set blockers = path.empty & scene.occupied;
                if (blockers.several() || (blockers - scene.own).any()) continue;
                if ((path.uses & checks) != 0) consider(scene, table, from, path);
            }
        }
    }

    /// True with several kings, or an attack that is not plain. The other answers then mean
    /// nothing.
    [[nodiscard]] bool needs_referee() const { return needs_referee_; }
    [[nodiscard]] bool in_check() const { return in_check_; }
    /// Returns `no_square` if the side has no king.
    [[nodiscard]] Square king() const { return king_; }
    /// Returns the enemy pieces with a path to the king, open or not.
    [[nodiscard]] Set potential_attackers() const { return potential_attackers_; }

    /// Returns the squares that are legal for a drop, and for a piece that is not pinned.
    [[nodiscard]] LEGWORK_INLINE Set check_mask() const { return check_mask_; }
    [[nodiscard]] LEGWORK_INLINE Set mask_for(Square from) const {
        assert(!needs_referee_ && from != king_);
        if (!pinned_.has(from)) [[likely]] {
            return check_mask_;
        }
        Set allowed = Set::all();
        for (std::size_t index = 0; index < count_; ++index) {
            if (pins_[index].movers.has(from)) allowed &= pins_[index].allowed;
        }
        return allowed;
    }

private:
    /// What one enemy path demands. A check restricts all pieces, and a pin only one.
    struct Pin {
        Set movers;
        Set allowed;
    };

    void consider(const Scene<Cpu, N>& scene, const PieceTable<N>& table, Square from,
                  const PathMask<N>& path) {
        const Set blocker = path.empty & scene.occupied;
        const Set screens = scene.screens_for(table, scene.occupied);
        const Set missing = path.full - screens;
        if (missing.several()) return;
        const Set movers = blocker.any() ? blocker : ~(path.full & screens);
        const Set allowed = missing.any() ? ~missing : path.empty | Set::of(from);
        // A piece that cannot be hopped supplies no screen, and spoils one by taking it.
        const Set unfit = path.full.any() ? scene.own - screens : Set{};
        add_pin({movers - unfit, allowed});
        if (unfit.any() && !missing.any()) add_pin({movers & unfit, allowed | path.full});
        pinned_ |= blocker | path.full | unfit;
        if (blocker.any()) return;
        check_mask_ &= allowed;
        in_check_ = in_check_ || !missing.any();
    }

    void add_pin(const Pin& pin) {
        needs_referee_ |= count_ == pins_.size();
        if (!needs_referee_) pins_[count_++] = pin;
    }

    Square king_ = no_square;
    bool needs_referee_ = false;
    bool in_check_ = false;
    Set potential_attackers_{};
    Set check_mask_ = Set::all();
    Set pinned_{};
    std::size_t count_ = 0;
    std::array<Pin, 24> pins_;  // left uninitialised: this is built for every position
};

}  // namespace legwork::fast
