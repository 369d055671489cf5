#pragma once

// What must hold in every position of every variant. Each check returns a complaint, or "".

#include <array>
#include <random>

#include "engine/tests/generator_comparison.hpp"
#include "engine/tests/rule_checks.hpp"

namespace legwork {

class GeneratorChecks {
public:
    /// `symmetric` says that both sides have the same rules.
    explicit GeneratorChecks(const std::shared_ptr<const Rules>& rules, bool symmetric = false)
        : GeneratorChecks(Generator(rules), symmetric) {}

    /// Reuses the tables of a fast generator.
    explicit GeneratorChecks(const Generator& fast, bool symmetric = false)
        : symmetric_(symmetric),
          reference_(fast.rules(), GeneratorKind::reference),
          fast_{fast, Generator(fast.rules(), GeneratorKind::fast, InstructionSet::portable)} {}

    /// Plays random moves, and checks each position on the way.
    [[nodiscard]] std::string along_a_game(Position position, int plies,
                                           std::mt19937& random) const {
        const Generator& fast = fast_.front();
        for (int ply = 0; ply < plies; ++ply) {
            const GeneratorComparison agreed(
                reference_, fast_, position,
                {.most_moves_for_two_plies = 200,
                 .most_replies_for_three_plies = ply % 4 == 0 ? 6000U : 0U,
                 .reference_lists_replies = ply % 16 == 0});
            std::string complaint = agreed.complaint;
            if (complaint.empty()) complaint = fen_holds_the_state(position, agreed);
            if (complaint.empty()) complaint = rules_hold(fast, position, agreed.moves);
            if (complaint.empty() && symmetric_) complaint = colours_are_alike(position, agreed);
            if (!complaint.empty()) return complaint + " in " + write_fen(position);
            if (agreed.moves.empty()) break;
            fast.play(position, agreed.moves[random() % agreed.moves.size()]);
        }
        return "";
    }

    [[nodiscard]] CountingMethod method() const { return fast_.front().counting().method; }

private:
    [[nodiscard]] std::string fen_holds_the_state(const Position& position,
                                                  const GeneratorComparison& agreed) const {
        const std::string fen = write_fen(position);
        const Position reread = read_fen(position.shared_rules(), fen, {position.chess960()});
        if (placement_key(reread) != placement_key(position) || write_fen(reread) != fen)
            return "reads its FEN as " + write_fen(reread);
        if (perft(fast_.front(), reread, agreed.depth) == agreed.nodes) return "";
        return "counts otherwise from its FEN";
    }

    [[nodiscard]] std::string colours_are_alike(const Position& position,
                                                const GeneratorComparison& agreed) const {
        const std::string fen = write_fen(with_colours_swapped(position));
        const Position swapped = read_fen(position.shared_rules(), fen, {position.chess960()});
        if (perft(fast_.front(), swapped, agreed.depth) == agreed.nodes) return "";
        return "counts otherwise with the colours swapped";
    }

    bool symmetric_;
    Generator reference_;
    std::array<Generator, 2> fast_;  // for this processor, and portable
};

}  // namespace legwork
