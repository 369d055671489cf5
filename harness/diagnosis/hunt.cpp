#include "harness/diagnosis/hunt.hpp"

#include <set>

#include "engine/core/text.hpp"
#include "engine/fen/fen.hpp"
#include "engine/perft/perft.hpp"
#include "harness/diagnosis/findings.hpp"
#include "harness/diagnosis/ruling.hpp"
#include "harness/diagnosis/shrink.hpp"
#include "harness/play/steered_play.hpp"
#include "harness/running/stop.hpp"
#include "harness/running/stopwatch.hpp"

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

/// One fault shows on many squares and for both sides, so those are left out of what tells faults
/// apart.
std::string without_particulars(const std::string& ruling) {
    std::vector<std::string> kept = words(ruling);
    std::erase_if(kept, [](const std::string& word) {
        return word.find_first_of("0123456789") != std::string::npos ||
               word == colour_name(white) || word == colour_name(black);
    });
    return joined(kept, " ");
}

/// What moves have in common that one fault is likely to hit together.
std::string sort_of(const Generator& generator, Position& position, const std::string& text) {
    const std::optional<Move> move = generator.find_move(position, text);
    if (!move || !move->piece.is_piece()) {
        return without_particulars(ruling_on(generator, position, text));
    }
    std::string sort = position.rules().of(move->piece).name;
    for (const Feature feature : apparent_features(position, *move)) {
        const bool is_ordinary = feature == Feature::capture || feature == Feature::castler_capture;
        if (!is_ordinary) sort += feature_name(feature);
    }
    return sort;
}

class Hunter {
public:
    Hunter(const Inquiry& inquiry, const Position& start, const HuntOptions& options)
        : inquiry_(inquiry),
          generator_(inquiry.generator),
          options_(options),
          play_(inquiry.generator, start, options.seed) {}

    HuntResult run() && {
        try {
            while (may_go_on()) {
                Position& position = play_.next();
                const int depth =
                    options_.depth.value_or(cheap_depth(generator_.legal_moves(position).size()));
                examine(node_for(position), depth);
                ++result_.positions;
            }
        } catch (const Interrupted&) {
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] bool may_go_on() const {
        return !stop_flag() && !has_hung_ && result_.faults.size() < options_.most_faults &&
               (!options_.positions || result_.positions < *options_.positions) &&
               (!options_.seconds || clock_.seconds() < *options_.seconds);
    }

    Node node_for(const Position& position) {
        const MoveList& line = play_.line();
        can_be_root_.resize(line.size(), true);
        can_be_root_.push_back(line.empty() || inquiry_.can_hold(position));
        const auto wanted = static_cast<std::size_t>(result_.positions % (most_moves_sent + 1));
        std::size_t ply = line.size() - std::min(wanted, line.size());
        while (!can_be_root_[ply]) --ply;

        Node node{position, {line.begin() + static_cast<std::ptrdiff_t>(ply), line.end()}};
        for (std::size_t i = 0; i < node.line.size(); ++i) node.root.undo();
        return node;
    }

    void examine(const Node& node, int depth) {
        try {
            const Contrast contrast = contrast_at(inquiry_, node, depth);
            result_.nodes += contrast.expected;
            if (!contrast.differs() || differs_on_the_way(node)) return;
            const std::optional<Divergence> found = descend(inquiry_, node, depth);
            record(found.value_or(Divergence{node, depth, contrast}));
        } catch (const EngineFailure& failure) {
            record_failure(node, depth, failure);
        }
    }

    /// The line may hold a move that the engine does not know, and then nothing after it counts.
    bool differs_on_the_way(const Node& node) {
        Node before{node.root};
        for (const Move& move : node.line) {
            if (const std::optional<Divergence> found = descend(inquiry_, before, 1)) {
                record(*found);
                return true;
            }
            before.line.push_back(move);
        }
        return false;
    }

    void record(const Divergence& divergence) {
        const Contrast& contrast = divergence.contrast;
        if (contrast.moves.empty()) {
            const char* sign = contrast.actual < contrast.expected ? "too few" : "too many";
            if (is_new(sign)) keep(divergence, std::nullopt);
        }
        Position position = divergence.node.position(generator_);
        for (const MoveDifference& difference : contrast.moves) {
            // An engine that thinks the game over has one fault, not one for each piece.
            const bool omits_all = contrast.actual == 0 && contrast.moves.size() > 1;
            const std::string what =
                omits_all ? "all" : sort_of(generator_, position, difference.move);
            if (is_new(to_string(difference.kind) + what)) keep(divergence, difference);
        }
    }

    void keep(const Divergence& divergence, const std::optional<MoveDifference>& move) {
        const Divergence small = shrink(inquiry_, divergence, move);
        reports::Finding finding = divergence_finding(inquiry_, small, move);
        if (small.contrast.actual == 0) finding.notes.emplace_back("It lists no move at all.");
        add_reproduction(finding, inquiry_, small);
        result_.faults.push_back({finding.shrunk_fen, std::move(finding)});
    }

    void record_failure(const Node& node, int depth, const EngineFailure& failure) {
        has_hung_ = failure.kind == reports::FindingKind::timeout;  // the next would cost as much
        try {
            if (!has_hung_ && differs_on_the_way(node)) return;
        } catch (const EngineFailure&) {
            // It fails sooner than was thought, and the first failure is the one to tell.
        }
        if (!is_new(without_particulars(failure.what()))) return;
        result_.faults.push_back(
            {write_fen(node.root), traced_failure(inquiry_, node, depth, failure)});
    }

    bool is_new(const std::string& signature) {
        return result_.faults.size() < options_.most_faults && seen_.insert(signature).second;
    }

    const Inquiry& inquiry_;
    const Generator& generator_;
    const HuntOptions& options_;
    const Stopwatch clock_;
    SteeredPlay play_;
    std::vector<bool> can_be_root_;  // by ply of the present game
    std::set<std::string> seen_;
    bool has_hung_ = false;
    HuntResult result_;
};

}  // namespace

HuntResult hunt(const Inquiry& inquiry, const Position& start, const HuntOptions& options) {
    return Hunter(inquiry, start, options).run();
}

}  // namespace legwork::harness
