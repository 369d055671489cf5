#pragma once

#include "engine/fast/bit_slicing/prelude.hpp"

namespace legwork::fast {

/// The enemy pieces of a batch, stored so that those that aim at a square are found four at a time.
template <class Word>
class EnemyList {
public:
    explicit EnemyList(std::size_t board_squares) : parts_((board_squares + 63) / 64) {}

    LEGWORK_INLINE void clear() {
        pieces_.shrink_to(0);
        royals_.shrink_to(0);
        squares_ = {};
    }

    LEGWORK_INLINE void add(const SquareContent& content, Square square, WordIndex presence,
                            Columns arrived_in) {
        const AttackIndex::Targets& targets = content.targets[square];
        const auto copy = [&](std::size_t part) LEGWORK_INLINE_LAMBDA {
            targets_[part][pieces_.size()] = targets.squares.words[part];
            leaps_[part][pieces_.size()] = arrived_in != 0 ? targets.leaps.words[part] : 0;
        };
        copy(0);
        for (std::size_t part = 1; part < parts_; ++part) copy(part);
        arrived_in_[pieces_.size()] = arrived_in;
        pieces_.emplace_back(content.piece, arrived_in, presence, square);
        if (content.royal) royals_.emplace_back(content.piece, arrived_in, presence, square);
        squares_.insert(square);
    }

    /// Call it after the last `add`: the search may read up to three entries past the end.
    LEGWORK_INLINE void pad() { std::fill_n(&arrived_in_[pieces_.size()], 4, 0); }

    [[nodiscard]] const FixedList<EnemyPiece>& pieces() const { return pieces_; }
    [[nodiscard]] const FixedList<EnemyPiece>& royals() const { return royals_; }
    /// Returns the squares on which an enemy piece stands in some lane.
    [[nodiscard]] const WideBits& squares() const { return squares_; }

    /// Calls `visit(enemy)` for each piece that has a path to the target, open or not. With
    /// `skip_new_leaps`, it leaves out a piece that a column has just moved and that attacks the
    /// target by a leap, which nothing can block. It returns the columns of those pieces.
    template <class Visit>
    LEGWORK_INLINE Columns for_each_aiming_at(Square target, bool skip_new_leaps,
                                              const Visit& visit) const {
        const std::size_t part = target / 64;
        const std::size_t count = pieces_.size();
        const Word skipping = skip_new_leaps ? Word::all() : Word::none();
        Word skipped = Word::none();
        for (std::size_t first = 0; first < count; first += 64) {
            const std::size_t some = std::min<std::size_t>(64, count - first);
            std::uint64_t aiming = 0;
            for (std::size_t four = first; four < first + some; four += 4) {
                const Word reaching = Word::where_set(&targets_[part][four], target % 64);
                const Word leaping = Word::where_set(&leaps_[part][four], target % 64) & skipping;
                skipped |= leaping & Word::load(&arrived_in_[four]);
                aiming |= (reaching - leaping).full_quarters() << (four - first);
            }
            for (const BitIndex index : SetBits{aiming & low_bits(some)})
                visit(pieces_[first + index]);
        }
        return skipped.quarter(0) | skipped.quarter(1) | skipped.quarter(2) | skipped.quarter(3);
    }

private:
    using ByPiece = std::array<std::uint64_t, max_listed_pieces + 4>;

    std::size_t parts_;  // of 64 squares each
    FixedList<EnemyPiece> pieces_;
    FixedList<EnemyPiece> royals_;  // these are also among the `pieces_`
    WideBits squares_{};
    std::array<ByPiece, 4> targets_{};  // by part: the squares that each piece could attack
    std::array<ByPiece, 4> leaps_{};    // those that it leaps to, if it has arrived in a column
    ByPiece arrived_in_{};
};

}  // namespace legwork::fast
