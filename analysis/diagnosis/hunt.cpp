#include "analysis/diagnosis/hunt.hpp"

#include <set>
#include <utility>

#include "analysis/counting/stopwatch.hpp"
#include "analysis/diagnosis/causes.hpp"
#include "analysis/diagnosis/drill_down.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/positions/exploration.hpp"
#include "analysis/positions/reachability.hpp"
#include "analysis/positions/steered_play.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

/// A count of this size takes an engine about as long as asking for it does.
constexpr std::size_t cheap_nodes = 50'000;
constexpr int deepest_cheap_depth = 3;
/// Positions are sent in turn as a FEN and with up to so many moves: the first tests how the engine
/// reads a FEN, the others how it makes moves.
constexpr std::size_t most_moves_sent = 2;

int cheap_depth(std::size_t moves) {
    int depth = 1;
    for (std::size_t nodes = moves * moves; depth < deepest_cheap_depth && nodes <= cheap_nodes;
         nodes *= moves) {
        ++depth;
    }
    return depth;
}

/// Supplies the small positions of a hunt. Each is counted as deep as is cheap, since a right that
/// is wrongly lost or kept shows only after several moves.
class SmallQuestions {
public:
    SmallQuestions(const ReferenceAndEngine& counters, Position start, const HuntOptions& options)
        : counters_(counters),
          start_(std::move(start)),
          seed_(options.seed),
          known_(options.known_positions) {}

    /// The known positions come first: all at depth 1, and then all again at a greater depth.
    [[nodiscard]] bool has_known_ones() const { return next_known_ < 2 * known_.size(); }

    /// Returns nothing if a short search finds no new position.
    std::optional<HuntQuestion> next() {
        constexpr Count nodes_of_a_known_one = 200'000;
        constexpr Count nodes_of_a_built_one = 20'000;
        constexpr int steps_for_a_question = 30;
        constexpr std::size_t steps_to_exhaust = 1000;
        if (has_known_ones()) {
            const HuntQuestion& known = known_[next_known_ % known_.size()];
            return next_known_++ < known_.size() ? known : deepened(known, nodes_of_a_known_one);
        }
        if (!exploration_ || fruitless_steps_ > steps_to_exhaust) {
            exploration_.emplace(counters_.generator, start_, seed_++);
            fruitless_steps_ = 0;
        }
        for (int step = 0; step < steps_for_a_question; ++step, ++fruitless_steps_) {
            if (const ExploredPosition* found = exploration_->step()) {
                fruitless_steps_ = 0;
                return deepened({found->sketch}, nodes_of_a_built_one);
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] HuntQuestion deepened(HuntQuestion question, Count most_nodes) const {
        constexpr int deepest = 5;
        while (question.depth < deepest &&
               counters_.reference.total(question.node, question.depth + 1).value().total <=
                   most_nodes)
            ++question.depth;
        return question;
    }

    const ReferenceAndEngine& counters_;
    Position start_;
    std::uint64_t seed_;
    const std::vector<HuntQuestion>& known_;
    std::size_t next_known_ = 0;
    std::optional<Exploration> exploration_;
    std::size_t fruitless_steps_ = 0;
};

class Hunter {
public:
    Hunter(const ReferenceAndEngine& counters, const Position& start, const HuntOptions& options)
        : counters_(counters),
          generator_(counters.generator),
          options_(options),
          play_(counters.generator, start, options.seed),
          small_(counters, start, options) {}

    HuntResult run() && {
        try {
            while (may_go_on()) {
                const auto [node, depth, is_unreachable] = next_question();
                is_in_unreachable_ = is_unreachable || has_impossible_castling_right(node.root);
                if (is_in_unreachable_ && options_.is_reachable_only) continue;
                if (examine(node, std::min(options_.depth.value_or(depth),
                                           counters_.engine.max_depth()))) {
                    Position position = node.position(generator_);
                    ++result_.positions;
                    for (const Feature feature : features_in_reach(generator_, position))
                        ++result_.reached[feature];
                } else {
                    ++result_.skipped;
                }
            }
        } catch (const Interrupted&) {
            // What was found so far stands.
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] bool may_go_on() const {
        return !counters_.stop.is_requested() && !has_hung_ &&
               faults_found_ < options_.most_faults &&
               (!options_.positions || result_.positions + result_.skipped < *options_.positions) &&
               (!options_.seconds || clock_.seconds() < *options_.seconds);
    }

    /// Small positions take three turns of four while there are known ones, and then every other.
    HuntQuestion next_question() {
        const int turn = std::exchange(turns_, (turns_ + 1) % 4);
        if (options_.builds_positions &&
            (turn % 2 == 1 || (turn == 2 && small_.has_known_ones()))) {
            std::optional<HuntQuestion> question = small_.next();
            if (question && counters_.can_hold(question->node.root)) return std::move(*question);
        }
        Position& position = play_.next();
        const int depth = cheap_depth(generator_.legal_moves(position).size());
        return {node_for(position), depth};
    }

    Node node_for(const Position& position) {
        const MoveList& line = play_.line();
        can_be_root_.resize(line.size(), true);
        can_be_root_.push_back(line.empty() || counters_.can_hold(position));
        const std::size_t wanted = positions_played_++ % (most_moves_sent + 1);
        std::size_t ply = line.size() - std::min(wanted, line.size());
        while (!can_be_root_[ply]) --ply;

        Node node{position, {line.begin() + static_cast<std::ptrdiff_t>(ply), line.end()}};
        for (std::size_t i = 0; i < node.line.size(); ++i) node.root.undo();
        return node;
    }

    /// Returns false if the engine cannot be asked about the position.
    bool examine(const Node& node, int depth) {
        try {
            const DivideDiff diff = counters_.diff_at(node, depth);
            result_.nodes += diff.expected;
            if (!diff.differs()) check_state(node);
            if (!diff.differs() || differs_on_the_way(node) || is_refused(node)) return true;
            const std::optional<Divergence> found = descend(counters_, node, depth);
            record(found.value_or(Divergence{node, depth, diff}));
        } catch (const CannotAsk&) {
            return false;
        } catch (const EngineFailure& failure) {
            record_failure(node, depth, failure);
        }
        return true;
    }

    void check_state(const Node& node) {
        std::optional<reports::Finding> fault = state_fault_at(generator_, counters_.engine, node);
        if (fault && is_new(fault->fault)) keep(node, std::move(*fault), 1);
    }

    bool is_refused(const Node& node) {
        std::optional<reports::Finding> refusal = refusal_at(counters_, node);
        if (refusal && is_new(refusal->fault)) keep(node, *refusal, refusal->move.empty() ? 1 : 2);
        return refusal.has_value();
    }

    void keep(const Node& node, reports::Finding finding, int depth) {
        result_.faults.push_back(
            {write_fen(node.root), std::move(finding), depth, is_in_unreachable_});
        faults_found_ += is_in_unreachable_ && !options_.strict ? 0 : 1;
    }

    bool differs_on_the_way(const Node& node) {
        const std::optional<Divergence> found = divergence_on_the_way(counters_, node);
        if (found) record(*found);
        return found.has_value();
    }

    void record(const Divergence& divergence) {
        if (is_refused(divergence.node)) return;
        if (divergence.diff.moves.empty()) keep_if_new(divergence, std::nullopt);
        for (const WrongMove& difference : divergence.diff.moves)
            keep_if_new(divergence, difference);
    }

    void keep_if_new(const Divergence& divergence, const std::optional<WrongMove>& move) {
        reports::Finding finding = divergence_finding(counters_, divergence, move);
        if (!is_new(finding.fault)) return;
        // The finding is kept at once, so that a stop during the shrinking does not lose it.
        keep(divergence.node, finding, divergence.depth);
        const Divergence small = shrink(counters_, divergence, move);
        finding = divergence_finding(counters_, small, move);
        if (small.diff.actual == 0) finding.notes.emplace_back("The engine lists no move at all.");
        add_reproduction(finding, counters_, small,
                         convention_note(counters_, divergence.node, divergence.depth));
        result_.faults.back() = {finding.shrunk_fen, std::move(finding), small.depth,
                                 is_in_unreachable_};
    }

    void record_failure(const Node& node, int depth, const EngineFailure& failure) {
        has_hung_ = failure.is_hang() && !is_in_unreachable_;  // a second hang would cost as much
        try {
            if (!failure.is_hang() && differs_on_the_way(node)) return;
        } catch (const NoCount&) {
            // The engine fails earlier in the line too, but the first failure is the one to report.
        }
        if (!is_new(finding_of(failure).fault)) return;
        keep(node, finding_of(failure), depth);
        result_.faults.back().finding = traced_failure(counters_, node, depth, failure);
    }

    bool is_new(const std::string& signature) {
        // A remark must not hide a fault of the same sort.
        return faults_found_ < options_.most_faults &&
               seen_.emplace(is_in_unreachable_, signature).second;
    }

    const ReferenceAndEngine& counters_;
    const Generator& generator_;
    const HuntOptions& options_;
    const Stopwatch clock_;
    SteeredPlay play_;
    SmallQuestions small_;
    int turns_ = 0;
    std::size_t positions_played_ = 0;
    std::vector<bool> can_be_root_;  // by ply of the present game
    std::set<std::pair<bool, std::string>> seen_;
    std::size_t faults_found_ = 0;  // without the remarks
    bool has_hung_ = false;
    bool is_in_unreachable_ = false;
    HuntResult result_;
};

}  // namespace

HuntResult hunt(const ReferenceAndEngine& counters, const Position& start,
                const HuntOptions& options) {
    return Hunter(counters, start, options).run();
}

}  // namespace legwork
