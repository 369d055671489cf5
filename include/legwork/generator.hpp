#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "count.hpp"
#include "move.hpp"
#include "position.hpp"

namespace legwork {

class Referee;
class MoveCounter;
class SubtreeCounter;

enum class GeneratorKind : std::uint8_t { fast, reference };

[[nodiscard]] const char* to_string(GeneratorKind kind);

/// Which machine code the fast generator runs. `best` is chosen for the processor at hand.
enum class InstructionSet : std::uint8_t { best, portable };

/// A move that a piece's legs or a mechanism offer, and that a rule forbids.
struct RefusedMove {
    Move move;
    std::string reason;  // such as "leaves the King on e1 in check"
};

/// Generates and plays the moves of one variant. Building one makes its tables, so keep it; copies
/// share them. Threads can share a generator, each with a position of its own. Functions that take
/// a mutable position try moves on it, and leave it as it was unless they say otherwise.
class Generator {
public:
    explicit Generator(std::shared_ptr<const Rules> rules, GeneratorKind kind = GeneratorKind::fast,
                       InstructionSet instructions = InstructionSet::best);

    /// Returns the kind that really runs: `reference` if the board or a piece is too large for
    /// tables.
    [[nodiscard]] GeneratorKind kind() const { return kind_; }
    /// Returns how `perft` counts with this generator, and why no faster method is used.
    [[nodiscard]] const CountingChoice& counting() const { return counting_; }
    [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return rules_; }

    /// Returns the moves that perft counts: each once, or once for each path under `duplicates:
    /// count`.
    [[nodiscard]] MoveList legal_moves(Position& position) const;
    /// Returns each legal move as often as it has paths, whatever the variant's policy.
    [[nodiscard]] MoveList legal_paths(Position& position) const;
    [[nodiscard]] std::vector<RefusedMove> refused_moves(Position& position) const;

    /// Plays a legal move. `position.undo()` takes it back.
    void play(Position& position, const Move& move) const;

    /// Whether the side to move has a royal piece under an attack that it must answer.
    [[nodiscard]] bool in_check(Position& position) const;
    /// Returns the key of the mechanism that has ended the game, if any. Mate and stalemate have
    /// none.
    [[nodiscard]] std::optional<std::string> ending(Position& position) const;

    /// Returns the legal move that `spell` writes as `text`.
    [[nodiscard]] std::optional<Move> find_move(Position& position, std::string_view text) const;

    // For the rest of the library; not part of the public interface.
    [[nodiscard]] const Referee& referee() const { return *referee_; }
    [[nodiscard]] const MoveCounter& counter() const { return *counter_; }
    /// Lends a counter to one thread, or returns null unless the method is bit-slicing or stones.
    [[nodiscard]] std::shared_ptr<SubtreeCounter> lend_subtree_counter() const {
        return lend_ ? lend_() : nullptr;
    }

private:
    std::shared_ptr<const Rules> rules_;
    GeneratorKind kind_;
    std::shared_ptr<const Referee> referee_;
    std::shared_ptr<const MoveCounter> counter_;
    CountingChoice counting_;
    std::function<std::shared_ptr<SubtreeCounter>()> lend_;
};

/// Spells a move of the position as Fairy-Stockfish does: `e2e4`, `a7a8q`, `e4e5+`, `P@a4`,
/// `b1c3h`. A move that captures on its way is spelt leg by leg: `e2e3,e3e4`.
[[nodiscard]] std::string spell(const Position& position, const Move& move);

}  // namespace legwork
