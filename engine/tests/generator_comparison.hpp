#pragma once

// The one check that the generators agree. The property tests and the fuzzers both use it.

#include <algorithm>
#include <span>

#include "engine/core/text.hpp"
#include "engine/perft/position_key.hpp"
#include "engine/referee/counter.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"

namespace legwork {

inline std::vector<std::string> sorted_spellings(const Position& position, const MoveList& moves) {
    std::vector<std::string> texts;
    for (const Move& move : moves) texts.push_back(spell(position, move));
    std::sort(texts.begin(), texts.end());
    return texts;
}

/// Compares fast generators with the reference generator in one position.
class GeneratorComparison {
public:
    /// How deep to compare. The moves themselves are always compared.
    struct Limits {
        std::size_t most_moves_for_two_plies = 0;
        Count most_replies_for_three_plies = 0;
        bool reference_lists_replies = false;  // otherwise the first fast generator lists them
    };

    GeneratorComparison(const Generator& reference, std::span<const Generator> fast,
                        Position& position, const Limits& limits)
        : moves(fast.front().legal_moves(position)),
          nodes(moves.size()),
          fast_(fast),
          position_(position) {
        complaint = compare_lists(reference);
        if (!complaint.empty() || moves.size() > limits.most_moves_for_two_plies) return;
        complaint = compare_two_plies(limits.reference_lists_replies ? reference : fast.front());
        if (complaint.empty() && nodes <= limits.most_replies_for_three_plies)
            complaint = compare_three_plies();
    }

    std::string complaint;  // empty if the generators agree
    MoveList moves;         // the legal ones
    int depth = 1;          // 1 or 2
    Count nodes;            // the perft at that depth

private:
    /// Spelling is slow, and most of the lists are equal move for move, so each is spelt once.
    std::vector<std::string> spellings(const MoveList& list) {
        for (const auto& [known, texts] : spelt_) {
            if (known == list) return texts;
        }
        return spelt_.emplace_back(list, sorted_spellings(position_, list)).second;
    }

    std::string compare_lists(const Generator& reference) {
        const auto expected = spellings(reference.legal_moves(position_));
        const auto paths = spellings(reference.legal_paths(position_));
        for (const Generator& generator : fast_) {
            const bool is_first = &generator == &fast_.front();
            const auto listed = spellings(is_first ? moves : generator.legal_moves(position_));
            if (listed != expected)
                return "lists " + joined(listed, " ") + " for " + joined(expected, " ");
            if (spellings(generator.legal_paths(position_)) != paths) return "lists other paths";
        }
        return compare_counts(1, expected.size());
    }

    /// Checks the shortcuts of the last two plies against playing each move and listing the
    /// replies.
    std::string compare_two_plies(const Generator& judge) {
        const std::string fen = write_fen(position_);
        const PositionKey key = placement_key(position_);
        depth = 2;
        nodes = 0;
        for (const Move& move : &judge == &fast_.front() ? moves : judge.legal_moves(position_)) {
            judge.play(position_, move);
            nodes += judge.legal_moves(position_).size();
            const bool key_follows =
                updated_placement_key(key, position_) == placement_key(position_);
            position_.undo();
            if (!key_follows) return "loses its key after " + spell(position_, move);
        }
        if (write_fen(position_) != fen || placement_key(position_) != key) return "undoes wrongly";
        return compare_counts(2, nodes);
    }

    /// Checks the count of three plies at once against playing two, and counting the last alone.
    /// The reference generator would be too slow a judge.
    std::string compare_three_plies() {
        const Generator& judge = fast_.front();
        if (judge.counting().method < CountingMethod::bit_slicing) return "";
        Count expected = 0;
        for (const Move& move : moves) {
            judge.play(position_, move);
            for (const Move& reply : judge.legal_moves(position_)) {
                judge.play(position_, reply);
                expected += judge.counter().moves(position_);
                position_.undo();
            }
            position_.undo();
        }
        return compare_counts(3, expected);
    }

    [[nodiscard]] std::string compare_counts(int plies, Count expected) const {
        for (const Generator& generator : fast_) {
            const Count counted = perft(generator, position_, plies);
            if (counted == expected) continue;
            return "counts " + to_string(counted) + " at depth " + std::to_string(plies) + " for " +
                   to_string(expected);
        }
        return "";
    }

    std::span<const Generator> fast_;
    Position& position_;
    std::vector<std::pair<MoveList, std::vector<std::string>>> spelt_;
};

}  // namespace legwork
