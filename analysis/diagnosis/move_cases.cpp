#include "analysis/diagnosis/move_cases.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "analysis/counting/case_counts.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/positions/features.hpp"
#include "analysis/positions/steered_play.hpp"
#include "engine/core/text.hpp"

namespace legwork {
namespace {

constexpr std::size_t plies_of_a_short_game = 24;

/// All that an engine's reader of moves may treat specially: the variant, Chess960, the piece
/// before and after the move, the move's features, and a detail such as the side of a castling
/// move.
using MoveSort = std::tuple<std::string, bool, int, int, std::vector<Feature>, bool>;

/// Plain moves and captures are of one sort whatever the piece, since engines read them alike.
MoveSort sort_of_move(const Generator& generator, Position& position, const Move& move) {
    std::vector<Feature> features = apparent_features(position, move);
    bool detail = move.from != no_square && (position.marks(move.from) & castling_mark) != 0;
    if (move.kind == MoveKind::castling) detail = move.partner > move.from;
    if (std::ranges::count(features, Feature::opens_en_passant) != 0) {
        generator.play(position, move);
        detail = std::ranges::count(generator.legal_moves(position), MoveKind::en_passant,
                                    &Move::kind) != 0;
        position.undo();
    }
    const bool is_plain =
        !detail && (features.empty() || features == std::vector{Feature::capture});
    const int piece = is_plain ? int{position.side()} - 2 : move.piece.index();
    return {position.rules().name,
            position.chess960(),
            piece,
            is_plain ? 0 : move.arrives.index(),
            std::move(features),
            detail};
}

/// Returns the legal moves in an order that is the same for both generators.
MoveList sorted_moves(const Generator& generator, Position& position) {
    std::map<std::string, Move> by_text;
    for (const Move& move : generator.legal_moves(position))
        by_text.emplace(spell(position, move), move);
    MoveList moves;
    for (const auto& [text, move] : by_text) moves.push_back(move);
    return moves;
}

class MoveCaseWriter {
public:
    explicit MoveCaseWriter(const CanHold& can_hold) : can_hold_(can_hold) {}

    void add_moves_of(const PlannedCase& source) {
        const Generator generator = source.variant->generator(GeneratorKind::reference);
        Position position = source.position();
        if (is_unreachable(source) || !source.test->after.empty() ||
            !can_hold_(*source.variant, position)) {
            return;
        }
        if (games_.insert(source.variant.get()).second) add_game(source, generator, position);
        for (const Move& move : sorted_moves(generator, position)) {
            MoveSort sort = sort_of_move(generator, position, move);
            if (sorts_.contains(sort)) continue;
            const Node node{position, {move}};
            Position reached = node.position(generator);
            const MoveList replies = sorted_moves(generator, reached);
            if (replies.empty()) continue;
            sorts_.insert(std::move(sort));
            const auto name = [&](const Node& line) {
                return source.test->name + ", after " + joined(line.spelt_line(generator), " ");
            };
            add(source, counted_case(generator, node, {1, 2}, name(node)));
            // Without a perft command, only a reply shows what the mover's piece has become.
            const Node longer = node.after(replies.front());
            if (move.arrives != move.piece || move.kind != MoveKind::normal)
                add(source, counted_case(generator, longer, {1}, name(longer)));
        }
    }

    std::vector<PlannedCase> cases() && { return std::move(cases_); }

private:
    void add_game(const PlannedCase& source, const Generator& generator, const Position& start) {
        SteeredPlay play(generator, start, 1);
        Node game{start};
        for (std::size_t ply = 0; ply <= plies_of_a_short_game; ++ply) {
            if (generator.legal_moves(play.next()).empty() || play.line().size() < ply) break;
            game.line = play.line();
        }
        if (!game.line.empty())
            add(source,
                counted_case(generator, game, {1, 2}, source.test->name + ", after a game"));
    }

    void add(const PlannedCase& source, Case test) {
        cases_.emplace_back(std::move(test), source.variant, suite_);
    }

    const CanHold& can_hold_;
    std::set<const Variant*> games_;
    std::set<MoveSort> sorts_;
    std::shared_ptr<const Suite> suite_ = std::make_shared<const Suite>(Suite{"reading moves"});
    std::vector<PlannedCase> cases_;
};

}  // namespace

std::vector<PlannedCase> move_cases(const std::vector<PlannedCase>& sources,
                                    const CanHold& can_hold) {
    MoveCaseWriter writer(can_hold);
    for (const PlannedCase& source : sources) writer.add_moves_of(source);
    return std::move(writer).cases();
}

}  // namespace legwork
