#pragma once

#include "engine/fast/bit_slicing/batch.hpp"

namespace legwork::fast {

/// The rules that restrict drops: a limit for each file, and a ban on mating by a drop.
template <class Word>
class DropLimits {
public:
    explicit DropLimits(Batch<Word>& batch) : batch_(batch), tables_(batch.tables()) {}

    /// Writes the words `file_has_room`, which the tree of the piece's drops tests.
    void find_files_with_room(const DropRule& rule) {
        const Board& board = tables_.rules.board;
        Word* const has_room = batch_.derived(word::file_has_room);
        for (int file = 0; file < board.files; ++file)
            has_room[file] = rule.per_file == 1
                                 ? Word::all()
                                 : ~batch_.at_least(rule.per_file, rule.counted, file);
        if (rule.per_file != 1) return;
        batch_.for_each_own_piece([&](const OwnPiece& own) {
            if (rule.counted.contains(own.piece->piece.type()))
                has_room[board.file_of(own.square)] -= batch_[own.presence];
        });
    }

    /// Leaves to the referee those of the lanes `holding` in which a drop of the piece may mate.
    void refer_possible_mates(const SlicedPiece& dropped, const DropRule& rule,
                              const Word& holding) {
        WideBits checking{};
        for (const EnemyPiece& royal : batch_.enemies().royals())
            checking |= dropped.attacks.origins[royal.square];
        for (const Square square : checking& WideBits::from(rule.zone)) {
            Word lanes = holding & batch_.at(plane::vacant, square);
            if (rule.per_file != DropRule::unlimited)
                lanes &= batch_[word::file_has_room + tables_.rules.board.file_of(square)];
            if (lanes.any()) batch_.leave_to_referee(may_mate(dropped, square, lanes));
        }
    }

private:
    /// A drop is no mate where the enemy has one royal piece, with a leap to an unattacked square.
    [[nodiscard]] Word may_mate(const SlicedPiece& dropped, Square square,
                                const Word& lanes) const {
        Word no_escape = Word::none();
        Word has_royal = Word::none();
        Word has_several = Word::none();
        Word checked = Word::none();
        for (const EnemyPiece& royal : batch_.enemies().royals()) {
            const Word there = batch_[royal.presence] & lanes;
            has_several |= has_royal & there;
            has_royal |= there;
            if (dropped.attacks.between(square, royal.square).empty()) continue;
            checked |= there;
            no_escape |= tables_.royal_leaps_are_free
                             ? without_escape(royal, dropped, square, there)
                             : there;
        }
        return no_escape | (checked & has_several);
    }

    /// Returns those of `lanes` in which no leap of the royal piece is known to be safe.
    [[nodiscard]] Word without_escape(const EnemyPiece& royal, const SlicedPiece& dropped,
                                      Square dropped_on, Word lanes) const {
        const StepTree& tree = royal.piece->trees.from[royal.square].plain;
        for (const Step* leap = tree.first; leap != tree.first_test && lanes.any(); ++leap) {
            const Landing& landing = leap->landing;
            if (landing.word == word::of(plane::open, landing.to) &&
                dropped.attacks.between(dropped_on, landing.to).empty())
                lanes -= safe_for_enemy(landing.to, royal.square);
        }
        return lanes;
    }

    /// Returns lanes in which the enemy's royal piece can surely go from `left` to the square. It
    /// assumes the worst: that every screen is in place, and that the drop blocks nothing.
    [[nodiscard]] Word safe_for_enemy(Square square, Square left) const {
        Word enterable = batch_.at(plane::vacant, square);
        Word attacked = Word::none();
        batch_.for_each_own_piece([&](const OwnPiece& own) {
            if (own.square == square) enterable |= batch_[own.presence];
            const AttackIndex& index = own.piece->attacks;
            for (const Attack& attack : index.between(own.square, square)) {
                Word open = batch_[own.presence];
                for (const AttackStop& stop : index.stops_of(attack)) {
                    if (stop.plane == plane::vacant && stop.square != left)
                        open &= batch_[stop.word];
                }
                attacked |= open;
            }
        });
        return enterable - attacked;
    }

    Batch<Word>& batch_;
    const SliceTables& tables_;
};

}  // namespace legwork::fast
