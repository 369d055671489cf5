#include "harness/diagnosis/silent_moves.hpp"

#include <map>

#include "harness/engines/failure.hpp"

namespace legwork::harness {
namespace {

/// One depth is too few: both sides often have equally many moves.
constexpr int telling_depth = 3;
constexpr Count telling_nodes = 100'000;

/// How often the source generates each of the moves, as far as it shows.
std::map<std::string, Count> moves_accepted(PerftSource& source, const Node& node,
                                            const Position& position, const MoveList& moves) {
    std::map<std::string, Count> accepted;
    const PerftAnswer answer = source.perft(node, 1, 0);
    for (const MoveNodes& entry : answer.moves) ++accepted[entry.move];
    if (answer.lists_moves()) return accepted;
    for (const Move& move : moves) {
        if (!ignores_move(source, node, move)) accepted[spell(position, move)] = 1;
    }
    return accepted;
}

/// An engine that goes by paths lists a move once for each.
std::vector<MoveDifference> doubled_by_paths(const Generator& generator, Position& position,
                                             const Contrast& contrast) {
    const MoveList paths = generator.legal_paths(position);
    if (contrast.actual != paths.size() || contrast.expected >= contrast.actual) return {};
    std::map<std::string, Count> times;
    for (const Move& move : paths) ++times[spell(position, move)];
    std::vector<MoveDifference> doubled;
    for (const auto& [move, count] : times) {
        if (count > 1) doubled.push_back({reports::FindingKind::duplicate, move, count});
    }
    return doubled;
}

std::vector<MoveDifference> differently_accepted(const Inquiry& inquiry, const Node& node,
                                                 const Position& position, const MoveList& moves,
                                                 const Contrast& contrast) {
    const auto expected = moves_accepted(inquiry.judge, node, position, moves);
    const auto actual = moves_accepted(inquiry.suspect, node, position, moves);
    if (expected.size() != contrast.expected || actual.size() != contrast.actual) return {};
    std::vector<MoveDifference> differences;
    for (const auto& [move, times] : expected) {
        if (!actual.contains(move)) differences.push_back({reports::FindingKind::missing, move, 0});
    }
    for (const auto& [move, times] : actual) {
        if (!expected.contains(move)) {
            differences.push_back({reports::FindingKind::extra, move, times});
        }
    }
    return differences;
}

}  // namespace

bool ignores_move(PerftSource& source, const Node& node, const Move& move) {
    const Node child = node.after(move);
    for (int depth = 1; depth <= telling_depth; ++depth) {
        if (source.perft(node, depth, telling_nodes).total !=
            source.perft(child, depth, telling_nodes).total) {
            return false;
        }
    }
    return true;
}

std::vector<MoveDifference> infer_move_differences(const Inquiry& inquiry, const Node& node,
                                                   const Contrast& contrast) {
    const Generator& generator = inquiry.generator;
    Position position = node.position(generator);
    std::vector<MoveDifference> doubled = doubled_by_paths(generator, position, contrast);
    if (!doubled.empty()) return doubled;

    MoveList moves = generator.legal_moves(position);
    try {
        std::vector<MoveDifference> found =
            differently_accepted(inquiry, node, position, moves, contrast);
        if (!found.empty()) return found;
        for (const RefusedMove& refused : generator.refused_moves(position)) {
            moves.push_back(refused.move);
        }
        return differently_accepted(inquiry, node, position, moves, contrast);
    } catch (const EngineFailure&) {
        return {};  // it was sent moves that it does not know, so this is no fault of its own
    }
}

}  // namespace legwork::harness
