#include "analysis/diagnosis/hunt.hpp"

#include <set>
#include <utility>

#include "analysis/counting/stopwatch.hpp"
#include "analysis/diagnosis/fault_signature.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/matching_conventions.hpp"
#include "analysis/diagnosis/records.hpp"
#include "analysis/diagnosis/refusal.hpp"
#include "analysis/diagnosis/shrink.hpp"
#include "analysis/diagnosis/small_questions.hpp"
#include "analysis/diagnosis/state_check.hpp"
#include "analysis/positions/reachability.hpp"
#include "analysis/positions/steered_play.hpp"
#include "harness/system/stop.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {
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

class Hunter {
public:
    Hunter(const CounterPair& counters, const Position& start, const HuntOptions& options)
        : inquiry_(counters),
          generator_(counters.generator),
          options_(options),
          play_(counters.generator, start, options.seed),
          small_(counters.generator, start, options.seed, options.known_positions) {}

    HuntResult run() && {
        try {
            while (may_go_on()) {
                const auto [node, depth, is_unreachable] = next_question();
                is_in_unreachable_ = is_unreachable || has_impossible_castling_right(node.root);
                if (is_in_unreachable_ && options_.is_reachable_only) continue;
                if (examine(node,
                            std::min(options_.depth.value_or(depth), inquiry_.suspect.deepest()))) {
                    Position position = node.position(generator_);
                    ++result_.positions;
                    for (const Feature feature : features_in_reach(generator_, position))
                        ++result_.reached[feature];
                } else {
                    ++result_.skipped;
                }
            }
        } catch (const Interrupted&) {
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] bool may_go_on() const {
        return !stop_flag() && !has_hung_ && faults_found_ < options_.most_faults &&
               (!options_.positions || result_.positions + result_.skipped < *options_.positions) &&
               (!options_.seconds || clock_.seconds() < *options_.seconds);
    }

    /// Small positions take three turns of four while there are known ones, and then every other.
    HuntQuestion next_question() {
        const int turn = std::exchange(turns_, (turns_ + 1) % 4);
        if (options_.builds_positions &&
            (turn % 2 == 1 || (turn == 2 && small_.has_known_ones()))) {
            std::optional<HuntQuestion> question = small_.next();
            if (question && inquiry_.can_hold(question->node.root)) return std::move(*question);
        }
        Position& position = play_.next();
        const int depth = cheap_depth(generator_.legal_moves(position).size());
        return {node_for(position), depth};
    }

    Node node_for(const Position& position) {
        const MoveList& line = play_.line();
        can_be_root_.resize(line.size(), true);
        can_be_root_.push_back(line.empty() || inquiry_.can_hold(position));
        const std::size_t wanted = positions_played_++ % (most_moves_sent + 1);
        std::size_t ply = line.size() - std::min(wanted, line.size());
        while (!can_be_root_[ply]) --ply;

        Node node{position, {line.begin() + static_cast<std::ptrdiff_t>(ply), line.end()}};
        for (std::size_t i = 0; i < node.line.size(); ++i) node.root.undo();
        return node;
    }

    /// False if the engine cannot be asked about the position.
    bool examine(const Node& node, int depth) {
        try {
            const Contrast contrast = contrast_at(inquiry_, node, depth);
            result_.nodes += contrast.expected;
            if (!contrast.differs()) check_state(node);
            if (!contrast.differs() || differs_on_the_way(node) || is_refused(node)) return true;
            const std::optional<Divergence> found = descend(inquiry_, node, depth);
            record(found.value_or(Divergence{node, depth, contrast}));
        } catch (const CannotAsk&) {
            return false;
        } catch (const EngineFailure& failure) {
            record_failure(node, depth, failure);
        }
        return true;
    }

    void check_state(const Node& node) {
        std::optional<reports::Finding> fault = state_fault_at(generator_, inquiry_.suspect, node);
        if (fault && is_new(fault->fault)) keep(node, std::move(*fault), 1);
    }

    bool is_refused(const Node& node) {
        std::optional<reports::Finding> refusal = refusal_at(inquiry_, node);
        if (refusal && is_new(refusal->fault)) keep(node, *refusal, refusal->move.empty() ? 1 : 2);
        return refusal.has_value();
    }

    void keep(const Node& node, reports::Finding finding, int depth) {
        result_.faults.push_back(
            {write_fen(node.root), std::move(finding), depth, is_in_unreachable_});
        faults_found_ += is_in_unreachable_ && !options_.strict ? 0 : 1;
    }

    bool differs_on_the_way(const Node& node) {
        const std::optional<Divergence> found = divergence_on_the_way(inquiry_, node);
        if (found) record(*found);
        return found.has_value();
    }

    void record(const Divergence& divergence) {
        if (is_refused(divergence.node)) return;
        if (divergence.contrast.moves.empty()) keep_if_new(divergence, std::nullopt);
        for (const MoveDifference& difference : divergence.contrast.moves)
            keep_if_new(divergence, difference);
    }

    void keep_if_new(const Divergence& divergence, const std::optional<MoveDifference>& move) {
        if (!is_new(fault_signature(generator_, divergence, move))) return;
        // As it is at first, so that a stop during the shrinking does not lose it.
        keep(divergence.node, divergence_finding(inquiry_, divergence, move), divergence.depth);
        const Divergence small = shrink(inquiry_, divergence, move);
        reports::Finding finding = divergence_finding(inquiry_, small, move);
        if (small.contrast.actual == 0) finding.notes.emplace_back("It lists no move at all.");
        add_reproduction(finding, inquiry_, small,
                         convention_note(inquiry_, divergence.node, divergence.depth));
        result_.faults.back() = {finding.shrunk_fen, std::move(finding), small.depth,
                                 is_in_unreachable_};
    }

    void record_failure(const Node& node, int depth, const EngineFailure& failure) {
        const bool is_hang = failure.kind == reports::FindingKind::timeout;
        has_hung_ = is_hang && !is_in_unreachable_;  // the next would cost as much
        try {
            if (!is_hang && differs_on_the_way(node)) return;
        } catch (const EngineFailure&) {
            // It fails sooner than was thought, and the first failure is the one to tell.
        } catch (const CannotAsk&) {
            // Likewise.
        }
        if (!is_new(fault_signature(failure))) return;
        keep(node, failure_finding(failure), depth);
        result_.faults.back().finding = traced_failure(inquiry_, node, depth, failure);
    }

    bool is_new(const std::string& signature) {
        // A remark must not hide a fault of the same sort.
        return faults_found_ < options_.most_faults &&
               seen_.emplace(is_in_unreachable_, signature).second;
    }

    const CounterPair& inquiry_;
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

HuntResult hunt(const CounterPair& counters, const Position& start, const HuntOptions& options) {
    return Hunter(counters, start, options).run();
}

}  // namespace legwork::harness
