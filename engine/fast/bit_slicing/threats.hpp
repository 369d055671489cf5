#pragma once

#include "engine/fast/bit_slicing/batch.hpp"

namespace legwork::fast {

/// How many squares the move that is being judged may vacate, not counting a royal piece's own.
/// For each, the move may remove one blocker from an attack, and supply one screen.
enum class Vacates : std::uint8_t { none, one, two, any };

/// Finds the attacks on a square that may be open in some lane. The answer holds for all the rows
/// that the batch will get, so each square is searched once for a whole set of columns.
template <class Word>
class Threats {
public:
    struct OnSquare {
        std::span<const Threat> threats;
        /// With `Vacates::none`, an attack that no row can alter is not among the `threats`. These
        /// are the columns in which such an attack is open.
        Columns attacked_in_every_row;
    };

    explicit Threats(const Batch<Word>& batch) : batch_(batch), found_(capacity_) {}

    /// Forgets all answers, since the batch has new columns.
    void clear() {
        found_count_ = 0;
        searched_ = {};
    }

    /// The result is valid until the next call.
    [[nodiscard]] LEGWORK_INLINE OnSquare on(Square target, Vacates vacates) {
        const int level = static_cast<int>(vacates);
        if (!searched_[level].has(target)) search(target, vacates);
        const Range& range = ranges_[level][target];
        return {{found_.data() + range.first, found_.data() + range.end}, range.in_every_row};
    }

private:
    struct Range {
        std::uint32_t first;
        std::uint32_t end;
        Columns in_every_row;
    };

    /// Lists all attacks first and filters them afterwards, so that the loads for one attack need
    /// not wait for the verdict on the one before.
    LEGWORK_NEVER_INLINE void search(Square target, Vacates vacates) {
        Range& range = ranges_[static_cast<int>(vacates)][target];
        searched_[static_cast<int>(vacates)].insert(target);
        const bool lists_all = vacates != Vacates::none || !batch_.tables().treats_royals_alike;
        range.first = found_count_;
        range.in_every_row = batch_.enemies().for_each_aiming_at(
            target, !lists_all,
            [&](const EnemyPiece& enemy) LEGWORK_INLINE_LAMBDA { append(enemy, target); });
        if (vacates != Vacates::any) filter(range, vacates, lists_all);
        range.end = found_count_;
    }

    LEGWORK_INLINE void append(const EnemyPiece& enemy, Square target) {
        const AttackIndex& attacks = enemy.piece->attacks;
        const Attack* attack = attacks.first_on(attacks.targets[enemy.square], target);
        do {
            if (found_count_ == capacity_) found_.resize(capacity_ *= 2);
            const AttackStop* const first = attacks.stops.data() + attack->first_stop;
            new (&found_[found_count_++])
                Threat{first,        first + attack->stop_count, &enemy, enemy.presence,
                       enemy.square, attack->has_screen};
        } while (!attack++->is_last);
    }

    /// Drops each threat with more closed stops than the row's move and the judged move could open
    /// together. Unless `lists_all`, a threat that no row alters goes into `in_every_row` instead.
    LEGWORK_INLINE void filter(Range& range, Vacates vacates, bool lists_all) {
        Threat* kept = found_.data() + range.first;
        Columns in_every_row = range.in_every_row;
        for (const Threat& threat : std::span(kept, found_.data() + found_count_)) {
            const Columns arrived = threat.attacker->arrived_in;
            const Columns in_base = arrived == 0 ? ~Columns{} : 0;
            const Columns present =
                arrived | (in_base & batch_.before_rows(plane::untouched, threat.from));
            // A row may capture an attacker of the base position, but none that arrives after it.
            bool varies = lists_all | ((arrived == 0) & batch_.row_changes(threat.from).varies);
            Columns open = present;
            int closed = 0;  // in every column that has the attacker
            int opened_by_rows = 0;
            for (const AttackStop& stop : threat.stops()) {
                const Columns passes = batch_.before_rows(stop.word);
                const RowChanges& rows = batch_.row_changes(stop.square);
                open &= passes;
                varies |= rows.varies;
                const int is_closed = int{(passes & present) == 0} & int{!rows.unpredictable};
                closed += is_closed;
                opened_by_rows += is_closed & rows.planes >> stop.plane;
            }
            // A plain move opens one stop by leaving it, and a screen's stop by arriving on it.
            const int per_move = threat.has_screen ? 2 : 1;
            const bool may_open =
                closed - std::min(opened_by_rows, per_move) <= per_move * static_cast<int>(vacates);
            // The processor could not predict these outcomes, so they are not branches.
            in_every_row |= varies ? 0 : open;
            *kept = threat;
            kept += int{may_open} & int{varies};
        }
        range.in_every_row = in_every_row;
        found_count_ = kept - found_.data();
    }

    const Batch<Word>& batch_;
    std::array<WideBits, 4> searched_;  // by `Vacates`: the squares that have a range
    std::array<std::array<Range, max_fast_squares>, 4> ranges_;
    std::size_t capacity_ = 256;
    std::vector<Threat> found_;
    std::uint32_t found_count_ = 0;
};

}  // namespace legwork::fast
