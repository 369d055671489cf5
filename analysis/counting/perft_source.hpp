#pragma once

#include <string>
#include <vector>

#include "harness/engines/dialogue/shown_state.hpp"
#include "harness/engines/protocols/answers.hpp"
#include "legwork/generator.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {

/// A position as an engine is brought to it. That it plays the moves itself is what can show a
/// fault in making them.
struct Node {
    Position root;
    MoveList line;
    std::string verbatim_fen;  // if not empty, what an engine is sent for `root`

    [[nodiscard]] Node after(const Move& move) const;
    [[nodiscard]] Position position(const Generator& generator) const;
    [[nodiscard]] std::vector<std::string> spelt_line(const Generator& generator) const;
};

/// Whatever can count: an engine, or legwork's generator.
class PerftSource {
public:
    virtual ~PerftSource() = default;

    /// Whether it can be given this position as a root, with nothing lost.
    [[nodiscard]] virtual bool can_hold(const Position& position) const = 0;
    /// The moves are in legwork's spelling. `likely_nodes` says how long the answer may take.
    /// May throw EngineFailure, CannotAsk or Interrupted.
    [[nodiscard]] virtual PerftAnswer perft(const Node& node, int depth, Count likely_nodes) = 0;
    /// 1 for an engine that only shows its legal moves.
    [[nodiscard]] virtual int deepest() const { return max_perft_depth; }
    /// Whether it plays a node's moves itself, and is not given the position after them.
    [[nodiscard]] virtual bool takes_moves() const { return true; }
    /// Whether it can print its FEN or its hash key after moves that it has played.
    [[nodiscard]] virtual bool shows_state() const { return false; }
    [[nodiscard]] virtual ShownState state(const Node& /*node*/) { return {}; }
};

class GeneratorSource final : public PerftSource {
public:
    explicit GeneratorSource(Generator generator) : generator_(std::move(generator)) {}

    [[nodiscard]] bool can_hold(const Position& /*position*/) const override { return true; }
    [[nodiscard]] PerftAnswer perft(const Node& node, int depth, Count likely_nodes) override;

private:
    Generator generator_;
};

}  // namespace legwork::harness
