#include "analysis/questions/questioner.hpp"

#include <algorithm>
#include <utility>

#include "analysis/counting/case_counts.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

// So many of each are one unit of work.
constexpr double tries_per_unit = 8;
constexpr double nodes_per_unit = 500;
constexpr double listed_moves_per_unit = 50;
constexpr double played_moves_per_unit = 10;

// The units of one question.
constexpr double work_of_a_new_process = 40;
constexpr double work_without_perft = 120;
constexpr double work_of_a_state_question = 4;

/// A variant beyond the fast generator's limits takes legwork itself long to answer.
constexpr double share_without_tables = 0.05;

/// From this depth on only the total is asked for, since some engines hash only that count.
constexpr int least_depth_of_totals = 3;

}  // namespace

Questioner::Questioner(const Generator& generator, const Position& start, const Counter& engine,
                       const SeriesOptions& options, double work, bool asks_state, Sink sink)
    : generator_(generator),
      engine_(engine),
      options_(options),
      sketcher_(generator, start, options.seed),
      work_left_(std::max(work * options.share.effort *
                              (generator.kind() == GeneratorKind::fast ? 1 : share_without_tables),
                          1 + work_of_a_state_question)),
      asks_state_(asks_state),
      sink_(std::move(sink)) {}

Count Questioner::nodes_left() const {
    return static_cast<std::uint64_t>(std::max(work_left_, 0.0) * nodes_per_unit);
}

bool Questioner::wants_more() {
    options_.stop.throw_if_requested();
    if (free_tries_ > 0) {
        --free_tries_;
    } else {
        work_left_ -= 1 / tries_per_unit;
    }
    return work_left_ > 0;
}

void Questioner::ask(Node node, int depth, Count most_nodes) {
    if (!engine_.takes_moves() && !node.line.empty()) {
        // Such an engine makes moves only inside a count.
        const Node before = node.first_moves(node.line.size() - 1);
        node = {before.position(generator_),
                {},
                before.line.empty() ? node.verbatim_fen : "",
                before.line.empty() && node.is_sfen};
        ++depth;
    }
    if (engine_.can_hold(node.root)) {
        ask_held(std::move(node), depth, most_nodes);
    } else if (!left_out_) {
        left_out_ = node.root;
    }
}

void Questioner::ask_held(Node node, int depth, Count most_nodes) {
    if (work_left_ <= 0 || has_impossible_castling_right(node.root) ||
        has_unclear_castling_field(node.root) ||
        (options_.share.has_only_castling && node.root.castlers().empty()))
        return;
    if (engine_.is_slow_to_ask()) ++depth;  // so that each question covers more positions
    if (asks_state_) depth = 1;
    if (options_.depth) {
        depth = *options_.depth;
        most_nodes = ~Count{0};
    }

    Position position = node.position(generator_);
    const Count moves = perft(generator_, position, 1);
    const Budget& budget = options_.budget;
    depth = std::min({depth, engine_.max_depth(), budget.max_depth.value_or(depth)});
    if (depth == 0 || moves > budget.max_nodes.value_or(moves)) return;
    const CountedDepth count = deepest_within(
        generator_, position, depth, std::min(most_nodes, budget.max_nodes.value_or(most_nodes)),
        options_.stop, {1, moves});

    work_left_ -= (engine_.max_depth() == 1   ? work_without_perft
                   : engine_.is_slow_to_ask() ? work_of_a_new_process
                   : asks_state_              ? work_of_a_state_question
                                              : 1) +
                  static_cast<double>(count.nodes) / nodes_per_unit +
                  static_cast<double>(moves) / listed_moves_per_unit +
                  static_cast<double>(node.line.size()) / played_moves_per_unit;
    free_tries_ = 0;
    const Question::Kind kind = asks_state_                           ? Question::Kind::state
                                : count.depth < least_depth_of_totals ? Question::Kind::divide
                                                                      : Question::Kind::total;
    if (!sink_({std::move(node), count.depth, kind})) work_left_ = 0;
}

void Questioner::ask_from_fen(const Node& node, int depth, Count most_nodes) {
    if (node.line.empty()) return ask(node, depth, most_nodes);
    Position end = node.position(generator_);
    if (engine_.can_hold(end)) return ask_held({std::move(end)}, depth, most_nodes);
    ask(node, depth, most_nodes);
}

std::optional<Node> Questioner::as_sent(const std::optional<Node>& built) const {
    if (!built || (options_.share.has_only_castling && built->root.castlers().empty()))
        return std::nullopt;
    if (generator_.referee().in_check(built->root, opponent(built->root.side())))
        return std::nullopt;
    std::optional<Position> root = through_plain_fen(built->root);
    if (!root || generator_.ending(*root)) return std::nullopt;
    Node node{std::move(*root), built->line};
    return sketcher_.replay(node, true) ? std::optional(std::move(node)) : std::nullopt;
}

}  // namespace legwork
