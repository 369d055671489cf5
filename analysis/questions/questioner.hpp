#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "analysis/counting/counter.hpp"
#include "analysis/counting/stop_token.hpp"
#include "analysis/positions/sketcher.hpp"
#include "analysis/suite/planned_case.hpp"

namespace legwork {

/// Where a series' positions come from, and how much is asked about them.
struct SeriesOptions {
    std::uint64_t seed = 0;
    Share share;
    Budget budget;
    std::optional<int> depth;  // overrides the depth of every question
    StopToken stop;
    std::span<const Node> given;  // the positions of a series that makes none itself
};

/// What a series puts its questions through. It fits each question to the engine and the budget,
/// and says when the series has asked enough. No timing enters into that, so the same seed gives an
/// engine the same questions on any machine.
///
/// Work is measured in units of one small question. A long list of moves, a long line and a deep
/// count each cost more, in rough proportion to the time that they take a slow engine.
class Questioner {
public:
    /// Takes each question, and returns whether to go on.
    using Sink = std::function<bool(Question)>;

    /// A count of this size costs about as much as a few small questions.
    static constexpr Count cheap_nodes = 3000;

    /// With `asks_state`, each question is about the engine's own FEN and hash key.
    Questioner(const Generator& generator, const Position& start, const Counter& engine,
               const SeriesOptions& options, double work, bool asks_state, Sink sink);

    [[nodiscard]] const Generator& generator() const { return generator_; }
    [[nodiscard]] const Position& start() const { return sketcher_.material().start; }
    [[nodiscard]] const Counter& engine() const { return engine_; }
    [[nodiscard]] std::uint64_t seed() const { return options_.seed; }
    [[nodiscard]] std::span<const Node> given() const { return options_.given; }
    [[nodiscard]] Sketcher& sketcher() { return sketcher_; }
    /// Returns the units of work that are left.
    [[nodiscard]] double work_left() const { return work_left_; }
    /// Returns the nodes that would use up the work that is left.
    [[nodiscard]] Count nodes_left() const;

    /// Returns whether the series is to try for another question. Each call costs a little work, so
    /// that a series ends even if it finds nothing to ask. May throw Interrupted.
    [[nodiscard]] bool wants_more();

    /// Uses up work on building positions.
    void spend(double work) { work_left_ -= work; }

    /// Asks for a count at `depth`, or at a lesser depth if that has more than `most_nodes`. The
    /// node's root must be as its FEN gives it.
    void ask(Node node, int depth, Count most_nodes = cheap_nodes);

    /// Asks about the position at the end of the line as a FEN alone, if the engine can hold that.
    /// Otherwise the engine plays the line.
    void ask_from_fen(const Node& node, int depth, Count most_nodes = cheap_nodes);

    /// Returns a built node as an engine gets it from its plain FEN. Returns nothing if the rules
    /// cannot hold the root, the side that has just moved is in check, or a move is illegal.
    [[nodiscard]] std::optional<Node> as_sent(const std::optional<Node>& built) const;

    /// Returns a position that the engine's notation could not hold, if there was any.
    [[nodiscard]] const std::optional<Position>& left_out() const { return left_out_; }

private:
    /// Does as `ask`, for a node whose root the engine can hold.
    void ask_held(Node node, int depth, Count most_nodes);

    Generator generator_;
    const Counter& engine_;
    SeriesOptions options_;
    Sketcher sketcher_;
    double work_left_;
    int free_tries_ = 500;  // for the first question, so that the shortest series asks something
    bool asks_state_;
    Sink sink_;
    std::optional<Position> left_out_;
};

}  // namespace legwork
