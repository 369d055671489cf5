#pragma once

#include "engine/fast/bit_slicing/batch.hpp"

namespace legwork::fast {

template <class Word>
[[nodiscard]] LEGWORK_INLINE Lanes as_lanes(const Word& word) {
    Lanes lanes;
    std::memcpy(lanes.bits.data(), &word, sizeof(Lanes));
    return lanes;
}

/// Shows a batch to the mechanisms that judge lanes by themselves.
template <class Word>
class LaneRules {
public:
    explicit LaneRules(Batch<Word>& batch)
        : batch_(batch),
          tables_(batch.tables()),
          positions_(batch.words(), word::first_plane, 2 * max_listed_pieces) {
        static_assert(sizeof(Word) == sizeof(Lanes) && plane::vacant == 0 && plane::enemy == 1);
    }

    /// Chooses the mechanisms that can matter in the batches that are made from this position.
    LEGWORK_INLINE void start(const Position& root) {
        root_ = &root;
        watching_.clear();
        watched_types_ = {};
        filters_ = false;
        for (const Mechanism* rule : tables_.watchers) {
            const std::optional<TypeSet> types = rule->watched_types(root);
            if (!types) continue;
            watched_types_ |= *types;
            watching_.push_back(rule);
            filters_ |= (rule->hooks() & hook::filter_lanes) != 0;
        }
    }

    [[nodiscard]] bool is_watching() const { return !watching_.empty(); }
    /// Whether the moves must go through `filter`.
    [[nodiscard]] bool filters() const { return filters_; }

    /// Shows the batch's present rows, and leaves the doubtful lanes to the referee.
    LEGWORK_NEVER_INLINE void show(const Word& may_be_in_check) {
        positions_.reset(*root_, batch_.side(), batch_.types_in_hand(), as_lanes(may_be_in_check));
        const auto add = [&](const auto& listed) LEGWORK_INLINE_LAMBDA {
            if (watched_types_.contains(listed.piece->piece.type()))
                positions_.add(listed.piece->piece, listed.square, listed.presence);
        };
        if (!watched_types_.empty()) {
            batch_.for_each_own_piece(add);
            for (const EnemyPiece& enemy : batch_.enemies().pieces()) add(enemy);
        }
        for (const Mechanism* rule : watching_) {
            const LaneVerdict verdict = rule->judge_lanes(positions_);
            batch_.deactivate(Word::load(verdict.ended.bits.data()));
            refer(verdict.doubtful);
        }
    }

    void filter(std::vector<LaneMove>& moves) {
        positions_.set_active(as_lanes(batch_.active()));
        for (const Mechanism* rule : watching_) refer(rule->filter_lanes(positions_, moves));
    }

    /// Returns those of the lanes `open` in which no rule keeps the threat from being carried out
    /// after the move.
    [[nodiscard]] LEGWORK_INLINE Word unrestrained(const Threat& threat, const BatchMove& made,
                                                   const Word& open) const {
        if (tables_.restraints.empty() || !open.any()) return open;
        Lanes lanes = as_lanes(open);
        for (const Mechanism* rule : tables_.restraints)
            lanes = rule->lets_take_in_lanes(positions_, made, threat.attacker->piece->piece,
                                             threat.from, lanes);
        return Word::load(lanes.bits.data());
    }

private:
    LEGWORK_INLINE void refer(const Lanes& lanes) {
        batch_.leave_to_referee(Word::load(lanes.bits.data()) & batch_.active());
    }

    Batch<Word>& batch_;
    const SliceTables& tables_;
    const Position* root_ = nullptr;
    std::vector<const Mechanism*> watching_;
    TypeSet watched_types_;
    bool filters_ = false;
    LanePositions positions_;
};

}  // namespace legwork::fast
