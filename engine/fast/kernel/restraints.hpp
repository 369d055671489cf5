#pragma once

#include "engine/fast/kernel/scene.hpp"

namespace legwork::fast {

/// Where the pieces other than the king may go without leaving it attacked.
///
/// A plain move empties one square and fills one. So an enemy line to the king matters only if it
/// has no blocker but the mover, and lacks at most one screen. If it lacks none, the move must
/// block it or take the attacker; if it lacks one, the move must not supply it. A mover that is
/// itself a screen breaks the line by leaving.
template <class Cpu, int N>
class Restraints {
public:
    using Set = Bits<N>;

    /// The enemy pieces on `harmless` attack nothing.
    LEGWORK_INLINE explicit Restraints(const Scene<Cpu, N>& scene, Set harmless = {}) {
        const Set royals = scene.placed(scene.side, scene.tables.rules.royals[scene.side]);
        understood_ = !royals.several();
        if (!royals.any()) return;
        king_ = royals.first();
        aimed_ = scene.aimed_at(king_) - harmless;
        for (const Square from : aimed_) {
            const PieceTable<N>& table = scene.table_on(from);
            understood_ = understood_ && !table.irregular;
            for (const Line<N>& line : scene.tables.lines(table, from, king_)) {
                const Set blockers = line.empty & scene.occupied;
                if (blockers.several() || (blockers - scene.own).any()) continue;
                if ((line.uses & checks) != 0) consider(scene, table, from, line);
            }
        }
    }

    /// False if the position needs the referee: several kings, or an attack that is not plain.
    [[nodiscard]] bool understood() const { return understood_; }
    [[nodiscard]] bool in_check() const { return in_check_; }
    /// `no_square` if the side has none.
    [[nodiscard]] Square king() const { return king_; }
    /// The enemy pieces with a path to the king, open or not.
    [[nodiscard]] Set aimed() const { return aimed_; }

    [[nodiscard]] LEGWORK_INLINE Set allowed_for_drop() const { return common_; }
    [[nodiscard]] LEGWORK_INLINE Set allowed_from(Square from) const {
        if (!singled_out_.has(from)) [[likely]] {
            return common_;
        }
        Set allowed = Set::all();
        for (std::size_t index = 0; index < count_; ++index) {
            if (bonds_[index].movers.has(from)) allowed &= bonds_[index].allowed;
        }
        return allowed;
    }

private:
    struct Bond {
        Set movers;
        Set allowed;
    };

    void consider(const Scene<Cpu, N>& scene, const PieceTable<N>& table, Square from,
                  const Line<N>& line) {
        const Set blocker = line.empty & scene.occupied;
        const Set screens = scene.screens_for(table, scene.occupied);
        const Set missing = line.full - screens;
        if (missing.several()) return;
        const Set movers = blocker.any() ? blocker : ~(line.full & screens);
        const Set allowed = missing.any() ? ~missing : line.empty | Set::of(from);
        // A piece that cannot be hopped supplies no screen, and spoils one by taking it.
        const Set unfit = line.full.any() ? scene.own - screens : Set{};
        bind({movers - unfit, allowed});
        if (unfit.any() && !missing.any()) bind({movers & unfit, allowed | line.full});
        singled_out_ |= blocker | line.full | unfit;
        if (blocker.any()) return;
        common_ &= allowed;
        in_check_ = in_check_ || !missing.any();
    }

    void bind(const Bond& bond) {
        understood_ = understood_ && count_ < bonds_.size();
        if (understood_) bonds_[count_++] = bond;
    }

    Square king_ = no_square;
    bool understood_ = true;
    bool in_check_ = false;
    Set aimed_{};
    Set common_ = Set::all();
    Set singled_out_{};
    std::size_t count_ = 0;
    std::array<Bond, 24> bonds_;  // left uninitialised: this is built for every position
};

}  // namespace legwork::fast
