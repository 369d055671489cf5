// The series that tests a hashed perft, and the taking back of moves.

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

#include "analysis/counting/case_counts.hpp"
#include "analysis/questions/series.hpp"
#include "engine/fen/fields.hpp"

namespace legwork {
namespace {

/// A perft table holds counts of at least this depth, since the last ply is counted in bulk.
constexpr int least_hashed_depth = 2;

/// What a hash key must tell apart, beside the board: castling rights, en passant, the hands, the
/// marks of promoted pieces, and all other state. Each is a number that changes when that does.
using State = std::array<std::uint64_t, 5>;

/// Which part of the state two positions differ in, and how.
using Difference = std::pair<std::size_t, std::uint64_t>;

std::uint64_t mixed(std::uint64_t first, std::uint64_t second) {
    const std::uint64_t product = (first << 16 | second) * 0x9E37'79B9'7F4A'7C15;
    return (product ^ product >> 29) * 0xBF58'476D'1CE4'E5B9;
}

/// Finds the differences that a count from one position exposes. It does so if two lines of equal
/// length lead to the same board, differ in one part of the state, and have different counts.
class TranspositionSearch {
public:
    TranspositionSearch(const Generator& generator, const Position& root)
        : generator_(generator), root_(root), position_(root) {}

    std::vector<Difference> differences_after(int plies) {
        boards_.clear();
        walk(plies);
        std::vector<Difference> found;
        for (const auto& [board, lines] : boards_) {
            for (auto other = std::next(lines.begin()); other != lines.end(); ++other) {
                const auto difference = only_difference(lines.begin()->first, other->first);
                if (difference && std::ranges::count(found, *difference) == 0 &&
                    count_after(lines.begin()->second) != count_after(other->second))
                    found.push_back(*difference);
            }
        }
        return found;
    }

private:
    static std::optional<Difference> only_difference(const State& first, const State& second) {
        const auto [one, other] = std::ranges::mismatch(first, second);
        if (!std::equal(std::next(one), first.end(), std::next(other))) return std::nullopt;
        const auto part = static_cast<std::size_t>(one - first.begin());
        // A key may lack one right, or the file of an en passant square but not its presence.
        return Difference{part, part == 0 ? *one ^ *other : *one == 0 || *other == 0 ? 0 : 1};
    }

    [[nodiscard]] Count count_after(const MoveList& line) const {
        return perft(generator_, Node{root_, line}.position(generator_), least_hashed_depth);
    }

    void walk(int plies) {
        if (plies == 0) return note_position();
        for (const Move& move : generator_.legal_moves(position_)) {
            generator_.play(position_, move);
            line_.push_back(move);
            walk(plies - 1);
            line_.pop_back();
            position_.undo();
        }
    }

    void note_position() {
        const Rules& rules = position_.rules();
        std::uint64_t board = 0;
        State state{};
        auto& [castling, en_passant, hands, forms, other] = state;
        for (const Square square : all_pieces(position_)) {
            const Piece piece = position_.at(square);
            const Piece kind(piece.colour(), rules.types[piece.type()].kind);
            board += mixed(square, kind.index());
            if (piece != kind) forms += mixed(square, piece.index());
            if (position_.castlers().contains(square) &&
                !rules.royals[piece.colour()].contains(piece))
                castling ^= mixed(square, 1);
            other += mixed(square, position_.marks(square) & ~castling_mark);
        }
        for (const Square square : usable_en_passant_squares(position_))
            en_passant += mixed(square, 1);
        for (const Colour colour : colours) {
            for (const PieceType type : position_.types_in_hand(colour))
                hands += mixed(Piece(colour, type).index(), position_.in_hand({colour, type}));
        }
        for (const std::uint16_t cell : position_.turn().cells) other = mixed(other, cell);
        boards_[board].try_emplace(state, line_);
    }

    const Generator& generator_;
    const Position& root_;
    Position position_;
    MoveList line_;
    std::map<std::uint64_t, std::map<State, MoveList>> boards_;
};

struct DeepCount {
    Position position;
    CountedDepth count;
};

/// Returns the smallest count for each difference that the next sketches expose.
std::vector<DeepCount> exposing_counts(Questioner& questioner, int sketches, Count most_nodes) {
    constexpr int most_plies = 4;
    constexpr Count most_lines = 4000;
    const Generator& generator = questioner.generator();
    std::map<Difference, DeepCount> smallest;
    for (; sketches > 0 && questioner.wants_more(); --sketches) {
        const std::optional<Node> sketch = questioner.as_sent(questioner.sketcher().fresh());
        if (!sketch) continue;
        const Position position = sketch->position(generator);
        if (!questioner.engine().can_hold(position)) continue;
        TranspositionSearch search(generator, position);
        const int deepest = deepest_within(generator, position, most_plies, most_lines).depth;
        for (int plies = 1; plies <= deepest; ++plies) {
            const std::vector<Difference> differences = search.differences_after(plies);
            if (differences.empty()) continue;
            const int depth = plies + least_hashed_depth;
            const CountedDepth count = deepest_within(generator, position, depth, most_nodes);
            if (count.depth < depth) break;
            for (const Difference& difference : differences) {
                DeepCount& known =
                    smallest.try_emplace(difference, DeepCount{position, count}).first->second;
                if (count.nodes < known.count.nodes) known = {position, count};
            }
        }
    }
    // Each part of the state gets its smallest count before any part gets a second.
    std::map<std::size_t, std::vector<DeepCount>> by_part;
    for (const auto& [difference, count] : smallest) by_part[difference.first].push_back(count);
    std::multimap<std::pair<std::size_t, Count>, DeepCount> in_order;
    for (auto& [part, counts] : by_part) {
        std::ranges::stable_sort(counts, {}, [](const DeepCount& one) { return one.count.nodes; });
        for (std::size_t place = 0; place < counts.size(); ++place)
            in_order.emplace(std::pair(place, counts[place].count.nodes), counts[place]);
    }
    std::vector<DeepCount> counts;
    for (const auto& [order, count] : in_order) counts.push_back(count);
    return counts;
}

}  // namespace

void ask_transpositions(Questioner& questioner) {
    constexpr double work_for_a_sketch = 12;
    const Count nodes = questioner.nodes_left();
    const auto sketches = static_cast<int>(questioner.work_left() / work_for_a_sketch);
    for (const auto& [position, count] : exposing_counts(questioner, sketches, nodes / 4)) {
        if (questioner.nodes_left() < count.nodes + nodes / 3) continue;
        questioner.ask({position}, count.depth, count.nodes);
    }
    // A key that a move updates wrongly, or a move that is taken back wrongly, shows in any tree
    // that has the move.
    constexpr int deepest = 6;
    constexpr Count nodes_of_any_tree = 25'000;
    while (questioner.wants_more()) {
        if (const std::optional<Node> sketch = questioner.as_sent(questioner.sketcher().fresh()))
            questioner.ask({sketch->root}, deepest, nodes_of_any_tree);
    }
}

}  // namespace legwork
