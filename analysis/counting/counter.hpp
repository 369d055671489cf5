#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/counting/answer.hpp"
#include "analysis/suite/node.hpp"
#include "legwork/perft.hpp"
#include "legwork/variants.hpp"

namespace legwork {

/// The FEN and the hash key that an engine prints. Each is empty if the engine does not print it.
struct ShownState {
    std::string fen;
    std::string key;
};

/// A crash in a count that was asked while legwork was still learning the engine's dialect.
struct EarlierCrash {
    std::string variant;
    std::string fen;
    int depth = 1;
    EngineFailure failure;
};

/// What is known about an engine before any case is run, as far as findings depend on it.
struct EngineNotes {
    std::vector<std::string> conventions;  // that the user has adopted in place of the rule book
    /// Notes that name a helpful engine-file line: for any finding in the prepared variant, and
    /// for a finding about a move that the engine was sent.
    std::string variant_advice;
    std::vector<std::string> move_advice;
    std::vector<EarlierCrash> crashes;
};

/// Something that counts: legwork's generator, or an engine under test. A counter is for one thread
/// at a time. Any call may throw Interrupted.
class Counter {
public:
    virtual ~Counter() = default;

    /// May throw InputError, which ends the run.
    [[nodiscard]] virtual reports::EngineInfo identity() = 0;

    /// Chooses the variant for the questions that follow. Returns why the counter cannot play the
    /// variant or hold the position, if that is so. May throw EngineFailure.
    [[nodiscard]] virtual std::optional<std::string> prepare(const Variant& variant,
                                                             const Position& position) = 0;

    /// Counts to `depth`, which is at least 1, and lists the moves if the counter has any way to.
    /// The moves are in legwork's spelling. `likely_nodes` says how long the answer may take.
    [[nodiscard]] virtual Answer divide(const Node& node, int depth, Count likely_nodes = 0) = 0;
    /// The same by the quickest way, which need not list the moves.
    [[nodiscard]] virtual Answer total(const Node& node, int depth, Count likely_nodes = 0) {
        return divide(node, depth, likely_nodes);
    }

    /// Whether the counter can be given the position with nothing lost.
    [[nodiscard]] virtual bool can_hold(const Position& /*position*/) const { return true; }
    /// Returns 1 for an engine that has no perft command, and only shows its legal moves.
    [[nodiscard]] virtual int max_depth() const { return max_perft_depth; }
    /// Whether the counter plays a node's moves itself. If not, it gets the position after them.
    [[nodiscard]] virtual bool takes_moves() const { return true; }
    /// Whether `divide` can list moves where `total` does not.
    [[nodiscard]] virtual bool has_divide_command() const { return false; }

    /// Whether the counter can print its FEN or its hash key after moves that it has played.
    [[nodiscard]] virtual bool shows_state() const { return false; }
    /// May throw NoCount.
    [[nodiscard]] virtual ShownState state(const Node& /*node*/) { return {}; }

    [[nodiscard]] virtual EngineNotes notes() const { return {}; }
    /// Returns the last lines that were exchanged with the engine.
    [[nodiscard]] virtual std::vector<std::string> transcript() const { return {}; }
};

/// Makes a fresh counter, as for each worker thread.
using CounterFactory = std::function<std::unique_ptr<Counter>()>;

}  // namespace legwork
